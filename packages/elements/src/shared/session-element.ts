import type { PlayedGame, Session, Snapshot } from "@puzzles/kit/session";
import { LitElement, type PropertyDeclaration, type PropertyDeclarations, type PropertyValues } from "lit";
import type { PuzzleEventMap, ReportedError } from "./api.js";
import { differs, type Given, setting } from "./settings.js";

export type SaveOf<Game extends PlayedGame> = ReturnType<Session<Game>["toSave"]>;

/** The half of a game element that draws nothing. It turns properties into a session, and that into events. */
export abstract class SessionElement<Game extends PlayedGame, Own extends Session<Game>> extends LitElement {
  static override properties: PropertyDeclarations = {
    seed: setting,
    board: setting,
    save: { noAccessor: true },
  };

  declare seed?: string | number;
  declare board?: string | readonly string[];

  /** None while the settings were refused from the start. */
  protected session: Own | undefined;
  protected snapshot: Snapshot<Game> | undefined;
  /** Why the last setting, save or move was refused. */
  protected refusal: ReportedError | undefined;

  #stale: boolean = true;
  #saveToOpen: object | string | undefined;

  protected abstract createSession(from: object | string, now: () => number): Own;
  protected abstract readonly isRefusal: (error: unknown) => error is ReportedError;
  /** What a session takes to deal with those settings. */
  protected abstract readonly sourceOf: (given: Given) => object;
  protected abstract stepped(snapshot: Snapshot<Game>): void;

  get game(): Game | undefined {
    return this.current?.getSnapshot().game;
  }

  get save(): SaveOf<Game> | undefined {
    return this.current && this.toSave(this.current);
  }

  set save(save: SaveOf<Game> | string | undefined) {
    if (!save || (!this.#stale && this.#isCurrent(save))) return;
    this.#saveToOpen = save;
    this.redeal();
  }

  play(move: string): void {
    if (!this.current) throw this.refusal;
    this.current.play(move);
  }

  undo(): void {
    this.current?.undo();
  }

  redo(): void {
    this.current?.redo();
  }

  restart(): void {
    if (this.game?.moveCount === 0) this.#emit("puzzle-start", { game: this.game });
    this.session?.restart();
  }

  override requestUpdate(name?: PropertyKey, old?: unknown, ...rest: [PropertyDeclaration?]): void {
    if (name && this.#isSetting(name) && differs(this[name as keyof this], old)) this.#stale = true;
    super.requestUpdate(name, old, ...rest);
  }

  protected override willUpdate(_changed: PropertyValues): void {
    void this.current;
  }

  /** The session, with the settings applied. They wait for this, so that several set in a row deal one game. */
  protected get current(): Own | undefined {
    while (this.#stale) {
      const save = this.#saveToOpen;
      this.#stale = false;
      this.#saveToOpen = undefined;
      const isOpen = this.attempt(() => this.#open(save ?? this.sourceOf(this.given)));
      if (!isOpen) this.#emit("puzzle-error", { error: this.refusal! });
    }
    return this.session;
  }

  protected get given(): Given {
    const names = [...(this.constructor as typeof LitElement).elementProperties.keys()];
    return Object.fromEntries(
      names.filter((name) => this.#isSetting(name)).map((name) => [name, this[name as keyof this]]),
    );
  }

  protected toSave(session: Own): SaveOf<Game> {
    return session.toSave();
  }

  /** Starts afresh from the settings, even if none has changed. */
  protected redeal(): void {
    this.#stale = true;
    this.requestUpdate();
  }

  /** Changes settings to match the game in progress, without dealing another. */
  protected adopt(settings: object): void {
    const stale = this.#stale;
    Object.assign(this, settings);
    this.#stale = stale;
  }

  protected changed(): void {
    const { save, game } = this;
    if (save && game) this.#emit("puzzle-change", { game, save });
  }

  /** Runs an action, and keeps a core's refusal of it for the player to read. */
  protected attempt(action: () => void): boolean {
    try {
      action();
      return true;
    } catch (error) {
      if (!this.isRefusal(error)) throw error;
      this.refusal = error;
      this.requestUpdate();
      return false;
    }
  }

  #isSetting(name: PropertyKey): boolean {
    return (this.constructor as typeof LitElement).elementProperties.get(name)?.hasChanged === differs;
  }

  #open(from: object | string): void {
    if (this.session) {
      this.session.open(from);
      return;
    }
    // No time passes before the clock is paused, so a save keeps its own to the millisecond.
    const session = this.createSession(from, () => (this.session ? performance.now() : 0));
    session.pause();
    session.subscribe(() => this.#follow());
    this.session = session;
    this.#follow();
  }

  #follow(): void {
    const before = this.snapshot;
    this.snapshot = this.session!.getSnapshot();
    const { game, moves, step } = this.snapshot;
    this.requestUpdate();
    if (step !== before?.step) {
      this.refusal = undefined;
      this.stepped(this.snapshot);
      if (step.kind === "play" || step.kind === "redo") {
        this.#emit("puzzle-move", { game, move: step.move });
        if (game.status !== "playing") this.#emit("puzzle-end", { game, moves });
      } else if (step.kind === "open" || (step.kind === "rewind" && moves.length === 0))
        this.#emit("puzzle-start", { game });
    }
    if (game !== before?.game) this.changed();
  }

  // A framework hands back the save that it was just given; by then only the clock has moved.
  #isCurrent(save: object | string): boolean {
    if (typeof save === "string") return save === JSON.stringify(this.save);
    return !differs({ ...save, elapsedMs: 0 }, { ...this.save, elapsedMs: 0 });
  }

  #emit<Type extends keyof PuzzleEventMap<Game, unknown>>(
    type: Type,
    detail: PuzzleEventMap<Game, unknown>[Type]["detail"],
  ): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

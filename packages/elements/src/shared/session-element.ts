import type { PlayedGame, Session, SessionSolver, Snapshot } from "@puzzles/kit/session";
import { LitElement, type PropertyDeclaration, type PropertyDeclarations, type PropertyValues } from "lit";
import type { Cause, PuzzleEventMap, ReportedError } from "./api.js";
import { offerOf } from "./offer.js";
import { inPlainWords, type PlainWords } from "./plain-words.js";
import { differs, type Given, setting } from "./settings.js";

type SaveOf<Game extends PlayedGame> = ReturnType<Session<Game>["toSave"]>;

const TARGET_PAR_LIMIT_MS: number = 30_000;
const NO_SOLVER: ReportedError = { code: "solver-failed", params: {}, message: "the solver could not run" };

/** The half of a game element that draws nothing. It turns properties into a session, and that into events. */
export abstract class SessionElement<Game extends PlayedGame, Own extends Session<Game>> extends LitElement {
  static override properties: PropertyDeclarations = {
    seed: setting,
    board: setting,
    targetPar: { ...setting, attribute: "target-par" },
    save: { noAccessor: true },
  };

  declare seed?: string | number;
  declare board?: string | readonly string[];
  declare targetPar?: number | string;

  /** None until a first game is open. */
  protected session: Own | undefined;
  protected snapshot: Snapshot<Game> | undefined;
  /** Why the last setting, save or move was refused. */
  protected refusal: ReportedError | undefined;
  /** The solver's search for a board with the target par. */
  protected dealing: { stop: AbortController; done: Promise<void> } | undefined;

  #stale: boolean = true;
  #saveToOpen: object | string | undefined;
  /** The settings of the game on show, and of those that it replaced. */
  #settings: Given = {};
  readonly #settingsOf: WeakMap<Game, Given> = new WeakMap();
  /** What goes with the session's next change. */
  #next: { cause: Cause; settings?: (game: Game) => Given } | undefined;

  protected abstract createSession(from: object | string, now: () => number): Own;
  protected abstract readonly solvers: { get(): Promise<SessionSolver<Game>> };
  protected abstract readonly isRefusal: (error: unknown) => error is ReportedError;
  /** What a session takes to deal with those settings. */
  protected abstract readonly sourceOf: (given: Given) => object;
  protected abstract readonly plainWords: PlainWords;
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
    this.#stale = true;
    this.requestUpdate();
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

  reopen(): void {
    if (!this.current) return;
    const { replaced } = this.snapshot!;
    const index = Math.max(0, offerOf(this.snapshot!));
    this.#stopDealing();
    this.because(
      "new",
      () => this.session!.reopen(index),
      () => this.#settingsOf.get(replaced[index]!.game)!,
    );
  }

  override requestUpdate(name?: PropertyKey, old?: unknown, ...rest: [PropertyDeclaration?]): void {
    if (name && this.#isSetting(name) && differs(this[name as keyof this], old)) this.#stale = true;
    super.requestUpdate(name, old, ...rest);
  }

  protected override willUpdate(_changed: PropertyValues): void {
    void this.current;
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    while (this.dealing) await this.dealing.done;
    return super.getUpdateComplete();
  }

  /** The session, with the settings applied. They wait for this, so that several set in a row deal one game. */
  protected get current(): Own | undefined {
    while (this.#stale) {
      const save = this.#saveToOpen;
      this.#stale = false;
      this.#saveToOpen = undefined;
      this.#start("open", {}, save);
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

  /** The settings that follow a save which is opened. */
  protected settingsOfSave(_game: Game): Given {
    return {};
  }

  /** Deals the player another game. The settings become the element's own only if they give one. */
  protected deal(settings: Given): void {
    void this.current;
    this.#start("new", settings);
  }

  /** Tells the cause of the change that an action makes to the session. */
  protected because(cause: Cause, action: () => void, settings?: (game: Game) => Given): void {
    this.#next = { cause, settings };
    try {
      action();
    } finally {
      this.#next = undefined;
    }
  }

  /** Changes settings to match the game in progress, without dealing another. */
  protected adopt(settings: object): void {
    const stale = this.#stale;
    Object.assign(this, settings);
    this.#stale = stale;
    this.#settings = this.given;
  }

  protected changed(cause: Cause): void {
    const { save, game } = this;
    if (save && game) this.#emit("puzzle-change", { game, save, cause });
  }

  /** Runs an action, and keeps a core's refusal of it for the player to read. */
  protected attempt(action: () => void): boolean {
    try {
      action();
      return true;
    } catch (error) {
      if (!this.isRefusal(error)) throw error;
      this.refuse(error);
      return false;
    }
  }

  protected refuse(error: ReportedError | undefined): void {
    this.refusal = error;
    this.requestUpdate();
  }

  /** Refuses something that the page has set. */
  protected report(error: ReportedError): void {
    this.refuse(error);
    this.#emit("puzzle-error", { error });
  }

  #isSetting(name: PropertyKey): boolean {
    return (this.constructor as typeof LitElement).elementProperties.get(name)?.hasChanged === differs;
  }

  #start(cause: Cause, settings: Given, save?: object | string): void {
    const open = (from: object | string): void =>
      this.because(
        cause,
        () => this.#open(from),
        (game) => (save ? this.settingsOfSave(game) : settings),
      );
    const report = (error: ReportedError): void =>
      cause === "open" ? this.report(error) : this.refuse(inPlainWords(error, this.plainWords));
    this.#stopDealing();
    const isAccepted = this.attempt(() => {
      const from = save ?? this.sourceOf({ ...this.given, ...settings });
      if (save || !Object.hasOwn(from as object, "targetPar")) return open(from);
      const stop = new AbortController();
      this.dealing = { stop, done: this.#dealToPar(from as object, stop.signal, open, report) };
      this.refuse(undefined);
    });
    if (!isAccepted) report(this.refusal!);
  }

  async #dealToPar(
    options: object,
    signal: AbortSignal,
    open: (game: Game) => void,
    report: (error: ReportedError) => void,
  ): Promise<void> {
    const finish = await this.solvers
      .get()
      .then((solver) => solver.deal({ ...options, timeLimitMs: TARGET_PAR_LIMIT_MS, signal }))
      .then(
        (game) => () => open(game),
        (error) => () => report(this.isRefusal(error) ? error : NO_SOLVER),
      );
    if (signal.aborted) return;
    this.dealing = undefined;
    finish();
  }

  #stopDealing(): void {
    this.dealing?.stop.abort();
    this.dealing = undefined;
    this.requestUpdate();
  }

  #open(from: object | string): void {
    if (this.session) {
      this.session.pause();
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
    const next = this.#next;
    const hasStepped = step !== before?.step;
    this.#next = undefined;
    this.requestUpdate();
    if (next?.settings) {
      if (before) this.#settingsOf.set(before.game, this.#settings);
      this.adopt(next.settings(game));
    }
    if (hasStepped) {
      this.refusal = undefined;
      this.stepped(this.snapshot);
      if (step.kind === "play" || step.kind === "redo") {
        this.#emit("puzzle-move", { game, move: step.move });
        if (game.status !== "playing") this.#emit("puzzle-end", { game, moves });
      } else if (step.kind === "open" || (step.kind === "rewind" && moves.length === 0))
        this.#emit("puzzle-start", { game });
    }
    if (game !== before?.game) this.changed(next?.cause ?? (hasStepped ? "move" : "fit"));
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

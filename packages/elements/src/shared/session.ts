import { LitElement, type PropertyDeclaration, type PropertyDeclarations, type PropertyValues } from "lit";
import type { PuzzleEventMap, ReportedError } from "./api.js";
import { differs, isUnset } from "./attributes.js";

export interface AnyGame {
  readonly setup: { readonly par?: number };
  readonly moveCount: number;
  readonly status: string;
}

export interface History<Game> {
  readonly game: Game;
  readonly moves: readonly string[];
  readonly undone: readonly string[];
}

export interface Extras {
  readonly elapsedMs?: number;
  readonly meta?: unknown;
}

/** What both cores export under the same names. */
export interface Core<Game extends AnyGame, Save> {
  createHistory(from: Game["setup"], moves?: readonly string[]): History<Game>;
  pushMove(history: History<Game>, move: string): History<Game>;
  undo(history: History<Game>): History<Game>;
  redo(history: History<Game>): History<Game>;
  toSave(history: History<Game>, extras?: Extras): Save;
  fromSave(save: unknown): Extras & { history: History<Game> };
  isPuzzleError(value: unknown): value is ReportedError;
}

/** How the position came to change. */
export type Step<Game> =
  | { kind: "deal" | "open" | "restart"; elapsedMs?: number }
  | { kind: "move" | "undo"; before: Game; move: string };

/** Declares a property whose change deals a new game. */
export const setting: PropertyDeclaration = { hasChanged: differs };

/** The half of a game element that draws nothing: its settings, history, saves and events. */
export abstract class Session<Game extends AnyGame, Save extends object> extends LitElement {
  static override properties: PropertyDeclarations = {
    seed: setting,
    board: setting,
    save: { noAccessor: true },
  };

  declare seed?: string | number;
  declare board?: string | readonly string[];

  protected history: History<Game> | undefined;
  /** Why the last setting, save or move was refused. */
  protected refusal: ReportedError | undefined;
  protected abstract readonly core: Core<Game, Save>;

  #stale: boolean = true;
  #saveToOpen: Save | string | undefined;
  #meta: unknown;

  /** The setup that the settings describe. */
  protected abstract deal(): Game["setup"];
  protected abstract stepped(step: Step<Game>, history: History<Game>): void;

  get game(): Game | undefined {
    this.#applySettings();
    return this.history?.game;
  }

  get save(): Save | undefined {
    this.#applySettings();
    return this.history && this.core.toSave(this.history, { meta: this.#meta, elapsedMs: this.elapsed() });
  }

  set save(save: Save | string | undefined) {
    if (isUnset(save) || (!this.#stale && this.#isCurrent(save))) return;
    this.#saveToOpen = save;
    this.redeal();
  }

  play(move: string): void {
    this.#applySettings();
    if (!this.history) throw this.refusal;
    this.#advance(this.core.pushMove(this.history, move));
  }

  redo(): void {
    if (this.game && this.history!.undone.length > 0) this.#advance(this.core.redo(this.history!));
  }

  undo(): void {
    const before = this.game;
    const move = this.history?.moves.at(-1);
    if (before && move) this.#show(this.core.undo(this.history!), { kind: "undo", before, move });
  }

  restart(): void {
    if (this.game) this.#start(this.core.createHistory(this.game.setup), { kind: "restart" });
  }

  override requestUpdate(name?: PropertyKey, old?: unknown, ...rest: [PropertyDeclaration?]): void {
    const isSetting =
      name && (this.constructor as typeof Session).elementProperties.get(name)?.hasChanged === differs;
    if (isSetting && differs(this[name as keyof this], old)) this.#stale = true;
    super.requestUpdate(name, old, ...rest);
  }

  protected override willUpdate(_changed: PropertyValues): void {
    this.#applySettings();
  }

  protected elapsed(): number | undefined {
    return undefined;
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

  /** Adds what a solver learned, such as the par, to the game in progress. It must leave the status as it is. */
  protected amend(change: Partial<Game["setup"]>): void {
    const { game } = this.history!;
    this.history = { ...this.history!, game: { ...game, setup: { ...game.setup, ...change } } };
    this.changed();
  }

  /** Goes back to the position after so many moves. The later ones can be redone. */
  protected rewind(moveCount: number): void {
    const { game, moves, undone } = this.history!;
    const earlier = this.core.createHistory(game.setup, moves.slice(0, moveCount));
    this.#show({ ...earlier, undone: [...moves.slice(moveCount), ...undone] }, { kind: "restart" });
  }

  protected changed(): void {
    this.requestUpdate();
    const { save, game } = this;
    if (save && game) this.#emit("puzzle-change", { game, save });
  }

  /** Runs an action, and keeps a core's refusal of it for the player to read. */
  protected attempt(action: () => void): boolean {
    try {
      action();
      return true;
    } catch (error) {
      if (!this.core.isPuzzleError(error)) throw error;
      this.refusal = error;
      this.requestUpdate();
      return false;
    }
  }

  // Settings wait until they are needed, so that several set in a row deal one game.
  #applySettings(): void {
    while (this.#stale) {
      const save = this.#saveToOpen;
      this.#stale = false;
      this.#saveToOpen = undefined;
      if (!this.attempt(() => this.#open(save))) this.#emit("puzzle-error", { error: this.refusal! });
    }
  }

  #open(save: Save | string | undefined): void {
    const { history, meta, elapsedMs }: Extras & { history: History<Game> } = save
      ? this.core.fromSave(save)
      : { history: this.core.createHistory(this.deal()) };
    this.#meta = meta;
    this.#start(history, { kind: save ? "open" : "deal", elapsedMs });
  }

  // A framework hands back the save that it was just given; by then only the clock has moved.
  #isCurrent(save: Save | string): boolean {
    if (typeof save === "string") return save === JSON.stringify(this.save);
    return !differs({ ...save, elapsedMs: 0 }, { ...this.save, elapsedMs: 0 });
  }

  #start(history: History<Game>, step: Step<Game>): void {
    this.#show(history, step, () => this.#emit("puzzle-start", { game: history.game }));
  }

  #advance(history: History<Game>): void {
    const { game, moves } = history;
    const move = moves.at(-1)!;
    this.#show(history, { kind: "move", before: this.history!.game, move }, () => {
      this.#emit("puzzle-move", { game, move });
      if (game.status !== "playing") this.#emit("puzzle-end", { game, moves });
    });
  }

  #show(history: History<Game>, step: Step<Game>, tell?: () => void): void {
    this.history = history;
    this.refusal = undefined;
    this.stepped(step, history);
    tell?.();
    this.changed();
  }

  #emit<Type extends keyof PuzzleEventMap<Game, Save>>(
    type: Type,
    detail: PuzzleEventMap<Game, Save>[Type]["detail"],
  ): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

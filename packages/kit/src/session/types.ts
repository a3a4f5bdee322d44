import type { AnyGame } from "../engine.js";
import type { History } from "../history.js";
import type { Status } from "../moves.js";
import type { Hint } from "../solving/hint.js";

/** What a session knows of any game. */
export interface PlayedGame extends AnyGame {
  readonly setup: {
    readonly board: readonly string[];
    readonly par?: number;
    readonly allowance?: number | null;
  };
  readonly board: readonly string[];
  readonly status: Status;
}

/** A solver's hint, with what the session knows besides. */
export interface SessionHint extends Hint {
  /** Taking back this many moves is better than `move`: it returns to an earlier hint's plan. */
  readonly undo?: number;
  /** In Color Fill: the modes that were asked for cannot win, so the plan uses both. */
  readonly fallback?: boolean;
}

/** How the position came about, for animating or announcing it. A restart is a `"rewind"`. */
export type Step<G> =
  | { readonly kind: "open" | "rewind" }
  | { readonly kind: "play" | "undo" | "redo"; readonly before: G; readonly move: string };

/** A session at one moment. It is read-only, and the same object until something changes. */
export interface Snapshot<G> extends History<G> {
  /** The same object until the position changes. */
  readonly step: Step<G>;
  /** The hint for this very position, once one was asked for. */
  readonly hint: SessionHint | null;
  /** Whether a hint is being worked out. */
  readonly hinting: boolean;
  /** Whether the solver has yet to find the par, and the allowance that goes with it. */
  readonly fitting: boolean;
  /** Why the solver failed, until it next succeeds. Otherwise `null`. */
  readonly error: unknown;
  /** Whether the game is won, with no move kept from a save that had already won. Only this is a record. */
  readonly earned: boolean;
  /** The games that `reopen` can bring back, the next one first. */
  readonly replaced: readonly History<G>[];
  /** What the opened save had as its `meta`. */
  readonly meta: unknown;
}

/** What `createSession` takes beside the game. */
export interface SessionOptions<Solver> {
  /**
   * From the core's `createSolver()`, and yours to close; or a function that gives one whenever it is needed.
   * Default: the solver is loaded on first need, and works in slices on this thread.
   */
  readonly solver?: Solver | (() => Solver | Promise<Solver>) | undefined;
  /** The clock's time source, in milliseconds. Default: `performance.now`. */
  readonly now?: (() => number) | undefined;
}

/** What a session asks of a solver. */
export interface SessionSolver<G> {
  hint(game: G, options: object): Promise<Hint>;
  deal(options: object): Promise<G>;
}

/** What a solver adds to a setup. */
export interface Fitted {
  readonly par?: number | undefined;
  readonly allowance?: number | null | undefined;
}

/** The solver's work on a setup that is already being played. */
export interface Fit<G> {
  /** The options for the solver's `deal`. */
  readonly options: object;
  /** Whether it is worth doing for a setup that has its par. */
  readonly setsAllowance?: boolean;
  /** Takes what is wanted from the game that it dealt. */
  take(dealt: G): Fitted;
}

/** What one game states for itself. The rest of a session is the same for all. */
export interface Policy<G extends PlayedGame, HintOptions, FitOptions> {
  /** The solver that works in slices. */
  loadSolver(): Promise<SessionSolver<G>>;
  /** Deals at once, and leaves the rest to the solver. */
  deal(options: Readonly<Record<string, unknown>>): { readonly game: G; readonly fit?: Fit<G> | undefined };
  /** The work that a save may have been written too early for. */
  resume?(history: History<G>): Fit<G> | undefined;
  /** The work that `Session.fit` asks for. */
  fit(setup: G["setup"], options: FitOptions | undefined): Fit<G>;
  /** Default: the solver's own hint. */
  hint?(solver: SessionSolver<G>, game: G, options: HintOptions): Promise<SessionHint>;
  /** Whether a hint with these options may build on what is left of an earlier one. Default: always. */
  suits?(game: G, options: HintOptions, rest: readonly string[], earlier: SessionHint): boolean;
  /** A move that leads from `after` back to `before`. Default: none does. */
  reverse?(after: G, before: G): string | undefined;
}

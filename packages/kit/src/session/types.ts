import type { History } from "../history.js";
import type { AnyGame } from "../rules.js";
import type { Help } from "../save-extras.js";
import type { Hint } from "../solving/hint.js";

/** A game whose position is rows of text. */
export interface PlayedGame extends AnyGame {
  readonly setup: AnyGame["setup"] & { readonly board: readonly string[] };
  readonly board: readonly string[];
}

/** A solver's hint, with what the session knows besides. */
export interface SessionHint extends Hint {
  /**
   * The player should take back this many moves in place of playing `move`. Either the game can no longer be won
   * from here, or an earlier hint's plan was shorter.
   */
  readonly undo?: number;
  /** The kinds of move that were asked for cannot win, so the plan uses others too. */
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
  /** Whether the solver has yet to find the par, and the move limit that goes with it. */
  readonly fitting: boolean;
  /** Why the solver failed, until it next succeeds. Otherwise `null`. */
  readonly error: unknown;
  /** Whether the player has won the game here. Opening a save that had won does not count, but shortening it does. */
  readonly earned: boolean;
  /** How often each kind of help was used in this game. */
  readonly help: Help;
  /** Whether the player had a hint, or kept moves from someone else's save. Undoing and restarting do not count. */
  readonly helped: boolean;
  /** The games that `reopen` can bring back, the next one first. */
  readonly replaced: readonly History<G>[];
  /** What `setMeta` set, or else what the opened save had as its `meta`. */
  readonly meta: unknown;
}

/** What `createSession` takes beside the game. */
export interface SessionOptions<Solver> {
  /**
   * From `createSolver()`, and yours to close; or a function that gives one whenever it is needed.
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

import type { SearchResult } from "@puzzles/search";
import type { Comparison, Experiment } from "../comparing/types.js";
import type { Options } from "../fields.js";
import type { History } from "../history.js";
import type { Entry } from "../reading/entries.js";
import type { AnyGame, Rules } from "../rules.js";
import type { SessionHint, SessionSolver } from "../session/types.js";
import type { Settings } from "../settings/table.js";
import type { Hint } from "../solving/hint.js";
import type { Winnable } from "../solving/result.js";

/**
 * All that `kit` knows of a puzzle. Each core fills it in, and `definePuzzle` fills it in from a puzzle's bare
 * rules. Sessions, saves, workers and every front end are written once against it.
 */
export interface Contract<G extends AnyGame> extends Rules<G>, Loaders<G> {
  readonly title: string;
  /** The options of `solve` that only this puzzle has, such as an effort. */
  readonly solverSettings: Settings;
  loadSolver(): Promise<PuzzleSolver<G>>;
  /** The game as lines of text, for a front end that has no view of its own for it. */
  draw?(game: G): string[];
  /** Completes the settings that were read from text, such as by looking up a shape's name. */
  resolveSettings?(options: Record<string, unknown>): object;

  /** Deals a session's game from checked options, where that takes more than `start`. */
  deal?(options: Options): Dealt<G>;
  /** The options that make the solver's `deal` keep a setup as it is. Default: the setup itself. */
  dealOptionsOf?(setup: G["setup"]): object;
  /** What an unplayed save from before version 3, which had no key for it, may still be owed by the solver. */
  pendingOfOldSave?(setup: G["setup"]): Options | undefined;

  /** A session's hint. Default: the solver's own. */
  hint?(solver: SessionSolver<G>, game: G, options: object): Promise<SessionHint>;
  /** Whether a hint with these options may build on the rest of an earlier one. Default: always. */
  canReusePlan?(game: G, options: object, rest: readonly string[], earlier: SessionHint): boolean;
  /** A move that leads from `after` back to `before`. Default: none does. */
  reverse?(after: G, before: G): string | undefined;
}

/** The parts of a puzzle that a session never needs, and that a bundle of one should not hold. */
export interface Loaders<G extends AnyGame> {
  /** Loads the puzzle's own formats of board files. */
  loadFormats?(): Promise<PuzzleFormats<G>>;
  /** Loads a `createSolver` that can start a worker by itself. */
  loadWorker?(): Promise<{ createSolver(): PuzzleWorker<G> }>;
}

/** A game that was dealt without a solver. */
export interface Dealt<G> {
  readonly game: G;
  /** The options with which the solver's `deal` must still work out its move limit. */
  readonly pending?: Options | undefined;
  /** Finds moves that win from a later position, by what is known of the deal. */
  findWin?(history: History<G>): Promise<readonly string[] | undefined>;
}

/** What every puzzle's `solve` gives. Its states are games, and its moves are the puzzle's own. */
export type PuzzleResult<G = AnyGame> = SearchResult<G, string> & {
  /** Whether the game can be won within its move limit. */
  readonly winnable: Winnable;
  readonly method: string;
  readonly heuristic: string | null;
  readonly engine?: string;
};

/** A puzzle's solver, as each core's `./solver` entry is one. */
export interface PuzzleSolver<G extends AnyGame = AnyGame> {
  readonly methods: readonly string[];
  readonly heuristics: Readonly<Record<string, { readonly description?: string }>>;
  solveAsync(game: G, options?: object): Promise<PuzzleResult<G>>;
  hintAsync(game: G, options?: object): Promise<Hint>;
  dealAsync(options?: object): Promise<G>;
  compare(options?: Experiment<G>): Promise<Comparison>;
}

/** A solver that works off the calling thread. Only data crosses to it, so give heuristics by name. */
export interface PuzzleWorker<G extends AnyGame = AnyGame> extends SessionSolver<G> {
  solve(game: G, options?: object): Promise<PuzzleResult<G>>;
  /** Ends the worker. Pending and later calls reject with the code `worker-closed`. */
  close(): void;
}

/** A puzzle's readers and writers of boards, as each core's `./formats` entry is one. */
export interface PuzzleFormats<G extends AnyGame = AnyGame> {
  readonly formats: readonly string[];
  parseBoards(input: string | Uint8Array, options?: object): Entry<G>[];
  readBoards(
    source: AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>,
    options?: object,
  ): AsyncIterable<Entry<G>>;
  formatBoard(setup: G["setup"], format?: string, options?: object): string;
  /** Where a file has symbols of its own: moves in those symbols, and back. */
  asWritten?(entry: object, moves: readonly string[]): string[];
  fromWritten?(entry: object, moves: readonly string[]): string[];
}

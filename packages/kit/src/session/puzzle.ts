import type { SearchResult } from "@puzzles/search";
import type { Comparison, Experiment } from "../comparing/types.js";
import type { Entry } from "../reading/types.js";
import type { Hint, Winnable } from "../solving/hint.js";
import type { Session } from "./session.js";
import type { PlayedGame, SessionOptions, SessionSolver } from "./types.js";

/** What every game's `solve` gives. */
export type PuzzleResult<G = PlayedGame> = SearchResult<G, string> & {
  readonly winnable: Winnable;
  readonly method: string;
  readonly heuristic: string | null;
  readonly engine?: string;
};

/** What every core's `./formats` has. */
export interface PuzzleFormats<G extends PlayedGame = PlayedGame> {
  readonly formats: readonly string[];
  parseBoards(input: string | Uint8Array, options?: object): Entry<G>[];
  readBoards(
    source: AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>,
    options?: object,
  ): AsyncIterable<Entry<G>>;
  formatBoard(setup: G["setup"], format?: string, options?: object): string;
  /** In Color Fill: moves in the numbers of the entry's file, and back. */
  asWritten?(entry: object, moves: readonly string[]): string[];
  fromWritten?(entry: object, moves: readonly string[]): string[];
}

/** What every core's `./solver` has. */
export interface PuzzleSolver<G extends PlayedGame = PlayedGame> {
  readonly methods: readonly string[];
  readonly heuristics: Readonly<Record<string, { readonly description: string }>>;
  solveAsync(game: G, options?: object): Promise<PuzzleResult<G>>;
  hintAsync(game: G, options?: object): Promise<Hint>;
  dealAsync(options?: object): Promise<G>;
  compare(options?: Experiment<G>): Promise<Comparison>;
}

/** What every core's `createSolver()` gives. */
export interface PuzzleWorker<G extends PlayedGame = PlayedGame> extends SessionSolver<G> {
  solve(game: G, options?: object): Promise<PuzzleResult<G>>;
  close(): void;
}

/** One game, for a program that offers several. With its default argument, this is the type of them all. */
export interface Puzzle<G extends PlayedGame = PlayedGame> {
  /** As in its saves. */
  readonly name: string;
  readonly title: string;
  /** The names that `readSettings` reads. */
  readonly settings: readonly string[];
  /** Turns settings, given as text or as values, into the options of `deal` or of a session. */
  readSettings(given: object): object;
  /** With no moves, it is `createGame`. */
  replay(setup: object, moves: readonly string[]): G;
  play(game: G, move: string): G;
  createSession(from?: object | string, options?: SessionOptions<SessionSolver<G>>): Session<G>;
  loadFormats(): Promise<PuzzleFormats<G>>;
  loadSolver(): Promise<PuzzleSolver<G>>;
  loadWorker(): Promise<{ createSolver(): PuzzleWorker<G> }>;
}

import type { Hint, Progress, Reason, Stats, Winnable } from "@puzzles/cogito-core/solver";
import type { Status } from "@puzzles/colorfill-core";
import type { Note } from "@puzzles/colorfill-core/formats";
import type { Flags, GameName } from "../arguments/flags.js";
import type { Style } from "../terminal/style.js";

/** What the games of both cores have in common. */
export interface AnyGame {
  readonly setup: object;
  readonly board: readonly string[];
  readonly moveCount: number;
  readonly status: Status;
}

export interface History<Game> {
  readonly game: Game;
  readonly moves: readonly string[];
  readonly undone: readonly string[];
}

export interface SaveExtras {
  readonly elapsedMs?: number;
  readonly meta?: unknown;
}

export type Entry<Game> = { readonly line: number; readonly id?: unknown } & (
  | { readonly game: Game; readonly moves: readonly string[]; readonly error?: undefined }
  | { readonly error: Error & { readonly code: string } }
);

export type Result = { readonly stats: Stats; readonly winnable: Winnable; readonly engine?: string } & (
  | {
      readonly status: "solved";
      readonly moves: readonly string[];
      readonly optimal: boolean;
      readonly lowerBound: number;
      readonly reason?: Reason;
    }
  | {
      readonly status: "stopped";
      readonly partial: { readonly moves: readonly string[] };
      readonly lowerBound: number;
      readonly reason: Reason;
    }
  | { readonly status: "unsolvable"; readonly reason: Reason }
);

/** The solver's options, as far as the command sets them. The names in it have been checked. */
export interface SolveOptions extends Pick<Flags, "effort" | "modes"> {
  readonly method?: string;
  readonly heuristic?: string;
  readonly timeLimitMs?: number;
  readonly memoryLimitMb?: number;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

export interface Solver<Game> {
  readonly methods: readonly string[];
  readonly heuristics: Readonly<Record<string, { readonly description: string }>>;
  solveAsync(game: Game, options: object): Promise<Result>;
  hintAsync(game: Game, options: object): Promise<Hint>;
}

export interface Worker<Game> {
  solve(game: Game, options: object): Promise<Result>;
  close(): void;
}

/** The part of a core's main entry that the command uses. Both cores are one as they stand. */
export interface Engine<Game extends AnyGame> {
  replay(setup: Game["setup"], moves: readonly string[]): Game;
  play(game: Game, move: string): Game;
  createHistory(setup: Game["setup"], moves?: readonly string[]): History<Game>;
  pushMove(history: History<Game>, move: string): History<Game>;
  undo(history: History<Game>): History<Game>;
  redo(history: History<Game>): History<Game>;
  toSave(history: History<Game>, extras?: SaveExtras): object;
  fromSave(save: unknown): SaveExtras & { readonly history: History<Game> };
}

/** A game as the command sees it: how its flags, its core and its drawing fit together. */
export interface Puzzle<Game extends AnyGame> {
  readonly name: GameName;
  readonly engine: Engine<Game>;
  loadSolver(): Promise<Solver<Game>>;
  startWorker(): Promise<Worker<Game>>;
  read(
    source: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
    flags: Flags,
    onNote: (note: Note) => void,
  ): AsyncIterable<Entry<Game>>;
  write(setup: Game["setup"], format: string): string;
  /** Deals as the flags say. Only `toPlay` may ask the solver, for an allowance that can be met. */
  deal(flags: Flags, toPlay: boolean): Promise<Game>;
  /** The flags that deal, as the query of the game's address in the browser. */
  query(flags: Flags): Record<string, string | number | undefined>;
  /** The same position, on which any solution can be played out. */
  unlimited(game: Game): Game;
  allowance(game: Game): number | null;
  draw(game: Game, style: Style): string[];
}

export type AnyPuzzle = Puzzle<AnyGame>;

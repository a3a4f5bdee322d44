import type { SearchResult } from "@puzzles/search";
import type { Seed } from "../random.js";
import type { Abortable } from "../solving/job.js";

/** What an experiment knows of any game. */
export interface Compared {
  readonly board: readonly string[];
}

/** A method or a heuristic, alone or with the name that its rows get. */
export type Labelled<Choice> = Choice | { readonly name: string; readonly use: Choice };

/** A method with options of its own, such as a `width` or an `effort`. A `heuristic` there is its only one. */
export interface Tuned<Method> {
  readonly name: string;
  readonly use: Method;
  readonly options: object;
}

/** What solves an experiment's boards: a core's `createSolver()`, or anything with its `solve`. */
export interface Runner<G> {
  /** Deals the boards that have a `targetPar`. Default: they are dealt on this thread. */
  deal?(options: object): Promise<G>;
  solve(
    game: G,
    options: object,
  ): Promise<
    SearchResult<unknown, string> & { readonly method?: string; readonly heuristic?: string | null }
  >;
}

/** An experiment: every board is solved by every method, with every heuristic. */
export interface Experiment<G = Compared, Dealing = object, Method = unknown, Heuristic = unknown>
  extends Abortable {
  /** The boards: games, or the entries that `parseBoards` gives. Default: `count` dealt ones of each size. */
  readonly games?: readonly (G | { readonly game: G; readonly id?: unknown })[] | undefined;
  /** The options that deal each board, or a function that gives them for each size. Default: the game's own. */
  readonly dealing?: Dealing | ((size: readonly [number, number] | undefined) => Dealing) | undefined;
  /** Each `[height, width]`. Default: the one size that `dealing` gives. */
  readonly sizes?: readonly (readonly [number, number])[] | undefined;
  /** How many boards to deal of each size. Default: `10`. */
  readonly count?: number | undefined;
  /** The first board's seed. The later ones have `${seed}/1` and so on. Default: that of `dealing`, or `1`. */
  readonly seed?: Seed | undefined;
  /** Default: `["astar"]` if there are `heuristics`, and else `["auto"]`. */
  readonly methods?: readonly (Labelled<Method> | Tuned<Method>)[] | undefined;
  /** `auto` takes none, so it runs once. Default: each method's own. */
  readonly heuristics?: readonly Labelled<Heuristic>[] | undefined;
  /** They work side by side, on one run each. Default: one run at a time, in slices on this thread. */
  readonly solvers?: readonly Runner<G>[] | undefined;
  /** Called at the start, and after each run. */
  readonly onProgress?: ((progress: ExperimentProgress) => void) | undefined;
}

/** How far an experiment has come. */
export interface ExperimentProgress {
  readonly done: number;
  readonly total: number;
  /** The result of the runs that are done. */
  soFar(): Comparison;
}

/** What the runs of one line of the summary have in common. */
export interface Combination {
  readonly method: string;
  /** `null` for `auto`. */
  readonly heuristic: string | null;
  readonly height: number;
  readonly width: number;
  /** In Color Fill: the moves that could be used. */
  readonly modes?: string;
}

/** One run. */
export interface Row extends Combination {
  /** The board's place in the experiment, from 0. */
  readonly index: number;
  /** The `id` of a board that was given with one. */
  readonly id?: unknown;
  /** The seed of a dealt board. */
  readonly seed?: Seed;
  /** `"failed"` if its worker died. */
  readonly status: "solved" | "stopped" | "unsolvable" | "failed";
  /** The solution, if there is one. */
  readonly moves: readonly string[] | null;
  readonly length: number | null;
  readonly optimal: boolean;
  readonly expanded: number;
  readonly generated: number;
  readonly peakStored: number;
  readonly ms: number;
  /** Why it ended without a proved solution. */
  readonly reason?: string;
}

/** The runs of one combination. Each mean is over the boards that it solved, and `null` if there are none. */
export interface Summary extends Combination {
  readonly boards: number;
  readonly solved: number;
  /** How many solutions are proved shortest. */
  readonly proved: number;
  /** Whether the means leave out a board of this size. If so, they do not compare with those of other lines. */
  readonly partial: boolean;
  readonly length: number | null;
  readonly expanded: number | null;
  readonly generated: number | null;
  readonly peakStored: number | null;
  readonly ms: number | null;
}

/** An experiment's result. Plain data. */
export interface Comparison {
  /** Board by board. */
  readonly rows: readonly Row[];
  /** The keys of a row that make a table of them, in order. */
  readonly columns: readonly (keyof Row)[];
  /** Size by size. */
  readonly summary: readonly Summary[];
  /** Whether every run is done. A run that the `signal` cut short has no row. */
  readonly complete: boolean;
}

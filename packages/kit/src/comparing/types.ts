import type { SearchResult } from "@puzzles/search";
import type { Options } from "../fields.js";
import type { Seed } from "../random.js";
import type { Abortable } from "../solving/job.js";

/** A method or a heuristic, alone or with the name that its rows get. */
export type Labelled<Choice> = Choice | { readonly name: string; readonly use: Choice };

/** A method with options of its own, such as a `width` or an `effort`. A `heuristic` there is its only one. */
export interface MethodWithOptions<Method> {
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
  ): Promise<SearchResult<unknown, string> & { readonly heuristic?: string | null }>;
}

/** What `compare` needs of a puzzle. `Facts` are the keys that it adds to each row. */
export interface ComparablePuzzle<G, Facts extends object = object> extends Runner<G> {
  /** Its settings, by name. */
  readonly settings: object;
  createGame(options: object): G;
  deal(options: object): Promise<G>;
  /** The options that its `solve` takes beyond those of every puzzle, by name. */
  readonly solverSettings?: object;
  /** Completes the settings of a group's boards, such as by looking up a shape's name. */
  resolveSettings?(settings: Options): Options;
  /**
   * What a row says of a game that is solved with these options, such as its size. Runs that differ in it are
   * neither averaged together nor checked against each other.
   */
  describe?(game: G, options: object): Facts;
}

/** A board that is brought to an experiment, as `parseBoards` gives it. */
export interface GivenBoard<G> {
  readonly game: G;
  readonly id?: unknown;
  /** The boards of each `file` are summarized apart, and their rows name it. */
  readonly file?: string | undefined;
}

/** An experiment: every board is solved by every method, with every heuristic. */
export interface Experiment<G = unknown, Dealing = object, Method = unknown, Heuristic = unknown>
  extends Abortable {
  /** The boards to solve. Default: boards are dealt, as `dealing`, `vary`, `count` and `seed` say. */
  readonly games?: readonly (G | GivenBoard<G>)[] | undefined;
  /** The settings that every dealt board has, or a function that gives them for each size. Default: the puzzle's own. */
  readonly dealing?: Dealing | ((size: readonly [number, number] | undefined) => Dealing) | undefined;
  /** Short for `vary: { size }`, each `[height, width]`. */
  readonly sizes?: readonly (readonly [number, number])[] | undefined;
  /**
   * Settings to compare along, each with its values, as in `{ targetPar: [4, 6] }`. Every combination of values
   * is a group of boards, with its own lines in the summary. Default: none.
   */
  readonly vary?: Readonly<Record<string, readonly unknown[]>> | undefined;
  /** How many boards to deal for each group. Default: `10`. */
  readonly count?: number | undefined;
  /** The seed of each group's first board. The later ones have `${seed}/1` and so on. Default: `1`. */
  readonly seed?: Seed | undefined;
  /** Default: `["astar"]` if there are `heuristics`, and else `["auto"]`. */
  readonly methods?: readonly (Labelled<Method> | MethodWithOptions<Method>)[] | undefined;
  /** `auto` takes none, so it runs once. Default: each method's own. */
  readonly heuristics?: readonly Labelled<Heuristic>[] | undefined;
  /** They work side by side, on one run each. Default: one run at a time, in slices on this thread. */
  readonly solvers?: readonly Runner<G>[] | undefined;
  /** Called at the start, and after each run. */
  readonly onProgress?: ((progress: ExperimentProgress) => void) | undefined;
}

/** An experiment on a puzzle whose `solve` takes `Solving`. Those options, such as the limits, are for each run. */
export type CompareOptions<G, Dealing, Solving extends { method?: unknown; heuristic?: unknown }> = Omit<
  Solving,
  "method" | "heuristic" | "onProgress"
> &
  Experiment<G, Dealing, NonNullable<Solving["method"]>, NonNullable<Solving["heuristic"]>>;

/** How far an experiment has come. */
export interface ExperimentProgress {
  readonly done: number;
  readonly total: number;
  /** The result of the runs that are done. */
  soFar(): Comparison;
}

/** Which group a board belongs to. */
export interface GroupKeys {
  /** The value of each setting in `vary`. One whose name a row already uses is under `dealing.NAME`. */
  readonly [setting: string]: unknown;
  readonly file?: string;
}

/** Which board a run was on. */
export interface BoardKeys extends GroupKeys {
  /** The board's place in the experiment, from 0. */
  readonly index: number;
  /** The `id` of a board that was given with one. */
  readonly id?: unknown;
  /** The seed of a dealt board. */
  readonly seed?: Seed;
}

/** What came of one run. */
export interface Outcome {
  readonly method: string;
  /** `null` for `auto`. */
  readonly heuristic: string | null;
  /** `"failed"` if its worker died. */
  readonly status: "solved" | "stopped" | "unsolvable" | "failed";
  /** The solution, if there is one. */
  readonly moves: readonly string[] | null;
  readonly length: number | null;
  /** Whether the run claims that no solution is shorter. */
  readonly optimal: boolean;
  readonly expanded: number;
  readonly generated: number;
  readonly peakStored: number;
  readonly ms: number;
  /** Why it ended without a proved solution. */
  readonly reason?: string;
  /** The same as a code, such as `"time-limit"`. */
  readonly reasonCode?: string;
}

/** One run. */
export interface Row extends BoardKeys, Outcome {}

/**
 * The runs of one method and heuristic on one group of boards. Each figure is a mean over the boards that they
 * solved, and `null` if there are none.
 */
export interface Summary extends GroupKeys, Pick<Outcome, "method" | "heuristic"> {
  readonly boards: number;
  readonly solved: number;
  /** How many solutions are proved shortest. A proof that another run contradicts does not count. */
  readonly proved: number;
  /** Whether the figures leave out a board of the group. If so, they do not compare with those of other lines. */
  readonly partial: boolean;
  readonly length: number | null;
  readonly expanded: number | null;
  readonly generated: number | null;
  readonly peakStored: number | null;
  /** The median, since a pause of the machine would spoil a mean. */
  readonly ms: number | null;
}

/** A board on which a proof is wrong, nearly always because an `admissible` heuristic overestimates. */
export interface Conflict extends BoardKeys {
  /**
   * The runs that called a longer solution the shortest or the board unsolvable, and those whose own solution
   * was shorter than their admissible heuristic's estimate.
   */
  readonly proofs: readonly Row[];
  /** The run whose solution contradicts them. */
  readonly solution: Row;
  /** The same in English, with the methods and heuristics by name. */
  readonly message: string;
}

/** An experiment's result, as plain data. `Facts` are the keys that the puzzle adds, such as a board's size. */
export interface Comparison<Facts extends object = object> {
  /** Board by board. */
  readonly rows: readonly (Row & Facts)[];
  /** The keys of a row that make a table of them, in order. */
  readonly columns: readonly string[];
  /** Those of the keys that name a group: `file`, and the settings in `vary`. */
  readonly groupKeys: readonly string[];
  /** Group by group. */
  readonly summary: readonly (Summary & Facts)[];
  /** The boards on which one run's proof contradicts another's solution. */
  readonly conflicts: readonly Conflict[];
  /** Whether every run is done. A run that the `signal` cut short has no row. */
  readonly complete: boolean;
}

import type { Heuristic, Problem } from "./problem.js";
import type { Progress, Reason, SearchResult, Way } from "./result.js";
import type { Workspace } from "./workspace.js";

/** The work that a driver grants to one call of {@link Search.advance}. */
export interface Budget {
  /**
   * Asks for one unit of work: any piece from one expansion to a few milliseconds.
   * It reads the search's counts and `bestCost`, so keep them current. Once it refuses, return.
   */
  spend(): boolean;
  /**
   * Whether the time limit has passed. It is cheap to ask within a unit that may be slow. If so, drop the unit and
   * return `undefined`: the search will not be resumed.
   */
  isOverdue?(): boolean;
  /**
   * As `isOverdue`, for a search that can go on from the middle of a unit. It is also true once a slice of time has
   * been overrun, so that an abort can be heard. If so, keep your place and return `undefined`.
   */
  mustPause?(): boolean;
}

/** How a search ended by itself. A solution is reported optimal if `lowerBound` has reached `bestCost`. */
export type Ending =
  { status: "solved"; reason?: Reason | undefined } | { status: "unsolvable" | "stopped"; reason: Reason };

/**
 * A search that can be resumed. It only searches: limits, progress and cancelling are the drivers' job.
 * `Answer` is what a driver gives for it.
 */
export interface Search<S, M, Answer = SearchResult<S, M>> {
  /**
   * Works `while (budget.spend())`. Returns its ending, or `undefined` once the budget refuses,
   * and the next call then goes on from there.
   */
  advance(budget: Budget): Ending | undefined;
  /** States whose moves were asked for. `maxExpanded` limits it. */
  readonly expanded: number;
  /** States that were looked at. */
  readonly generated: number;
  /** States held in memory now. `maxStored` limits it. */
  readonly stored: number;
  /** The most states held at once. Needed only if `stored` can peak between two units of work. */
  readonly peakStored?: number | undefined;
  /** It is proved that no path costs less than this; 0 if nothing is known. */
  readonly lowerBound: number;
  /** The cost of the best solution so far; `Infinity` while there is none. */
  readonly bestCost: number;
  /** The best solution so far or, while there is none, the most promising partial path. */
  way(): Way<S, M>;
  /** The `maxStored` that holds where none is given. Defaults to 2,000,000. */
  readonly defaultMaxStored?: number | undefined;
  /** Limits that came with the search. A driver keeps them as well as its own, but prefers its own `onProgress`. */
  readonly ownLimits?: Limits | undefined;
  /** Turns the result into the answer to a wider question. `reason` is why the search ended, if it gave one. */
  toAnswer?(result: SearchResult<S, M>, reason: Reason | undefined): Answer;
  /** Frees resources. A driver calls it once, last, however the search ends. */
  dispose?(): void;
}

/** What the drivers enforce and report, for any search. */
export interface Limits {
  /**
   * Stop after this many milliseconds. It is checked between successors, or between the expansions of a numbered
   * problem. Defaults to no limit.
   */
  timeLimitMs?: number | undefined;
  /** Stop after this many expansions, and so at the same place on every run. Defaults to no limit. */
  maxExpanded?: number | undefined;
  /**
   * Stop once more states than this are held. Defaults to 2,000,000, which is safe in Node's default heap for states
   * of a few hundred bytes. For a numbered problem it defaults to 100,000,000, except in the depth-first algorithms,
   * `allBest` and `kBest`.
   */
  maxStored?: number | undefined;
  /** Called every `progressIntervalMs`, and for each better solution. */
  onProgress?: ((progress: Progress) => void) | undefined;
  /** The milliseconds between calls of `onProgress`. Defaults to 100. */
  progressIntervalMs?: number | undefined;
}

/** A state that is about to be expanded. */
export interface Expansion<S, M> {
  state: S;
  /** The state before it; `undefined` where the search began. */
  parent: S | undefined;
  /** The move between `parent` and `state`. */
  move: M | undefined;
  /** The cost of the path to `state`. */
  cost: number;
  /** The heuristic's estimate for `state`. */
  estimate: number;
  /** Set on the side of `bidirectional` that starts from the goals. There `cost` is the cost to a goal. */
  backward?: true;
}

/** What every algorithm takes. */
export interface SearchOptions<S, M> extends Limits {
  /**
   * Estimates the cost to a goal, and guides the `guidedAlgorithms`. The others keep their order of search, and use
   * it only to skip dead ends, to report a lower bound and to choose the best partial path. Defaults to 0 everywhere.
   */
  heuristic?: Heuristic<S> | undefined;
  /** Drop every path that costs more than this. Defaults to no limit. */
  maxCost?: number | undefined;
  /** Begin at whichever of these is best, in place of the problem's start. A path's `start` says which. */
  starts?: readonly S[] | undefined;
  /** Give each path its `states`. Defaults to false. */
  states?: boolean | undefined;
  /** Memory to use again for a numbered problem, from `createWorkspace`. It never changes a result. */
  workspace?: Workspace | undefined;
  /** Called before each state is expanded. */
  onExpand?: ((expansion: Expansion<S, M>) => void) | undefined;
}

/** The options that only some algorithms read. The others accept them, and ignore them. */
export interface AlgorithmOptions {
  /**
   * For `astar` and `anytime`: multiplies the estimates, which finds a dearer path sooner. It runs from 1 to
   * 1,000,000. With an admissible heuristic, the result has `cost ≤ weight × lowerBound`. Defaults to 1 for `astar`.
   * `anytime` begins with 5, and lowers it after each solution.
   */
  weight?: number | undefined;
  /** For `beam`: how many states are kept at each depth. Defaults to 1,000. */
  width?: number | undefined;
  /** For `dfs`, `iddfs` and `idastar`: drop every path with more moves than this. Defaults to no limit. */
  maxDepth?: number | undefined;
  /**
   * For `idastar`: the most entries of a transposition table, which skips a state that the pass has already entered
   * as cheaply. A full table starts afresh. It needs keys, and counts towards `maxStored`. Defaults to 0: no table.
   */
  tableSize?: number | undefined;
  /**
   * For `bidirectional`: go on from the start once the goals prove to be walled off, so that `nearest` is the nearest
   * of all states, as it is for the other algorithms. Defaults to false: the nearest of those seen by then.
   */
  nearest?: boolean | undefined;
}

/** Makes a search for a problem. `Options` are those that it takes beyond the common ones. */
export type Algorithm<Options = unknown> = <S, M>(
  problem: Problem<S, M>,
  options?: SearchOptions<S, M> & Options,
) => Search<S, M>;

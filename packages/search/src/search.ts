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
  /** It is proved that no way costs less than this; 0 if nothing is known. */
  readonly lowerBound: number;
  /** The cost of the best solution so far; `Infinity` while there is none. */
  readonly bestCost: number;
  /** The best solution so far or, while there is none, the most promising partial way. */
  way(): Way<S, M>;
  /** The `nearest` of an `unsolvable` result. */
  nearestWay?(): Way<S, M>;
  /** Limits that came with the search. A driver keeps them as well as its own, but prefers its own `onProgress`. */
  readonly ownLimits?: Limits | undefined;
  /** Turns the result into the answer to a wider question. `reason` is why the search ended, if it gave one. */
  toAnswer?(result: SearchResult<S, M>, reason: Reason | undefined): Answer;
  /** Frees resources. A driver calls it once, last, however the search ends. */
  dispose?(): void;
}

/** What the drivers enforce and report, for any search. */
export interface Limits {
  /** Stop after this many milliseconds. Defaults to no limit. */
  timeLimitMs?: number | undefined;
  /** Stop after this many expansions. Defaults to no limit. */
  maxExpanded?: number | undefined;
  /** Stop once more states than this are held. Defaults to 2,000,000. */
  maxStored?: number | undefined;
  /** Called every `progressIntervalMs`, and for each better solution. */
  onProgress?: ((progress: Progress) => void) | undefined;
  /** Defaults to 100. */
  progressIntervalMs?: number | undefined;
}

/** A state that is about to be expanded. */
export interface Expansion<S, M> {
  state: S;
  /** The state before it; `undefined` where the search began. */
  parent: S | undefined;
  /** The move between `parent` and `state`. */
  move: M | undefined;
  /** The cost of the way to `state`. */
  cost: number;
  /** The heuristic's estimate for `state`. */
  estimate: number;
  /** Set on the side of `bidirectional` that starts from the goals. There `cost` is the cost to a goal. */
  backward?: true;
}

/** What every algorithm takes. */
export interface SearchOptions<S, M> extends Limits {
  /** Defaults to 0 everywhere. Uninformed algorithms use it only to prune and to pick the partial way. */
  heuristic?: Heuristic<S> | undefined;
  /** Drop every way that costs more than this. Defaults to no limit. */
  maxCost?: number | undefined;
  /** Begin at whichever of these is best, in place of the problem's start. A way's `start` says which. */
  starts?: readonly S[] | undefined;
  /** Give each way its `states`. Defaults to false. */
  states?: boolean | undefined;
  /** Memory to use again for a numbered problem, from `createWorkspace`. */
  workspace?: Workspace | undefined;
  /** Sees each expansion. */
  onExpand?: ((expansion: Expansion<S, M>) => void) | undefined;
}

/** Makes a search for a problem. `Options` are those that it takes beyond the common ones. */
export type Algorithm<Options = unknown> = <S, M>(
  problem: Problem<S, M>,
  options?: SearchOptions<S, M> & Options,
) => Search<S, M>;

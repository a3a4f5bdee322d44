import { SearchError } from "../error.js";
import { exceeds } from "../internal/costs.js";
import {
  checkOptions,
  DEFAULT_MAX_STORED,
  LIMIT_NAMES,
  numberOption,
  typedOption,
} from "../internal/options.js";
import { limitReason } from "../internal/reasons.js";
import type { Progress, Reason, SearchResult } from "../result.js";
import type { Budget, Ending, Limits, Search } from "../search.js";

declare const performance: { now(): number } | undefined;

// Reading the clock costs as much as a cheap unit of work, so it is read only once in a stride of units.
// The stride is short, so that little time is lost when cheap units suddenly give way to dear ones.
const MAX_STRIDE = 32;
const STRIDE_MS = 0.5;
// A search with one slow unit will have more. For each millisecond of it, so many units are timed one by one.
const TIMED_UNITS_PER_MS = 100;

/**
 * The limits, progress and result of one search, under all the drivers.
 * The counts are checked before every unit of work, so where the search was paused never changes its result.
 */
export class Driver<S, M, Answer> implements Budget {
  /** Once set, no more work is granted. */
  stopReason: Reason | undefined;
  /** The moment from which the search's time is counted. */
  #began: number = now();
  /** The search's time when the clock was last read. */
  ms = 0;
  /** Without a time limit there is nothing to ask, between two successors. */
  readonly mustPause?: () => boolean;
  readonly #search: Search<S, M, Answer>;
  readonly #timeLimitMs: number;
  readonly #maxExpanded: number;
  readonly #maxStored: number;
  readonly #intervalMs: number;
  readonly #onProgress: Limits["onProgress"];
  #reportedMs = 0;
  #reportedCost = Infinity;
  #peakStored = 0;
  #stride = 1;
  #untilClock = 0;
  #timedUnits = 32;

  constructor(search: Search<S, M, Answer>, limits: Limits) {
    this.#search = search;
    const own = search.ownLimits ?? {};
    const tighter = (name: Exclude<keyof Limits, "onProgress">, fallback?: number): number =>
      Math.min(
        numberOption(name, own[name], limits[name] ?? fallback),
        numberOption(name, limits[name], own[name] ?? fallback),
      );
    this.#timeLimitMs = tighter("timeLimitMs");
    this.#maxExpanded = tighter("maxExpanded");
    this.#maxStored = tighter("maxStored", search.defaultMaxStored ?? DEFAULT_MAX_STORED);
    this.#intervalMs = tighter("progressIntervalMs", 100);
    this.#onProgress = typedOption("onProgress", limits.onProgress ?? own.onProgress, "function");
    if (this.#timeLimitMs < Infinity) this.mustPause = () => this.isOverdue();
  }

  /** Runs the search until it ends, or until `budget`, which must ask this driver first, refuses. */
  advance(budget: Budget): Answer | undefined {
    // Only a slice, a time limit and a report need the clock.
    this.#untilClock = budget !== this || this.#timeLimitMs < Infinity || this.#onProgress ? 0 : 1e9;
    const ending =
      this.#search.advance(budget) ?? (this.stopReason && { status: "stopped", reason: this.stopReason });
    if (this.#search.bestCost < this.#reportedCost) this.#report();
    return ending && this.answer(ending);
  }

  /** What the search has to show for an ending. */
  answer(ending: Ending): Answer {
    const result = this.#result(ending);
    return this.#search.toAnswer?.(result, ending.reason) ?? (result as Answer);
  }

  spend(): boolean {
    const { expanded, stored, bestCost } = this.#search;
    if (stored > this.#peakStored) this.#peakStored = stored;
    if (bestCost < this.#reportedCost) this.#report();
    if (expanded >= this.#maxExpanded)
      this.stopReason ??= limitReason("expansion", this.#maxExpanded, " states");
    if (stored > this.#maxStored) this.stopReason ??= limitReason("storage", this.#maxStored, " states");
    if (--this.#untilClock <= 0) this.#readClock();
    return !this.stopReason;
  }

  isOverdue(): boolean {
    return this.#timeLimitMs < Infinity && this.hasStopped() && this.ms >= this.#timeLimitMs;
  }

  /** Whether no more work will be granted. Unlike `spend`, it leaves the counts alone, so it may be asked anywhere. */
  hasStopped(): boolean {
    if (--this.#untilClock <= 0) this.#readClock();
    return this.stopReason !== undefined;
  }

  elapsedMs(): number {
    return now() - this.#began;
  }

  /** Sets the search's time, so that a pause does not count. */
  resumeAt(ms: number): void {
    this.#began = now() - ms;
  }

  progress(): Progress {
    const { expanded, generated, stored, lowerBound, bestCost } = this.#search;
    const ms = this.elapsedMs();
    return { expanded, generated, ms, stored, lowerBound, bestCost: bestCost < Infinity ? bestCost : null };
  }

  #readClock(): void {
    const ms = this.elapsedMs();
    const taken = ms - this.ms;
    this.#timedUnits = Math.max(this.#timedUnits - 1, taken > STRIDE_MS ? taken * TIMED_UNITS_PER_MS : 0);
    this.#untilClock = this.#stride = this.#timedUnits ? 1 : Math.min(2 * this.#stride, MAX_STRIDE);
    this.ms = ms;
    if (ms >= this.#timeLimitMs) this.stopReason ??= limitReason("time", this.#timeLimitMs, " ms");
    if (ms - this.#reportedMs >= this.#intervalMs) this.#report();
  }

  #report(): void {
    this.#reportedMs = this.ms;
    this.#reportedCost = this.#search.bestCost;
    this.#onProgress?.(this.progress());
  }

  #result({ status, reason }: Ending): SearchResult<S, M> {
    const { expanded, generated, ms, stored, lowerBound, bestCost: cost } = this.progress();
    const peakStored = Math.max(this.#peakStored, stored, this.#search.peakStored ?? 0);
    const stats = { expanded, generated, ms, peakStored };
    const way = this.#search.way();
    if (status === "unsolvable") return { status, reason, nearest: way, stats };
    if (cost === null) return { status: "stopped", reason: reason!, partial: way, lowerBound, stats };
    const optimal = !exceeds(cost, lowerBound);
    const proof = optimal ? { lowerBound: cost } : { lowerBound, ...(reason && { reason }) };
    return { status: "solved", ...way, cost, optimal, ...proof, stats };
  }
}

/** Checks a driver's arguments, and disposes of the search if they are bad. `names` are the limits that it takes. */
export function createDriver<S, M, Answer>(
  search: Search<S, M, Answer>,
  limits: Limits,
  names: readonly string[] = LIMIT_NAMES,
): Driver<S, M, Answer> {
  if (typeof search?.advance !== "function")
    throw new SearchError("bad-search", {}, "Give the driver a search, such as algorithms.astar(problem).");
  try {
    checkOptions(limits, names);
    // A driver that blocks could never hear the search's own signal.
    checkOptions({ signal: Object(search.ownLimits).signal }, names);
    return new Driver(search, limits);
  } catch (error) {
    search.dispose?.();
    throw error;
  }
}

/** Milliseconds since some moment, from the finest clock that the platform has. */
function now(): number {
  return (typeof performance === "undefined" ? Date : performance).now();
}

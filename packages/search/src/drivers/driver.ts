import { exceeds } from "../internal/costs.js";
import { DEFAULT_MAX_STORED, numberOption } from "../internal/options.js";
import { limitReason } from "../internal/reasons.js";
import type { Progress, Reason, SearchResult } from "../result.js";
import type { Budget, Ending, Limits, Search } from "../search.js";
import { now } from "./clock.js";

// Reading the clock costs as much as a cheap unit of work, so it is read only once in a stride of units.
// The stride is short, so that little time is lost when cheap units suddenly give way to dear ones.
const MAX_STRIDE = 32;
const STRIDE_MS = 0.5;

/**
 * The limits, progress and result of one search, under all the drivers.
 * The counts are checked before every unit of work, so where the search was paused never changes its result.
 */
export class Driver<S, M> implements Budget {
  /** Once set, no more work is granted. */
  halt: Reason | undefined;
  /** The moment from which the search's time is counted. */
  began: number = now();
  /** The search's time when the clock was last read. */
  ms = 0;
  readonly #search: Search<S, M>;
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

  constructor(search: Search<S, M>, limits: Limits) {
    this.#search = search;
    this.#timeLimitMs = numberOption("timeLimitMs", limits.timeLimitMs);
    this.#maxExpanded = numberOption("maxExpanded", limits.maxExpanded);
    this.#maxStored = numberOption("maxStored", limits.maxStored, DEFAULT_MAX_STORED);
    this.#intervalMs = numberOption("progressIntervalMs", limits.progressIntervalMs, 100);
    this.#onProgress = limits.onProgress;
  }

  /** Runs the search until it ends, or until `budget`, which must ask this driver first, refuses. */
  advance(budget: Budget): SearchResult<S, M> | undefined {
    this.#untilClock = 0;
    const ending = this.#search.advance(budget) ?? (this.halt && { status: "stopped", reason: this.halt });
    if (this.#search.bestCost < this.#reportedCost) this.#report();
    return ending && this.#result(ending);
  }

  spend(): boolean {
    const { expanded, stored, bestCost } = this.#search;
    if (bestCost < this.#reportedCost) this.#report();
    if (expanded >= this.#maxExpanded) this.halt ??= limitReason("expansion", this.#maxExpanded);
    if (stored > this.#peakStored) this.#peakStored = stored;
    if (stored > this.#maxStored) this.halt ??= limitReason("storage", this.#maxStored);
    if (--this.#untilClock <= 0) this.#readClock();
    return !this.halt;
  }

  progress(): Progress {
    const { expanded, generated, stored, lowerBound, bestCost } = this.#search;
    const ms = now() - this.began;
    return { expanded, generated, ms, stored, lowerBound, bestCost: bestCost < Infinity ? bestCost : null };
  }

  #readClock(): void {
    const ms = now() - this.began;
    this.#stride = ms - this.ms > STRIDE_MS ? 1 : Math.min(2 * this.#stride, MAX_STRIDE);
    this.#untilClock = this.#stride;
    this.ms = ms;
    if (ms >= this.#timeLimitMs) this.halt ??= limitReason("time", this.#timeLimitMs);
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
    if (status === "unsolvable") return { status, reason, stats };
    const way = this.#search.way();
    if (cost === null) return { status: "stopped", reason: reason!, partial: way, lowerBound, stats };
    const optimal = !exceeds(cost, lowerBound);
    const proof = optimal ? { lowerBound: cost } : { lowerBound, ...(reason && { reason }) };
    return { status: "solved", ...way, cost, optimal, ...proof, stats };
  }
}

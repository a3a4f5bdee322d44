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
  readonly #search: Search<S, M>;
  readonly #timeLimitMs: number;
  readonly #maxExpanded: number;
  readonly #maxStored: number;
  readonly #intervalMs: number;
  readonly #onProgress: Limits["onProgress"];
  #reportedMs = 0;
  #reportedCost = Infinity;
  #stride = 1;
  #untilClock = 0;
  #clockMs = 0;
  #pauseMs = Infinity;
  #pauseExpanded = Infinity;

  constructor(search: Search<S, M>, limits: Limits) {
    this.#search = search;
    this.#timeLimitMs = numberOption("timeLimitMs", limits.timeLimitMs);
    this.#maxExpanded = numberOption("maxExpanded", limits.maxExpanded);
    this.#maxStored = numberOption("maxStored", limits.maxStored, DEFAULT_MAX_STORED);
    this.#intervalMs = numberOption("progressIntervalMs", limits.progressIntervalMs, 100);
    this.#onProgress = limits.onProgress;
  }

  /** Runs the search to its end, or until it has had so many milliseconds or expansions. */
  advance(ms: number, expansions: number): SearchResult<S, M> | undefined {
    this.#pauseMs = now() - this.began + ms;
    this.#pauseExpanded = this.#search.expanded + expansions;
    this.#untilClock = 0;
    const ending = this.#search.advance(this);
    this.#noticeSolution();
    if (ending) return this.#result(ending);
    return this.halt && this.#result({ status: "stopped", reason: this.halt });
  }

  spend(): boolean {
    const { expanded, stored } = this.#search;
    this.#noticeSolution();
    if (expanded >= this.#maxExpanded) this.halt ??= limitReason("expansion", this.#maxExpanded);
    if (stored > this.#maxStored) this.halt ??= limitReason("storage", this.#maxStored);
    if (this.halt || expanded >= this.#pauseExpanded) return false;
    return --this.#untilClock > 0 || this.#hasTime();
  }

  progress(): Progress {
    const { expanded, generated, stored, lowerBound, bestCost } = this.#search;
    const ms = now() - this.began;
    return { expanded, generated, ms, stored, lowerBound, bestCost: bestCost < Infinity ? bestCost : null };
  }

  #hasTime(): boolean {
    const isFirstUnit = this.#untilClock < 0;
    const ms = now() - this.began;
    this.#stride = ms - this.#clockMs > STRIDE_MS ? 1 : Math.min(2 * this.#stride, MAX_STRIDE);
    this.#clockMs = ms;
    if (ms >= this.#timeLimitMs) this.halt = limitReason("time", this.#timeLimitMs);
    else if (ms - this.#reportedMs >= this.#intervalMs) this.#report();
    // However short a slice is, it gets one unit, so that the search moves on.
    const hasTime = !this.halt && (isFirstUnit || ms < this.#pauseMs);
    this.#untilClock = hasTime ? this.#stride : 1;
    return hasTime;
  }

  #noticeSolution(): void {
    if (this.#search.bestCost < this.#reportedCost) this.#report();
  }

  #report(): void {
    const progress = this.progress();
    this.#reportedMs = progress.ms;
    this.#reportedCost = this.#search.bestCost;
    this.#onProgress?.(progress);
  }

  #result({ status, reason }: Ending): SearchResult<S, M> {
    const { expanded, generated, ms, lowerBound, bestCost: cost } = this.progress();
    const stats = { expanded, generated, ms };
    if (status === "unsolvable") return { status, reason, stats };
    const way = this.#search.way();
    if (cost === null) return { status: "stopped", reason: reason!, partial: way, lowerBound, stats };
    const optimal = !exceeds(cost, lowerBound);
    const proof = optimal ? { lowerBound: cost } : { lowerBound, ...(reason && { reason }) };
    return { status: "solved", ...way, cost, optimal, ...proof, stats };
  }
}

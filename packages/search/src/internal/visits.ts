import type { Key } from "../problem.js";
import { exceeds } from "./costs.js";
import { KeyMap } from "./node-index.js";

interface Visit {
  depth: number;
  cost: number;
  earlier: Visit | undefined;
}

/** The depths and costs at which a depth-first search has entered states. */
export class Visits {
  /** The number of visits that it holds. */
  size = 0;
  readonly #visits: KeyMap<Visit> = new KeyMap();
  readonly #maxSize: number;
  readonly #depthMatters: boolean;
  readonly #costMatters: boolean;

  constructor(maxSize: number, depthMatters: boolean, costMatters: boolean) {
    this.#maxSize = maxSize;
    this.#depthMatters = depthMatters;
    this.#costMatters = costMatters;
  }

  /** Whether an earlier visit had at least as much room to go on as this one. */
  covers(key: Key, depth: number, cost: number): boolean {
    for (let visit = this.#visits.get(key); visit; visit = visit.earlier) {
      if (this.#depthMatters && visit.depth > depth) continue;
      if (!this.#costMatters || !exceeds(visit.cost, cost)) return true;
    }
    return false;
  }

  /** Adds a visit that no earlier one covers. */
  add(key: Key, depth: number, cost: number): void {
    // A full table starts afresh, since a state's repeats mostly come soon after it.
    if (this.size + 1 > this.#maxSize) this.clear();
    // With one measure, the newest visit covers all the earlier ones.
    const earlier = this.#depthMatters && this.#costMatters ? this.#visits.get(key) : undefined;
    this.#visits.set(key, { depth, cost, earlier });
    this.size++;
  }

  clear(): void {
    this.#visits.clear();
    this.size = 0;
  }
}

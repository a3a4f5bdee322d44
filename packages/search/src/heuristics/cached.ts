import { BigMap } from "../internal/big-map.js";
import { declared, estimateOf, keyOf } from "../internal/callbacks.js";
import { numberOption } from "../internal/options.js";
import type { DeclaredHeuristic, Heuristic, Key } from "../problem.js";

/** What `cached` takes. */
export interface CacheOptions<S> {
  /** Needed unless the states are primitives. */
  key?(state: S): Key;
  /** The most estimates that are kept; the least recently used half goes first. Defaults to 1,000,000. */
  size?: number | undefined;
}

/** Remembers the estimates of a costly heuristic, from one search to the next too. Admissible if the heuristic is. */
export function cached<S>(heuristic: Heuristic<S>, options: CacheOptions<S> = {}): DeclaredHeuristic<S> {
  const inner = declared(heuristic);
  const half = Math.floor(numberOption("size", options.size, 1_000_000, 2) / 2);
  let recent = new BigMap<number>();
  let older = new BigMap<number>();
  let count = 0;
  return {
    estimate(state) {
      const key = keyOf(options, state);
      let estimate = recent.get(key);
      if (estimate !== undefined) return estimate;
      estimate = older.get(key) ?? estimateOf(inner, state);
      if (count === half) [older, recent, count] = [recent, new BigMap(), 0];
      recent.set(key, estimate);
      count++;
      return estimate;
    },
    admissible: inner.admissible,
    pattern: inner.pattern,
  };
}

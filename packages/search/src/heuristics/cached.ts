import { BigMap } from "../internal/big-map.js";
import { checkKey, estimateOf, keyOf } from "../internal/checks.js";
import { checkOptions, numberOption, typedOption } from "../internal/options.js";
import type { DeclaredHeuristic, Heuristic, Key } from "../problem.js";
import { required } from "./combine.js";

/** Remembers the estimates of a costly heuristic, from one search to the next too. Admissible if the heuristic is. */
export function cached<S>(
  heuristic: Heuristic<S>,
  options: {
    /** Tells states apart. It is needed unless they are numbers, strings or bigints. */
    key?(state: S): Key;
    /** The most estimates that are kept. The half that was used longest ago goes first. Defaults to 1,000,000. */
    size?: number | undefined;
  } = {},
): DeclaredHeuristic<S> {
  checkOptions(options, ["key", "size"]);
  typedOption("key", options.key, "function");
  const inner = required(heuristic);
  const half = Math.floor(numberOption("size", options.size, 1_000_000, 2) / 2);
  let recent = new BigMap<number>();
  let older = new BigMap<number>();
  let count = 0;
  return {
    estimate(state) {
      const key = keyOf(options, state);
      let estimate = recent.get(key);
      if (estimate !== undefined) return estimate;
      checkKey(key);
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

import { estimateOf, keyOf, toDeclared } from "../internal/checks.js";
import { KeyMap } from "../internal/node-index.js";
import { checkOptions, numberOption, typedOption } from "../internal/options.js";
import type { DeclaredHeuristic, Heuristic, Key } from "../problem.js";

/** The greatest of several estimates. Admissible if all of them are. */
export function maxOf<S>(...heuristics: Heuristic<S>[]): DeclaredHeuristic<S> {
  const parts = heuristics.map(required);
  return {
    estimate(state) {
      let greatest = parts.length ? -Infinity : 0;
      for (const part of parts) greatest = Math.max(greatest, estimateOf(part, state));
      return greatest;
    },
    admissible: parts.every((part) => part.admissible),
  };
}

/** The sum of several estimates. Admissible if all of them are, and each has a `pattern` that no other overlaps. */
export function sumOf<S>(...heuristics: Heuristic<S>[]): DeclaredHeuristic<S> {
  const parts = heuristics.map(required);
  const pattern = disjointUnion(parts);
  return {
    estimate(state) {
      let sum = 0;
      for (const part of parts) sum += estimateOf(part, state);
      return sum;
    },
    admissible: parts.every((part) => part.admissible) && (pattern !== undefined || parts.length === 1),
    pattern,
  };
}

/** An estimate times a finite `factor`. Admissible if the heuristic is and the factor is at most 1. Dead ends stay so. */
export function scaled<S>(heuristic: Heuristic<S>, factor: number): DeclaredHeuristic<S> {
  const inner = required(heuristic);
  numberOption("factor", factor ?? Number.NaN, 1, 0, Number.MAX_VALUE);
  return {
    estimate(state) {
      const estimate = estimateOf(inner, state);
      return estimate === Infinity ? estimate : estimate * factor;
    },
    admissible: inner.admissible && factor <= 1,
    pattern: inner.pattern,
  };
}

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
  let recent = new KeyMap<number>();
  let older = new KeyMap<number>();
  return {
    estimate(state) {
      const key = keyOf(options, state);
      let estimate = recent.get(key);
      if (estimate !== undefined) return estimate;
      estimate = older.get(key) ?? estimateOf(inner, state);
      if (recent.size === half) {
        [older, recent] = [recent, older];
        recent.clear();
      }
      recent.set(key, estimate);
      return estimate;
    },
    admissible: inner.admissible,
    pattern: inner.pattern,
  };
}

/** A heuristic in its object form, where leaving it out is a mistake. */
export function required<S>(heuristic: Heuristic<S>): DeclaredHeuristic<S> {
  return toDeclared(heuristic ?? (null as never));
}

function disjointUnion<S>(parts: readonly DeclaredHeuristic<S>[]): Key[] | undefined {
  if (parts.some((part) => !part.pattern)) return undefined;
  const pieces = parts.flatMap((part) => [...new Set(part.pattern)]);
  return new Set(pieces).size === pieces.length ? pieces : undefined;
}

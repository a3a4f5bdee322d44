import { estimateOf, toDeclared } from "../internal/checks.js";
import { numberOption } from "../internal/options.js";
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

/** A heuristic in its object form, where leaving it out is a mistake. */
export function required<S>(heuristic: Heuristic<S>): DeclaredHeuristic<S> {
  return toDeclared(heuristic ?? (null as never));
}

function disjointUnion<S>(parts: readonly DeclaredHeuristic<S>[]): Key[] | undefined {
  if (parts.some((part) => !part.pattern)) return undefined;
  const pieces = parts.flatMap((part) => [...new Set(part.pattern)]);
  return new Set(pieces).size === pieces.length ? pieces : undefined;
}

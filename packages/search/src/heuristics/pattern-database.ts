import { keyOf } from "../internal/callbacks.js";
import { DEFAULT_MAX_STORED, numberOption } from "../internal/options.js";
import type { DeclaredHeuristic, Key } from "../problem.js";
import { DenseCosts, SparseCosts } from "./cost-table.js";
import { type BackwardSpace, fillCostsToGoal } from "./costs-to-goal.js";

/**
 * A smaller space with states `A`, which mirrors the problem: every goal projects to one of `goals`, and
 * every move projects to an abstract move that costs no more, or to no change.
 */
export interface Abstraction<S, A> extends BackwardSpace<A> {
  project(state: S): A;
  /** A promise that the keys are integers from 0 to `size` − 1. They then index a flat array, and not a map. */
  size?: number | undefined;
  /** The pieces whose moves cost something here. Every other move must cost 0. It lets `sumOf` stay admissible. */
  pattern?: readonly Key[] | undefined;
}

/** An admissible heuristic that looks up the cost of a state's projection. */
export interface PatternDatabase<S> extends DeclaredHeuristic<S> {
  /** The abstract states in it. */
  readonly stored: number;
  /** `false` if `maxStored` cut it short. It is then weaker, but still admissible. */
  readonly complete: boolean;
}

/**
 * Builds a pattern database, by searching the whole abstraction backward from its goals.
 *
 * @param options `maxStored` defaults to 2,000,000 abstract states, or to no limit for an abstraction with a `size`.
 */
export function patternDatabase<S, A>(
  abstraction: Abstraction<S, A>,
  options: { maxStored?: number | undefined } = {},
): PatternDatabase<S> {
  const isDense = abstraction.size !== undefined;
  const maxStored = numberOption("maxStored", options.maxStored, isDense ? Infinity : DEFAULT_MAX_STORED);
  const table = isDense
    ? new DenseCosts(numberOption("size", abstraction.size, 0, 1, 2 ** 32))
    : new SparseCosts();
  const { stored, radius } = fillCostsToGoal(abstraction, table, maxStored);
  return {
    estimate: (state) => Math.min(table.get(keyOf(abstraction, abstraction.project(state))), radius),
    admissible: true,
    pattern: abstraction.pattern,
    stored,
    complete: radius === Infinity,
  };
}

import { SearchError } from "../error.js";
import type {
  DeclaredHeuristic,
  GraphProblem,
  Heuristic,
  Key,
  NumberedProblem,
  Problem,
} from "../problem.js";

/** Gives a heuristic its object form. No heuristic is the admissible estimate 0. */
export function declared<S>(heuristic: Heuristic<S> | undefined): DeclaredHeuristic<S> {
  if (typeof heuristic === "function") return { estimate: heuristic, admissible: false };
  if (heuristic && !heuristic.estimate) {
    throw new SearchError("bad-heuristic", {}, "Make the heuristic a function, or { estimate, admissible }.");
  }
  return heuristic ?? { estimate: () => 0, admissible: true };
}

export function estimateOf<S>(heuristic: DeclaredHeuristic<S>, state: S): number {
  return checkEstimate(heuristic.estimate(state), heuristic);
}

export function checkEstimate(estimate: number, heuristic: { admissible: boolean }): number {
  // A goal with a negative estimate would be taken before a cheaper one.
  if (typeof estimate === "number" && estimate > -Infinity)
    return estimate < 0 && heuristic.admissible ? 0 : estimate;
  throw new SearchError(
    "bad-estimate",
    { estimate },
    `An estimate is ${estimate}. Make it a number, or Infinity for a dead end.`,
  );
}

export function keyOf<S>(problem: { key?(state: S): Key }, state: S): Key {
  const key = problem.key ? problem.key(state) : state;
  // NaN, which a faulty key gives for every state, would make them all one state.
  if (
    typeof key === "string" ||
    (typeof key === "number" ? !Number.isNaN(key) : key !== undefined && Object(key) !== key)
  )
    return key as Key;
  throw new SearchError(
    "bad-key",
    {},
    "States cannot be compared. Give the problem a key(state) that returns a string, number or bigint.",
  );
}

/** Tells the two forms apart, and refuses a problem that has neither. */
export function isNumbered<S, M>(problem: GraphProblem<S, M>): problem is NumberedProblem<S, M> {
  const { successors, visitSuccessors, size } = problem as Partial<Problem<S, M> & NumberedProblem<S, M>>;
  if (visitSuccessors && (size! & 0x7fffffff) === size) return true;
  if (successors) return false;
  throw new SearchError(
    "bad-problem",
    { missing: visitSuccessors ? "size" : "successors" },
    "Give the problem successors(state), or visitSuccessors and a size.",
  );
}

export function checkSuccessor(next: { state: unknown }): void {
  if (next?.state === undefined && !("state" in Object(next))) {
    throw new SearchError(
      "bad-successor",
      {},
      "Make each successor { move, state, cost }, not a bare state or a pair.",
    );
  }
}

export function checkState(state: unknown, size: number): number {
  if (typeof state === "number" && state >>> 0 === state && state < size) return state;
  throw new SearchError(
    "bad-state",
    { state, size },
    `A state is ${state}. Make it an integer from 0 to ${size - 1}.`,
  );
}

import { SearchError } from "../error.js";
import type { DeclaredHeuristic, Heuristic, Key } from "../problem.js";

/** Gives a heuristic its object form. No heuristic is the admissible estimate 0. */
export function declared<S>(heuristic: Heuristic<S> | undefined): DeclaredHeuristic<S> {
  if (typeof heuristic === "function") return { estimate: heuristic, admissible: false };
  if (heuristic && !heuristic.estimate) {
    throw new SearchError("bad-heuristic", {}, "Make the heuristic a function, or { estimate, admissible }.");
  }
  return heuristic ?? { estimate: () => 0, admissible: true };
}

export function estimateOf<S>(heuristic: DeclaredHeuristic<S>, state: S): number {
  const estimate = heuristic.estimate(state);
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

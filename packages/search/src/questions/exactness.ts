// `allBest` and `kBest` speak of all paths, so they cannot fall back on an unproved answer.
import { SearchError } from "../error.js";
import { estimateOf, toDeclared } from "../internal/checks.js";
import type { Ending, SearchOptions } from "../search.js";

/** The options, with no state skipped as a dead end on the word of a heuristic that is not admissible. */
export function withProvedDeadEnds<S, M>(options: SearchOptions<S, M>): SearchOptions<S, M> {
  const given = toDeclared(options.heuristic);
  if (given.admissible) return options;
  return { ...options, heuristic: (state) => Math.min(estimateOf(given, state), Number.MAX_VALUE) };
}

/** Throws if the path that a search found shows its heuristic to overestimate. */
export function refuseOverestimate({ reason }: Ending): void {
  if (reason) throw new SearchError(reason.code, reason.params, reason.message);
}

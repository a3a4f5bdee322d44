import { run } from "../drivers/run.js";
import { BestFirst } from "../internal/best-first.js";
import type { Problem } from "../problem.js";
import type { SearchResult } from "../result.js";
import type { Limits, Search, SearchOptions } from "../search.js";

export function greedySearch<S, M>(problem: Problem<S, M>, options: SearchOptions<S, M> = {}): Search<S, M> {
  return new BestFirst(problem, options, 0, 1);
}

/** Greedy best-first search: expands the least estimate first. Quick to find a way, but seldom the cheapest. */
export function greedy<S, M>(
  problem: Problem<S, M>,
  options?: SearchOptions<S, M> & Limits,
): SearchResult<S, M> {
  return run(greedySearch(problem, options), options);
}

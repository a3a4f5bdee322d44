import { run } from "../drivers/run.js";
import { BestFirst } from "../internal/best-first.js";
import type { GraphProblem } from "../problem.js";
import type { SearchResult } from "../result.js";
import type { Search, SearchOptions } from "../search.js";

export function ucsSearch<S, M = number>(
  problem: GraphProblem<S, M>,
  options: SearchOptions<S, M> = {},
): Search<S, M> {
  return new BestFirst(problem, options, 1, 0);
}

/** Uniform-cost search (Dijkstra's algorithm): expands the cheapest way first. Always exact. */
export function ucs<S, M = number>(
  problem: GraphProblem<S, M>,
  options?: SearchOptions<S, M>,
): SearchResult<S, M> {
  return run(ucsSearch(problem, options));
}

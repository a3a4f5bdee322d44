import { run } from "../drivers/run.js";
import { BestFirst } from "../internal/best-first.js";
import type { Problem } from "../problem.js";
import type { SearchResult } from "../result.js";
import type { Limits, Search, SearchOptions } from "../search.js";

export function ucsSearch<S, M>(problem: Problem<S, M>, options: SearchOptions<S, M> = {}): Search<S, M> {
  return new BestFirst(problem, options, 1, 0);
}

/** Uniform-cost search (Dijkstra's algorithm): expands the cheapest way first. Always exact. */
export function ucs<S, M>(
  problem: Problem<S, M>,
  options?: SearchOptions<S, M> & Limits,
): SearchResult<S, M> {
  return run(ucsSearch(problem, options), options);
}

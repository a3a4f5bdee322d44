import { run } from "../drivers/run.js";
import { BestFirst } from "../internal/best-first.js";
import { numberOption } from "../internal/options.js";
import type { GraphProblem } from "../problem.js";
import type { SearchResult } from "../result.js";
import type { Search, SearchOptions } from "../search.js";

/** What `astar` and `anytime` take beyond the common options. */
export interface WeightOptions {
  /**
   * Multiplies the estimates, from 1 to 1,000,000. With an admissible heuristic the result has
   * `cost ≤ weight × lowerBound`. Defaults to 1 for `astar`; `anytime` begins with 5.
   */
  weight?: number | undefined;
}

export function weightOf(options: WeightOptions, fallback: number): number {
  return numberOption("weight", options.weight, fallback, 1, 1e6);
}

export function astarSearch<S, M = number>(
  problem: GraphProblem<S, M>,
  options: SearchOptions<S, M> & WeightOptions = {},
): Search<S, M> {
  return new BestFirst(problem, options, 1, weightOf(options, 1));
}

/** A*: expands the least cost plus estimate first. Exact with an admissible heuristic, even an inconsistent one. */
export function astar<S, M = number>(
  problem: GraphProblem<S, M>,
  options?: SearchOptions<S, M> & WeightOptions,
): SearchResult<S, M> {
  return run(astarSearch(problem, options));
}

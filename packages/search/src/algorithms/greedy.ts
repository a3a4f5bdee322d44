import { run } from "../drivers/run.js";
import { checkArguments } from "../internal/checks.js";
import type { GraphProblem } from "../problem.js";
import type { SearchResult } from "../result.js";
import type { Search, SearchOptions } from "../search.js";
import { BestFirst } from "./astar.js";

export function greedySearch<S, M = number>(
  problem: GraphProblem<S, M>,
  options: SearchOptions<S, M> = {},
): Search<S, M> {
  checkArguments(problem, options);
  return new BestFirst(problem, options, 0, 1).addStartNodes();
}

/** Greedy best-first search: expands the least estimate first. Quick to find a path, but seldom the cheapest. */
export function greedy<S, M = number>(
  problem: GraphProblem<S, M>,
  options?: SearchOptions<S, M>,
): SearchResult<S, M> {
  return run(greedySearch(problem, options));
}

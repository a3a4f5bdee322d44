import { run } from "../drivers/run.js";
import { checkArguments } from "../internal/checks.js";
import type { GraphProblem } from "../problem.js";
import type { SearchResult } from "../result.js";
import type { Search, SearchOptions } from "../search.js";
import { BestFirst } from "./astar.js";

export function ucsSearch<S, M = number>(
  problem: GraphProblem<S, M>,
  options: SearchOptions<S, M> = {},
): Search<S, M> {
  checkArguments(problem, options);
  return new BestFirst(problem, options, 1, 0).addStartNodes();
}

/**
 * Uniform-cost search, or Dijkstra's algorithm: expands the cheapest path first. It finds the cheapest path to a goal
 * and proves it, and needs no heuristic.
 *
 * @example
 * ```ts
 * import { ucs } from "@puzzles/search";
 *
 * const roads: Record<string, Record<string, number>> = { A: { B: 1, C: 5 }, B: { C: 2 }, C: {} };
 * const result = ucs({
 *   start: "A",
 *   isGoal: (town) => town === "C",
 *   successors: (town) => Object.entries(roads[town] ?? {}).map(([state, cost]) => ({ move: state, state, cost })),
 * });
 * if (result.status === "solved") console.log(result.moves, result.cost); // => [ 'B', 'C' ] 3
 * ```
 */
export function ucs<S, M = number>(
  problem: GraphProblem<S, M>,
  options?: SearchOptions<S, M>,
): SearchResult<S, M> {
  return run(ucsSearch(problem, options));
}

import { run } from "../drivers/run.js";
import { DepthFirst } from "../internal/depth-first.js";
import type { AnyProblem } from "../problem.js";
import type { SearchResult } from "../result.js";
import type { AlgorithmOptions, SearchOptions } from "../search.js";

/**
 * IDA*: depth-first passes under a rising cost plus estimate. With an admissible heuristic it finds the cheapest path
 * and proves it, and it holds only one path. It makes a pass for each distinct value of cost plus estimate, so it is
 * slow where costs take many values.
 *
 * @example
 * ```ts
 * import { idastar } from "@puzzles/search";
 *
 * // One state that the moves change: count to 7 by ones and threes.
 * const result = idastar(
 *   {
 *     start: { n: 0 },
 *     isGoal: ({ n }) => n === 7,
 *     clone: (state) => ({ ...state }),
 *     moves: () => [3, 1],
 *     apply: (state, by: number) => { state.n += by; },
 *     undo: (state, by) => { state.n -= by; },
 *   },
 *   { heuristic: { estimate: ({ n }) => Math.ceil(Math.abs(7 - n) / 3), admissible: true } },
 * );
 * if (result.status === "solved") console.log(result.moves, result.optimal); // => [ 3, 3, 1 ] true
 * ```
 */
export function idastar<S, M = number>(
  problem: AnyProblem<S, M>,
  options?: SearchOptions<S, M> & Pick<AlgorithmOptions, "maxDepth" | "tableSize">,
): SearchResult<S, M> {
  return run(new DepthFirst(problem, options, "idastar"));
}

/** Iterative deepening: finds the fewest moves, and holds only one path. Exact for a problem with `unitCost`. */
export function iddfs<S, M = number>(
  problem: AnyProblem<S, M>,
  options?: SearchOptions<S, M> & Pick<AlgorithmOptions, "maxDepth">,
): SearchResult<S, M> {
  return run(new DepthFirst(problem, options, "iddfs"));
}

/** Depth-first search: follows the first untried move, and remembers where it has been. Its paths can be long. */
export function dfs<S, M = number>(
  problem: AnyProblem<S, M>,
  options?: SearchOptions<S, M> & Pick<AlgorithmOptions, "maxDepth">,
): SearchResult<S, M> {
  return run(new DepthFirst(problem, options, "dfs"));
}

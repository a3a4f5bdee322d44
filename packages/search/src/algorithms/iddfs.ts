import { run } from "../drivers/run.js";
import { Deepening } from "../internal/deepening.js";
import type { DepthOptions } from "../internal/depth-first.js";
import type { GraphProblem, InPlaceProblem } from "../problem.js";
import type { SearchResult } from "../result.js";
import type { Search, SearchOptions } from "../search.js";

export function iddfsSearch<S, M = number>(
  problem: GraphProblem<S, M> | InPlaceProblem<S, M>,
  options: SearchOptions<S, M> & DepthOptions = {},
): Search<S, M> {
  return new Deepening(problem, options, "moves");
}

/** Iterative deepening: finds the fewest moves, and holds only one path. Exact for a problem with `unitCost`. */
export function iddfs<S, M = number>(
  problem: GraphProblem<S, M> | InPlaceProblem<S, M>,
  options?: SearchOptions<S, M> & DepthOptions,
): SearchResult<S, M> {
  return run(iddfsSearch(problem, options));
}

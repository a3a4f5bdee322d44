import { run } from "../drivers/run.js";
import { checkArguments } from "../internal/checks.js";
import { Deepening } from "../internal/deepening.js";
import type { GraphProblem, InPlaceProblem } from "../problem.js";
import type { SearchResult } from "../result.js";
import type { AlgorithmOptions, Search, SearchOptions } from "../search.js";

export function iddfsSearch<S, M = number>(
  problem: GraphProblem<S, M> | InPlaceProblem<S, M>,
  options: SearchOptions<S, M> & Pick<AlgorithmOptions, "maxDepth"> = {},
): Search<S, M> {
  checkArguments(problem, options);
  return new Deepening(problem, options, "moves");
}

/** Iterative deepening: finds the fewest moves, and holds only one path. Exact for a problem with `unitCost`. */
export function iddfs<S, M = number>(
  problem: GraphProblem<S, M> | InPlaceProblem<S, M>,
  options?: SearchOptions<S, M> & Pick<AlgorithmOptions, "maxDepth">,
): SearchResult<S, M> {
  return run(iddfsSearch(problem, options));
}

import { run } from "../drivers/run.js";
import { checkArguments } from "../internal/checks.js";
import { DepthFirst } from "../internal/depth-first.js";
import { Visits } from "../internal/visits.js";
import type { GraphProblem, InPlaceProblem, Key } from "../problem.js";
import type { SearchResult } from "../result.js";
import type { AlgorithmOptions, Search, SearchOptions } from "../search.js";

/** One pass that visits each state once, or again if it comes with more room under a limit. */
class SinglePass<S, M> extends DepthFirst<S, M> {
  readonly #visits: Visits = new Visits(this.maxDepth < Infinity, this.maxCost < Infinity);

  protected isRepeat(key: Key, depth: number, cost: number): boolean {
    return this.#visits.covers(key, depth, cost);
  }

  protected reaches(): boolean {
    return true;
  }

  protected entered(key: Key, depth: number, cost: number): void {
    this.#visits.add(key, depth, cost);
    this.stored++;
  }

  protected left(): void {}

  protected deepen(): boolean {
    return false;
  }
}

export function dfsSearch<S, M = number>(
  problem: GraphProblem<S, M> | InPlaceProblem<S, M>,
  options: SearchOptions<S, M> & Pick<AlgorithmOptions, "maxDepth"> = {},
): Search<S, M> {
  checkArguments(problem, options);
  return new SinglePass(problem, options);
}

/** Depth-first search: follows the first untried move, and remembers where it has been. Its paths can be long. */
export function dfs<S, M = number>(
  problem: GraphProblem<S, M> | InPlaceProblem<S, M>,
  options?: SearchOptions<S, M> & Pick<AlgorithmOptions, "maxDepth">,
): SearchResult<S, M> {
  return run(dfsSearch(problem, options));
}

import { run } from "../drivers/run.js";
import { checkArguments, estimateOf } from "../internal/checks.js";
import { TreeSearch } from "../internal/tree-search.js";
import type { GraphProblem } from "../problem.js";
import type { SearchResult } from "../result.js";
import type { Budget, Ending, Search, SearchOptions } from "../search.js";

/** Nodes are numbered in the order of their arrival, so the tree is its own queue. */
class BreadthFirst<S, M> extends TreeSearch<S, M> {
  #next = 0;
  #goal = -1;
  /** The depth of the next node, and the first node that is deeper. */
  #depth = -1;
  #layerEnd = 0;

  constructor(problem: GraphProblem<S, M>, options: SearchOptions<S, M>) {
    // With unit costs, a node's cost is its depth, and the first path to a state is the cheapest.
    super(problem, options, {
      reopens: !problem.unitCost && options.maxCost! < Infinity,
      keepsCosts: !problem.unitCost || options.heuristic !== undefined,
    });
  }

  protected search(budget: Budget): Ending | undefined {
    const { unitCost } = this.problem;
    while (this.#goal < 0) {
      if (this.#next === this.stored) return this.exhausted();
      if (this.#next === this.#layerEnd) {
        this.#depth++;
        this.#layerEnd = this.stored;
        // Goals are noticed on arrival, so there is none at this depth.
        if (unitCost) this.prove(this.#depth + 1);
      }
      if (!budget.spend()) return undefined;
      const node = this.#next++;
      if (!this.expand(node, unitCost ? this.#depth : this.tree.costOf(node), budget)) return undefined;
    }
    return this.solvedAt(this.#goal);
  }

  protected reach(state: S, parent: number, move: M | undefined, cost: number): void {
    const known = this.nodeOf(state);
    if (known >= 0 && !this.isCheaper(cost, known, state)) return;
    const estimate = estimateOf(this.heuristic, state);
    if (!this.accepts(cost, estimate)) return;
    const node = this.record(known, state, parent, move, cost, estimate);
    if (this.#goal < 0 && this.isGoal(state)) this.#goal = node;
  }
}

export function bfsSearch<S, M = number>(
  problem: GraphProblem<S, M>,
  options: SearchOptions<S, M> = {},
): Search<S, M> {
  checkArguments(problem, options);
  return new BreadthFirst(problem, options).addStartNodes();
}

/**
 * Breadth-first search: finds the fewest moves. For a problem with `unitCost`, it proves that path the cheapest, and
 * takes the least memory of the algorithms that hold every state.
 *
 * @example
 * ```ts
 * import { bfs } from "@puzzles/search";
 *
 * // From 1 to 10, by doubling or adding one.
 * const result = bfs({
 *   start: 1,
 *   isGoal: (n) => n === 10,
 *   successors: (n) => [{ move: "×2", state: n * 2 }, { move: "+1", state: n + 1 }],
 * });
 * if (result.status === "solved") console.log(result.moves.join(" ")); // => ×2 ×2 +1 ×2
 * ```
 */
export function bfs<S, M = number>(
  problem: GraphProblem<S, M>,
  options?: SearchOptions<S, M>,
): SearchResult<S, M> {
  return run(bfsSearch(problem, options));
}

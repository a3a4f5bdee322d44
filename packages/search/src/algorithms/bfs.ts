import { run } from "../drivers/run.js";
import type { Resumable } from "../internal/base-search.js";
import { TreeSearch } from "../internal/tree-search.js";
import type { GraphProblem } from "../problem.js";
import type { SearchResult } from "../result.js";
import type { SearchOptions } from "../search.js";

/** Nodes are numbered in the order of their arrival, so the tree is its own queue. */
export class BreadthFirst<S, M> extends TreeSearch<S, M> {
  // With unit costs, a node's cost is its depth, and the first path to a state is the cheapest.
  protected override reopens = !this.problem.unitCost && this.maxCost < Infinity;
  protected override keepsCosts = !this.problem.unitCost || this.options.heuristic !== undefined;
  #next = 0;
  #goal = -1;
  /** The depth that is being expanded, and the first node that is deeper. */
  #depth = -1;
  #layerEnd = 0;

  protected *search(): Resumable {
    const { tree } = this;
    this.addStarts();
    this.proveLeastOpen();
    while (this.#goal < 0) {
      if (this.#next === tree.count) return this.exhausted();
      if (this.#next === this.#layerEnd) {
        this.#depth++;
        this.#layerEnd = tree.count;
        // Goals are noticed on arrival, so there is none at this depth.
        if (this.problem.unitCost) this.prove(this.#depth + 1);
      }
      while (!this.budget.spend()) yield;
      const node = this.#next++;
      while (!this.expand(node)) yield;
    }
    return this.solvedAt(this.#goal);
  }

  protected open(node: number): void {
    if (this.#goal < 0 && this.isGoal(this.tree.states.get(node))) this.#goal = node;
  }

  protected override isOpen(node: number): boolean {
    return node >= this.#next;
  }

  /** It is asked only about the depth that is being expanded, and the next. */
  protected override costOf(node: number): number {
    if (this.keepsCosts) return super.costOf(node);
    return node < this.#layerEnd ? this.#depth : this.#depth + 1;
  }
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
  return run(new BreadthFirst(problem, options));
}

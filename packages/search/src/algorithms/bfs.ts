import { run } from "../drivers/run.js";
import { TreeSearch } from "../internal/tree-search.js";
import type { GraphProblem } from "../problem.js";
import type { SearchResult } from "../result.js";
import type { Budget, Ending, Search, SearchOptions } from "../search.js";

/** Nodes are numbered in the order of their arrival, so the tree is its own queue. */
class BreadthFirst<S, M> extends TreeSearch<S, M> {
  #next = 0;
  #goal: number | undefined;

  constructor(problem: GraphProblem<S, M>, options: SearchOptions<S, M>) {
    super(problem, options, false);
    this.plant();
  }

  advance(budget: Budget): Ending | undefined {
    while (this.#goal === undefined) {
      if (this.#next === this.stored) return this.exhausted();
      // Goals are noticed on arrival, so none is as near as the next node.
      if (this.problem.unitCost) this.prove(this.tree.costs[this.#next]! + 1);
      if (!budget.spend() || !this.expand(this.#next++, budget)) return undefined;
    }
    return this.solvedAt(this.#goal);
  }

  open(node: number): void {
    if (this.#goal === undefined && this.problem.isGoal(this.tree.states.get(node))) this.#goal = node;
  }
}

export function bfsSearch<S, M = number>(
  problem: GraphProblem<S, M>,
  options: SearchOptions<S, M> = {},
): Search<S, M> {
  return new BreadthFirst(problem, options);
}

/** Breadth-first search: finds the fewest moves. Exact for a problem with `unitCost`. */
export function bfs<S, M = number>(
  problem: GraphProblem<S, M>,
  options?: SearchOptions<S, M>,
): SearchResult<S, M> {
  return run(bfsSearch(problem, options));
}

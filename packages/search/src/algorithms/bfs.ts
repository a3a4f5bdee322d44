import { run } from "../drivers/run.js";
import { TreeSearch } from "../internal/tree-search.js";
import type { Problem } from "../problem.js";
import type { SearchResult } from "../result.js";
import type { Budget, Ending, Limits, Search, SearchOptions } from "../search.js";

/** Nodes are numbered in the order of their arrival, so the tree is its own queue. */
class BreadthFirst<S, M> extends TreeSearch<S, M> {
  #next = 0;
  #goal: number | undefined;

  constructor(problem: Problem<S, M>, options: SearchOptions<S, M>) {
    super(problem, options, false);
    this.plant(problem.start);
  }

  advance(budget: Budget): Ending | undefined {
    while (this.#goal === undefined) {
      if (this.#next === this.stored) return this.exhausted();
      // Goals are noticed on arrival, so none is as near as the next node.
      if (this.problem.unitCost) this.prove(this.costs[this.#next]! + 1);
      if (!budget.spend()) return undefined;
      this.expand(this.#next++);
    }
    return this.solvedAt(this.#goal);
  }

  protected open(node: number): void {
    if (this.#goal === undefined && this.problem.isGoal(this.states[node]!)) this.#goal = node;
  }
}

export function bfsSearch<S, M>(problem: Problem<S, M>, options: SearchOptions<S, M> = {}): Search<S, M> {
  return new BreadthFirst(problem, options);
}

/** Breadth-first search: finds the fewest moves. Exact for a problem with `unitCost`. */
export function bfs<S, M>(
  problem: Problem<S, M>,
  options?: SearchOptions<S, M> & Limits,
): SearchResult<S, M> {
  return run(bfsSearch(problem, options), options);
}

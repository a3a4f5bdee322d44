import type { Problem } from "../problem.js";
import type { Budget, Ending, SearchOptions } from "../search.js";
import { Heap } from "./heap.js";
import { TreeSearch } from "./tree-search.js";

/** Always expands the node with the least `costWeight × cost + estimateWeight × estimate`. */
export class BestFirst<S, M> extends TreeSearch<S, M> {
  protected readonly frontier: Heap = new Heap();
  readonly #costWeight: number;
  readonly #estimateWeight: number;

  constructor(
    problem: Problem<S, M>,
    options: SearchOptions<S, M>,
    costWeight: 0 | 1,
    estimateWeight: number,
  ) {
    super(problem, options, costWeight > 0);
    this.#costWeight = costWeight;
    this.#estimateWeight = estimateWeight;
    this.plant(problem.start);
  }

  advance(budget: Budget): Ending | undefined {
    const frontier = this.frontier;
    const weight = this.#estimateWeight;
    const proves = this.#costWeight > 0 && (weight === 0 || this.heuristic.admissible);
    while (frontier.size) {
      const node = frontier.top;
      // A node that became cheaper left its dearer entry behind.
      if (this.isExpanded[node]) {
        frontier.pop();
        continue;
      }
      // Some node of a cheapest way is in the frontier, at no more than `weight` times that way's cost.
      if (proves) this.prove(weight ? this.costs[node]! / weight + this.estimates[node]! : frontier.priority);
      if (this.problem.isGoal(this.states[node]!)) {
        if (proves && weight > 1) this.prove(this.#leastOpen());
        return this.solvedAt(node);
      }
      if (!budget.spend()) return undefined;
      frontier.pop();
      this.expand(node);
    }
    return this.exhausted();
  }

  /** The least unweighted cost plus estimate in the frontier: a better bound, but it takes a look at every node. */
  #leastOpen(): number {
    return this.costs.reduce(
      (least, cost, node) => (this.isExpanded[node] ? least : Math.min(least, cost + this.estimates[node]!)),
      Infinity,
    );
  }

  protected open(node: number): void {
    const cost = this.costs[node]!;
    const estimate = this.estimates[node]!;
    // Of equals, the node with the lower estimate is the deeper one, and so nearer to the end.
    const tie = this.#costWeight ? estimate : cost;
    this.frontier.push(node, this.#costWeight * cost + this.#estimateWeight * estimate, tie);
  }
}

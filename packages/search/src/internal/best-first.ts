import type { GraphProblem } from "../problem.js";
import type { Budget, Ending, SearchOptions } from "../search.js";
import { TreeSearch } from "./tree-search.js";

/** Always expands the node with the least `costWeight × cost + estimateWeight × estimate`. */
export class BestFirst<S, M> extends TreeSearch<S, M> {
  readonly #costWeight: number;
  readonly #estimateWeight: number;

  constructor(
    problem: GraphProblem<S, M>,
    options: SearchOptions<S, M>,
    costWeight: 0 | 1,
    estimateWeight: number,
  ) {
    super(problem, options, costWeight > 0);
    this.#costWeight = costWeight;
    this.#estimateWeight = estimateWeight;
    this.plant();
  }

  advance(budget: Budget): Ending | undefined {
    const tree = this.tree;
    const frontier = tree.frontier;
    const weight = this.#estimateWeight;
    const proves = this.#costWeight > 0 && (weight === 0 || this.heuristic.admissible);
    while (frontier.size) {
      const node = frontier.top;
      // Some node of a cheapest way is in the frontier, at no more than `weight` times that way's cost.
      if (proves) this.prove(weight ? tree.costs[node]! / weight + tree.estimates[node]! : frontier.priority);
      if (this.problem.isGoal(tree.states.get(node))) {
        if (proves && weight > 1) this.proveLeastOpen();
        return this.solvedAt(node);
      }
      if (!budget.spend()) return undefined;
      frontier.pop();
      if (!this.expand(node, budget)) return undefined;
    }
    return this.exhausted();
  }

  open(node: number): void {
    const cost = this.tree.costs[node]!;
    const estimate = this.tree.estimates[node]!;
    const priority = this.#costWeight * cost + this.#estimateWeight * estimate;
    // Of equals, the node with the lower estimate is the deeper one, and so nearer to the end.
    if (this.#costWeight && this.#estimateWeight)
      this.tree.frontier.push(node, withTie(priority, estimate), 0);
    else this.tree.frontier.push(node, priority, this.#costWeight ? estimate : cost);
  }
}

/**
 * Rounds a priority to 41 bits, which is within the tolerance of costs and rids it of noise, and puts the estimate in
 * the bits that this frees. A heap is much faster with one number to compare.
 */
function withTie(priority: number, estimate: number): number {
  const spread = priority * 4097;
  return (spread - (spread - priority) || priority) + estimate / 2 ** 41;
}

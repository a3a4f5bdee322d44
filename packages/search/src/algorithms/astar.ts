import { run } from "../drivers/run.js";
import { checkArguments, estimateOf } from "../internal/checks.js";
import { packTieBreak } from "../internal/heap.js";
import { numberOption } from "../internal/options.js";
import { TreeSearch } from "../internal/tree-search.js";
import type { GraphProblem } from "../problem.js";
import type { SearchResult } from "../result.js";
import type { AlgorithmOptions, Budget, Ending, Search, SearchOptions } from "../search.js";

/**
 * Always expands the open node with the least `costWeight × cost + estimateWeight × estimate`, or f = g + h.
 * The weights 1 and 1 make it A*, 1 and 0 Dijkstra's algorithm, and 0 and 1 greedy search.
 */
export class BestFirst<S, M> extends TreeSearch<S, M> {
  readonly #costWeight: number;
  readonly #estimateWeight: number;

  constructor(
    problem: GraphProblem<S, M>,
    options: SearchOptions<S, M>,
    costWeight: 0 | 1,
    estimateWeight: number,
  ) {
    // Greedy search ignores costs, but under `maxCost` only the cheapest path to a state may get through.
    super(problem, options, { reopens: costWeight > 0 || options.maxCost! < Infinity });
    this.#costWeight = costWeight;
    this.#estimateWeight = estimateWeight;
  }

  /** The main loop: take the best open node, stop if it is a goal, and else expand it. */
  protected search(budget: Budget): Ending | undefined {
    const tree = this.tree;
    const frontier = tree.frontier;
    const weight = this.#estimateWeight;
    const proves = this.#costWeight > 0 && (weight === 0 || this.heuristic.admissible);
    while (frontier.size) {
      const node = frontier.top;
      const cost = weight ? tree.costOf(node) : frontier.priority;
      // Some node of a cheapest path is open, at no more than `weight` times that path's cost.
      if (proves) this.prove(weight ? cost / weight + tree.estimateOf(node) : cost);
      if (this.isGoal(tree.states.get(node))) {
        if (proves && weight > 1) this.proveLeastOpen();
        return this.solvedAt(node);
      }
      if (!budget.spend()) return undefined;
      frontier.pop();
      if (!this.expand(node, cost, budget)) return undefined;
    }
    return this.exhausted();
  }

  /** For each move of an expansion: if this is the cheapest path to its state so far, store it and open the node. */
  protected reach(state: S, parent: number, move: M | undefined, cost: number): void {
    const known = this.nodeOf(state);
    if (known >= 0 && !this.isCheaper(cost, known, state)) return;
    const estimate = known >= 0 ? this.tree.estimateOf(known) : estimateOf(this.heuristic, state);
    if (!this.accepts(cost, estimate)) return;
    this.open(this.record(known, state, parent, move, cost, estimate), cost, estimate);
  }

  /** Puts a node in the frontier, or moves it up there. Of equals, the one with the lower estimate goes first. */
  protected open(node: number, cost: number, estimate: number): void {
    const frontier = this.tree.frontier;
    if (!this.#costWeight) frontier.push(node, estimate, cost);
    else if (!this.#estimateWeight) frontier.push(node, cost, estimate);
    else frontier.push(node, packTieBreak(cost + this.#estimateWeight * estimate, estimate), 0);
  }
}

export function weightOf(options: Pick<AlgorithmOptions, "weight">, fallback: number): number {
  return numberOption("weight", options.weight, fallback, 1, 1e6);
}

export function astarSearch<S, M = number>(
  problem: GraphProblem<S, M>,
  options: SearchOptions<S, M> & Pick<AlgorithmOptions, "weight"> = {},
): Search<S, M> {
  checkArguments(problem, options);
  return new BestFirst(problem, options, 1, weightOf(options, 1)).addStartNodes();
}

/**
 * A*: expands the least cost plus estimate first. With an admissible heuristic, even an inconsistent one, it finds
 * the cheapest path and proves it. It holds every state that it reaches.
 *
 * @example
 * ```ts
 * import { astar } from "@puzzles/search";
 *
 * // From 0 to 12, by steps that cost 1 and jumps of five that cost 3.
 * const result = astar(
 *   {
 *     start: 0,
 *     isGoal: (n) => n === 12,
 *     successors: (n) => [
 *       { move: "step", state: n + 1, cost: 1 },
 *       { move: "jump", state: n + 5, cost: 3 },
 *     ],
 *   },
 *   { heuristic: { estimate: (n) => (n > 12 ? Infinity : 0.6 * (12 - n)), admissible: true } },
 * );
 * if (result.status === "solved") console.log(result.cost, result.optimal); // => 8 true
 * ```
 */
export function astar<S, M = number>(
  problem: GraphProblem<S, M>,
  options?: SearchOptions<S, M> & Pick<AlgorithmOptions, "weight">,
): SearchResult<S, M> {
  return run(astarSearch(problem, options));
}

import { run } from "../drivers/run.js";
import type { AllOptions, Resumable } from "../internal/base-search.js";
import { packTieBreak } from "../internal/heap.js";
import { numberOption } from "../internal/options.js";
import { TreeSearch } from "../internal/tree-search.js";
import type { GraphProblem } from "../problem.js";
import type { SearchResult } from "../result.js";
import type { AlgorithmOptions, SearchOptions } from "../search.js";

/**
 * Always expands the open node with the least priority. For A* that is `cost + weight × estimate`, or f = g + h. For
 * uniform-cost search the weight is 0, and greedy search goes by the estimate alone.
 */
export class BestFirst<S, M> extends TreeSearch<S, M> {
  protected weight: number;
  readonly #isGreedy: boolean;

  constructor(
    problem: GraphProblem<S, M>,
    options: AllOptions<S, M> | undefined,
    kind: "astar" | "ucs" | "greedy",
  ) {
    super(problem, options);
    this.weight = kind === "astar" ? numberOption("weight", options?.weight, 1, 1, 1e6) : 0;
    this.#isGreedy = kind === "greedy";
    // Greedy search ignores costs, but under `maxCost` only the cheapest path to a state may get through.
    this.reopens = !this.#isGreedy || this.maxCost < Infinity;
  }

  protected *search(): Resumable {
    const { frontier, states, costs, estimates } = this.tree;
    const { weight } = this;
    const proves = !this.#isGreedy && (weight === 0 || this.heuristic.admissible);
    this.addStarts();
    this.proveLeastOpen();
    while (frontier.size) {
      const node = frontier.top;
      // Some node of a cheapest path is open, at no more than `weight` times that path's cost.
      if (proves) this.prove(weight ? costs.get(node) / weight + estimates.get(node) : frontier.priority);
      if (this.isGoal(states.get(node))) {
        if (proves && weight > 1) this.proveLeastOpen();
        return this.solvedAt(node);
      }
      while (!this.budget.spend()) yield;
      frontier.pop();
      while (!this.expand(node)) yield;
    }
    return this.exhausted();
  }

  /** Of nodes with equal priorities, the one with the lower estimate goes first, or in greedy search the cheaper one. */
  protected open(node: number, cost: number, estimate: number): void {
    const { frontier } = this.tree;
    if (this.#isGreedy) frontier.push(node, estimate, cost);
    else if (!this.weight) frontier.push(node, cost, estimate);
    else frontier.push(node, packTieBreak(cost + this.weight * estimate, estimate));
  }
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
  return run(new BestFirst(problem, options, "astar"));
}

/**
 * Uniform-cost search, or Dijkstra's algorithm: expands the cheapest path first. It finds the cheapest path to a goal
 * and proves it, and needs no heuristic.
 *
 * @example
 * ```ts
 * import { ucs } from "@puzzles/search";
 *
 * const roads: Record<string, Record<string, number>> = { A: { B: 1, C: 5 }, B: { C: 2 }, C: {} };
 * const result = ucs({
 *   start: "A",
 *   isGoal: (town) => town === "C",
 *   successors: (town) => Object.entries(roads[town] ?? {}).map(([state, cost]) => ({ move: state, state, cost })),
 * });
 * if (result.status === "solved") console.log(result.moves, result.cost); // => [ 'B', 'C' ] 3
 * ```
 */
export function ucs<S, M = number>(
  problem: GraphProblem<S, M>,
  options?: SearchOptions<S, M>,
): SearchResult<S, M> {
  return run(new BestFirst(problem, options, "ucs"));
}

/** Greedy best-first search: expands the least estimate first. Quick to find a path, but seldom the cheapest. */
export function greedy<S, M = number>(
  problem: GraphProblem<S, M>,
  options?: SearchOptions<S, M>,
): SearchResult<S, M> {
  return run(new BestFirst(problem, options, "greedy"));
}

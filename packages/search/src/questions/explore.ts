import { run } from "../drivers/run.js";
import { SearchError } from "../error.js";
import type { Resumable } from "../internal/base-search.js";
import { toDeclared } from "../internal/checks.js";
import { Column } from "../internal/column.js";
import { exceeds } from "../internal/costs.js";
import { DEFAULT_MAX_STORED } from "../internal/options.js";
import { exhaustedReason, limitReason } from "../internal/reasons.js";
import { TreeSearch } from "../internal/tree-search.js";
import type { GraphProblem, NumberedProblem, Problem } from "../problem.js";
import type { Reason, SearchResult, Stats, Way } from "../result.js";
import type { Search, SearchOptions } from "../search.js";

/** A problem that needs no `isGoal`. */
export type Space<S, M> = (Omit<Problem<S, M>, "isGoal"> | Omit<NumberedProblem<S, M>, "isGoal">) & {
  isGoal?(state: S): boolean;
};

/** The states that `explore` reached, each at its least cost. Iterating gives them cheapest first. */
export interface Exploration<S, M> extends Iterable<{ state: S; cost: number }> {
  /**
   * The least cost to a state, or `Infinity` if it cannot be reached within the limits that you set.
   * @throws SearchError `storage-limit` if the default `maxStored` ended the search before it reached the state.
   */
  costOf(state: S): number;
  /** A cheapest path to a state, or `undefined` where `costOf` gives `Infinity`. It throws where that does. */
  wayTo(state: S): (Way<S, M> & { cost: number }) | undefined;
  /** How many states were reached. */
  readonly size: number;
  /** Whether those are all that can be reached. */
  readonly complete: boolean;
  /** If not `complete`: the limit that ended the search, which may be `maxCost`. */
  readonly reason?: Reason;
  readonly stats: Stats;
}

/** Dijkstra's algorithm without a goal. A state counts as reached once it is expanded, when its cost is final. */
export class Explore<S, M> extends TreeSearch<S, M> implements Search<S, M, Exploration<S, M>> {
  readonly #order: Column<number> = new Column();
  readonly #maxCost: number = this.maxCost;

  constructor(space: Space<S, M>, options?: SearchOptions<S, M>) {
    super(space as GraphProblem<S, M>, options, false);
    this.heuristic = toDeclared(undefined);
    // Dear paths wait in the frontier and are not dropped, since a cheaper path to their state may yet come.
    this.maxCost = Infinity;
  }

  protected *search(): Resumable {
    const { frontier } = this.tree;
    const maxCost = this.#maxCost;
    this.addStarts();
    while (frontier.size) {
      const { top: node, priority: cost } = frontier;
      this.prove(cost);
      if (exceeds(cost, maxCost)) return { status: "stopped", reason: limitReason("cost", maxCost) };
      while (!this.budget.spend()) yield;
      frontier.pop();
      this.#order.set(this.expanded, node);
      while (!this.expand(node)) yield;
    }
    return { status: "unsolvable", reason: exhaustedReason() };
  }

  protected open(node: number, cost: number): void {
    this.tree.frontier.push(node, cost);
  }

  toAnswer({ status, stats }: SearchResult<S, M>, reason: Reason | undefined): Exploration<S, M> {
    const { tree, expanded: size } = this;
    const order = this.#order;
    const complete = status === "unsolvable";
    const isCutByDefault =
      reason?.code === "storage-limit" &&
      reason.params.limit === (this.defaultMaxStored ?? DEFAULT_MAX_STORED) &&
      this.options.maxStored === undefined;
    const find = (state: S): number | undefined => {
      const node = this.nodeOf(state);
      if (node >= 0 && !this.isOpen(node)) return node;
      if (!reason || !isCutByDefault) return undefined;
      const message = `${reason.message} It had not reached this state. Set maxStored or maxCost.`;
      throw new SearchError(reason.code, reason.params, message);
    };
    return {
      costOf: (state) => {
        const node = find(state);
        return node === undefined ? Infinity : tree.costs.get(node);
      },
      wayTo: (state) => {
        const node = find(state);
        return node === undefined ? undefined : { ...this.way(node), cost: tree.costs.get(node) };
      },
      *[Symbol.iterator]() {
        for (let rank = 0; rank < size; rank++) {
          const node = order.get(rank);
          yield { state: tree.states.get(node), cost: tree.costs.get(node) };
        }
      },
      size,
      complete,
      ...(!complete && { reason: reason! }),
      stats,
    };
  }

  /** The answer goes on reading the tree. */
  override dispose(): void {
    super.dispose(true);
  }
}

/**
 * Finds the least cost from the start to every state within the limits. The problem needs no `isGoal`.
 *
 * @example
 * ```ts
 * import { explore } from "@puzzles/search";
 *
 * // The numbers that three moves make from 1, by doubling or adding one.
 * const reached = explore(
 *   { start: 1, successors: (n) => [{ move: "×2", state: n * 2 }, { move: "+1", state: n + 1 }] },
 *   { maxCost: 3 },
 * );
 * console.log(reached.size, reached.costOf(6), reached.costOf(7)); // => 7 3 Infinity
 * ```
 */
export function explore<S, M = number>(
  space: Space<S, M>,
  options?: Omit<SearchOptions<S, M>, "heuristic">,
): Exploration<S, M> {
  return run(new Explore(space, options));
}

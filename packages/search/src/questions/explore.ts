import { run } from "../drivers/run.js";
import { keyOf } from "../internal/callbacks.js";
import { exceeds } from "../internal/costs.js";
import { PagedList } from "../internal/growth.js";
import { NodeIndex } from "../internal/node-index.js";
import { numberOption } from "../internal/options.js";
import { exhaustedReason, limitReason } from "../internal/reasons.js";
import { TreeSearch } from "../internal/tree-search.js";
import type { GraphProblem, NumberedProblem, Problem } from "../problem.js";
import type { Reason, SearchResult, Stats, Way } from "../result.js";
import type { Budget, Ending, Search, SearchOptions } from "../search.js";

/** A problem that needs no `isGoal`. */
export type Space<S, M> = (Omit<Problem<S, M>, "isGoal"> | Omit<NumberedProblem<S, M>, "isGoal">) & {
  isGoal?(state: S): boolean;
};

/** The states that `explore` reached, each at its least cost. Iterating gives them cheapest first. */
export interface Exploration<S, M> extends Iterable<{ state: S; cost: number }> {
  /** `Infinity` if the state was not reached. */
  costOf(state: S): number;
  /** A cheapest way, or `undefined` if the state was not reached. */
  wayTo(state: S): (Way<S, M> & { cost: number }) | undefined;
  /** How many states were reached. */
  readonly size: number;
  /** Whether those are all that can be reached. If not, `reason` names the limit, which may be `maxCost`. */
  readonly complete: boolean;
  readonly reason?: Reason;
  readonly stats: Stats;
}

/** Dijkstra's algorithm without a goal. A state counts as reached once it is expanded, when its cost is final. */
class Explore<S, M> extends TreeSearch<S, M> implements Search<S, M, Exploration<S, M>> {
  readonly #order: PagedList<number> = new PagedList();
  readonly #maxCost: number;
  #lookup: NodeIndex | undefined;

  constructor(space: Space<S, M>, options: SearchOptions<S, M>) {
    // Dear ways wait in the frontier and are not dropped, since a cheaper way to their state may yet come.
    super(space as GraphProblem<S, M>, { ...options, heuristic: undefined, maxCost: undefined }, true);
    this.#maxCost = numberOption("maxCost", options.maxCost);
    this.plant();
  }

  advance(budget: Budget): Ending | undefined {
    const tree = this.tree;
    const frontier = tree.frontier;
    while (frontier.size) {
      const node = frontier.top;
      this.prove(tree.costs[node]!);
      if (exceeds(tree.costs[node]!, this.#maxCost))
        return { status: "stopped", reason: limitReason("cost", this.#maxCost) };
      if (!budget.spend()) return undefined;
      frontier.pop();
      this.#order.set(this.expanded, node);
      if (!this.expand(node, budget)) return undefined;
    }
    return { status: "unsolvable", reason: exhaustedReason() };
  }

  toAnswer({ status, stats }: SearchResult<S, M>, reason: Reason | undefined): Exploration<S, M> {
    const { tree, expanded: size } = this;
    const order = this.#order;
    const complete = status === "unsolvable";
    return {
      costOf: (state) => {
        const node = this.#find(state);
        return node === undefined ? Infinity : tree.costs[node]!;
      },
      wayTo: (state) => {
        const node = this.#find(state);
        return node === undefined ? undefined : { ...this.way(node), cost: tree.costs[node]! };
      },
      *[Symbol.iterator]() {
        for (let rank = 0; rank < size; rank++) {
          const node = order.get(rank)!;
          yield { state: tree.states.get(node), cost: tree.costs[node]! };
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
    this.lease?.end(this, true);
  }

  open(node: number): void {
    this.tree.frontier.push(node, this.tree.costs[node]!, 0);
  }

  #find(state: S): number | undefined {
    this.#lookup ??= this.nodes instanceof NodeIndex ? this.nodes : this.#indexAfresh();
    const node = this.#lookup.get(keyOf(this.problem as Problem<S, M>, state));
    return node !== undefined && this.tree.isExpanded[node] ? node : undefined;
  }

  #indexAfresh(): NodeIndex {
    const index = new NodeIndex();
    for (let node = 0; node < this.tree.count; node++) {
      const key = keyOf(this.problem as Problem<S, M>, this.tree.states.get(node));
      index.get(key);
      index.add(key);
    }
    return index;
  }
}

export function exploreSearch<S, M = number>(
  space: Space<S, M>,
  options: Omit<SearchOptions<S, M>, "heuristic"> = {},
): Search<S, M, Exploration<S, M>> {
  return new Explore(space, options);
}

/** Finds the least cost to every state within the limits, such as the cells within a unit's `maxCost`. */
export function explore<S, M = number>(
  space: Space<S, M>,
  options?: Omit<SearchOptions<S, M>, "heuristic">,
): Exploration<S, M> {
  return run(exploreSearch(space, options));
}

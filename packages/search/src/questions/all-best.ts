import { run } from "../drivers/run.js";
import { keyOf } from "../internal/callbacks.js";
import { exceeds } from "../internal/costs.js";
import { PagedList } from "../internal/growth.js";
import { withEveryMove } from "../internal/ordinary.js";
import { limitReason } from "../internal/reasons.js";
import { TreeSearch } from "../internal/tree-search.js";
import type { GraphProblem, Problem } from "../problem.js";
import type { Reason, SearchResult } from "../result.js";
import type { Budget, Ending, Search, SearchOptions } from "../search.js";
import { type Link, MAX_CYCLE_STEPS, WayCounter } from "./way-counter.js";

/** One cheapest way as a search result, and all the others. A way ends at its first goal, and has no loops. */
export type AllBestResult<S, M> = SearchResult<S, M> & {
  count: bigint;
  /** Each state that lies on some cheapest way. */
  onBestWays: S[];
  /** The moves of each way, made only as they are asked for. */
  eachWay(): IterableIterator<M[]>;
  /** Whether these are all. If not, `reason` names the limit, and they cover only the result's own way, if any. */
  complete: boolean;
};

/** A way to a node that was as cheap as the node's own, when it was found. */
interface Tie<M> {
  parent: number;
  move: M | undefined;
  cost: number;
  earlier: Tie<M> | undefined;
}

/** A* that notes ties, goes on until no waiting node can be on a cheapest way, and then counts. */
class AllBest<S, M> extends TreeSearch<S, M> implements Search<S, M, AllBestResult<S, M>> {
  declare readonly problem: Problem<S, M>;
  readonly #ties: PagedList<Tie<M>> = new PagedList();
  readonly #links: PagedList<Link<M>[]> = new PagedList();
  readonly #goals: number[] = [];
  #counter: WayCounter<M> | undefined;
  #isCounted = false;

  constructor(problem: GraphProblem<S, M>, options: SearchOptions<S, M>) {
    super(withEveryMove(problem), options, true);
    this.plant();
  }

  advance(budget: Budget): Ending | undefined {
    if (!this.#counter) {
      if (!this.#expandAll(budget)) return undefined;
      if (!this.#goals.length) return this.exhausted();
      this.#counter = new WayCounter(this.#goals, (node) => this.#linksTo(node));
    }
    const outcome = this.#counter.advance(budget);
    if (!outcome) return undefined;
    this.#isCounted = outcome === "done";
    return {
      status: "solved",
      reason: this.#isCounted ? undefined : limitReason("cycle", MAX_CYCLE_STEPS, " steps"),
    };
  }

  toAnswer(result: SearchResult<S, M>, reason: Reason | undefined): AllBestResult<S, M> {
    if (result.status !== "solved") {
      const complete = result.status === "unsolvable";
      return { ...result, count: 0n, onBestWays: [], eachWay: () => [].values(), complete };
    }
    const counter = this.#isCounted ? this.#counter : undefined;
    const nodes = [...(counter?.onWays ?? [])];
    if (!counter) for (let node = this.best; node >= 0; node = this.tree.parents[node]!) nodes.push(node);
    return {
      ...result,
      ...(reason && { reason }),
      count: counter?.count ?? 1n,
      onBestWays: (counter ? nodes : nodes.reverse()).map((node) => this.tree.states.get(node)),
      eachWay: () => counter?.eachWay() ?? [[...result.moves]].values(),
      complete: this.#isCounted,
    };
  }

  open(node: number): void {
    const estimate = this.tree.estimates[node]!;
    this.tree.frontier.push(node, this.floor(this.tree.costs[node]!, estimate), estimate);
  }

  protected override reach(parent: number, move: M | undefined, state: S, cost: number): undefined {
    const known = super.reach(parent, move, state, cost);
    // A start that is listed twice is one start.
    if (known === undefined || parent < 0 || exceeds(cost, this.tree.costs[known]!)) return;
    this.#ties.set(known, { parent, move, cost, earlier: this.#ties.get(known) });
  }

  #expandAll(budget: Budget): boolean {
    const tree = this.tree;
    const frontier = tree.frontier;
    while (frontier.size && !exceeds(frontier.priority, this.bestCost)) {
      const node = frontier.top;
      if (!this.#goals.length) this.prove(frontier.priority);
      if (this.problem.isGoal(tree.states.get(node))) {
        if (this.#goals.push(node) === 1) this.solvedAt(node);
        frontier.pop();
        continue;
      }
      if (!budget.spend()) return false;
      frontier.pop();
      if (!this.expand(node, budget)) return false;
    }
    return true;
  }

  #linksTo(node: number): Link<M>[] {
    const tree = this.tree;
    let links = this.#links.get(node);
    if (links) return links;
    const cost = tree.costs[node]!;
    links = [];
    const own = {
      parent: tree.parents[node]!,
      move: tree.moves.get(node),
      cost,
      earlier: this.#ties.get(node),
    };
    for (let tie: Tie<M> | undefined = own; tie; tie = tie.earlier) {
      const { parent: from, move } = tie;
      // A state that was reopened has made the same move again, from its newer node.
      const isStale = tie !== own && this.nodes.get(keyOf(this.problem, tree.states.get(from))) !== from;
      if (isStale || exceeds(tie.cost, cost)) continue;
      links.push({ from, move, isFree: from >= 0 && !exceeds(cost, tree.costs[from]!) });
    }
    this.#links.set(node, links);
    return links;
  }
}

export function allBestSearch<S, M = number>(
  problem: GraphProblem<S, M>,
  options: SearchOptions<S, M> = {},
): Search<S, M, AllBestResult<S, M>> {
  return new AllBest(problem, options);
}

/** Finds, counts and lists every cheapest way. Always exact: only an admissible heuristic guides it. */
export function allBest<S, M = number>(
  problem: GraphProblem<S, M>,
  options?: SearchOptions<S, M>,
): AllBestResult<S, M> {
  return run(allBestSearch(problem, options));
}

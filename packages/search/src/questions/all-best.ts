import { run } from "../drivers/run.js";
import type { Resumable } from "../internal/base-search.js";
import { exceeds } from "../internal/costs.js";
import { KeyMap } from "../internal/node-index.js";
import { limitReason } from "../internal/reasons.js";
import type { GraphProblem } from "../problem.js";
import type { Reason, SearchResult } from "../result.js";
import type { Search, SearchOptions } from "../search.js";
import { ExactSearch } from "./exact-search.js";
import { countWays, eachWay, type Link, MAX_CYCLE_STEPS, type Ways } from "./way-counter.js";

/** One cheapest path as a search result, and all the others. A path ends at its first goal, and has no loops. */
export type AllBestResult<S, M> = SearchResult<S, M> & {
  /** How many cheapest paths there are. */
  count: bigint;
  /** Each state that lies on some cheapest path. */
  onBestWays: S[];
  /** The moves of each path, made only as they are asked for. */
  eachWay(): IterableIterator<M[]>;
  /** Whether these are all. If a limit came first, `reason` names it, and only the result's own path is counted. */
  complete: boolean;
};

/** A path to a node that was as cheap as the node's own, when it was found. */
interface Tie<M> {
  parent: number;
  move: M | undefined;
  cost: number;
  earlier: Tie<M> | undefined;
}

/** A* that notes ties, goes on until no waiting node can be on a cheapest path, and then counts. */
export class AllBest<S, M> extends ExactSearch<S, M> implements Search<S, M, AllBestResult<S, M>> {
  readonly #ties: KeyMap<Tie<M>> = new KeyMap();
  readonly #goals: number[] = [];
  #ways: Ways<M> | undefined;

  protected override *search(): Resumable {
    const { frontier, states } = this.tree;
    const goals = this.#goals;
    this.addStarts();
    while (frontier.size && !exceeds(this.lowerBoundAt(frontier.top), this.bestCost)) {
      const node = frontier.top;
      if (!goals.length) this.prove(this.lowerBoundAt(node));
      frontier.pop();
      if (this.isGoal(states.get(node))) {
        if (goals.push(node) > 1) continue;
        this.refuseOverestimate(node);
        this.solvedAt(node);
        continue;
      }
      while (!this.budget.spend()) yield;
      while (!this.expand(node)) yield;
    }
    if (!goals.length) return this.exhausted();
    this.#ways = yield* countWays(
      goals,
      (node) => this.#linksTo(node),
      () => this.budget.spend(),
    );
    return {
      status: "solved",
      reason: this.#ways ? undefined : limitReason("cycle", MAX_CYCLE_STEPS, " steps"),
    };
  }

  toAnswer(result: SearchResult<S, M>, reason: Reason | undefined): AllBestResult<S, M> {
    if (result.status !== "solved") {
      const complete = result.status === "unsolvable";
      return { ...result, count: 0n, onBestWays: [], eachWay: () => [].values(), complete };
    }
    const ways = this.#ways;
    const nodes = ways ? [...ways.links.keys()] : this.tree.pathTo(this.best);
    return {
      ...result,
      ...(reason && { reason }),
      count: ways?.count ?? 1n,
      onBestWays: nodes.map((node) => this.tree.states.get(node)),
      eachWay: () => (ways ? eachWay(this.#goals, ways) : [[...result.moves]].values()),
      complete: ways !== undefined,
    };
  }

  protected override reach(state: S, parent: number, move: M | undefined, cost: number): void {
    const known = this.nodeOf(state);
    if (known < 0 || exceeds(this.tree.costs.get(known), cost)) {
      super.reach(state, parent, move, cost);
      return;
    }
    // A start that is listed twice is one start.
    if (parent < 0 || exceeds(cost, this.tree.costs.get(known))) return;
    this.#ties.set(known, { parent, move, cost, earlier: this.#ties.get(known) });
  }

  #linksTo(node: number): Link<M>[] {
    const { tree } = this;
    const cost = tree.costs.get(node);
    const link = (from: number, move: M | undefined): Link<M> => ({
      from,
      move,
      isFree: from >= 0 && !exceeds(cost, tree.costs.get(from)),
    });
    const links = [link(tree.parents.get(node), tree.moveOf(node))];
    for (let tie = this.#ties.get(node); tie; tie = tie.earlier) {
      // A state that was reopened has made the same move again, from its newer node.
      const isStale = this.nodeOf(tree.states.get(tie.parent)) !== tie.parent;
      if (!isStale && !exceeds(tie.cost, cost)) links.push(link(tie.parent, tie.move));
    }
    return links;
  }
}

/**
 * Finds, counts and lists every cheapest path. Equal keys must mean equal states. A heuristic guides it only if it is
 * admissible. Counting through cycles of cost 0 takes exponential time, and ends after 2,000,000 steps with the
 * reason `cycle-limit`.
 *
 * @example
 * ```ts
 * import { allBest } from "@puzzles/search";
 *
 * // The quickest ways up five stairs, one or two at a time.
 * const result = allBest({
 *   start: 0,
 *   isGoal: (n) => n === 5,
 *   successors: (n) => [1, 2].map((move) => ({ move, state: n + move })),
 * });
 * console.log(result.count, [...result.eachWay()].map((moves) => moves.join("")).sort()); // => 3n [ '122', '212', '221' ]
 * ```
 */
export function allBest<S, M = number>(
  problem: GraphProblem<S, M>,
  options?: SearchOptions<S, M>,
): AllBestResult<S, M> {
  return run(new AllBest(problem, options));
}

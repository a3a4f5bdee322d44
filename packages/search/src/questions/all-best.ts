import { BestFirst } from "../algorithms/astar.js";
import { run } from "../drivers/run.js";
import { BigMap } from "../internal/big-map.js";
import { checkArguments } from "../internal/checks.js";
import { exceeds } from "../internal/costs.js";
import { withEveryMove } from "../internal/ordinary.js";
import { limitReason } from "../internal/reasons.js";
import type { GraphProblem } from "../problem.js";
import type { Reason, SearchResult } from "../result.js";
import type { Budget, Ending, Search, SearchOptions } from "../search.js";
import { refuseOverestimate, withProvedDeadEnds } from "./exactness.js";
import { type Link, MAX_CYCLE_STEPS, WayCounter } from "./way-counter.js";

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
class AllBest<S, M> extends BestFirst<S, M> implements Search<S, M, AllBestResult<S, M>> {
  readonly #ties: BigMap<Tie<M>> = new BigMap();
  readonly #links: BigMap<Link<M>[]> = new BigMap();
  readonly #goals: number[] = [];
  #counter: WayCounter<M> | undefined;
  #isCounted = false;

  constructor(problem: GraphProblem<S, M>, options: SearchOptions<S, M>) {
    super(withEveryMove(problem), withProvedDeadEnds(options), 1, 1);
  }

  protected override search(budget: Budget): Ending | undefined {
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
    const nodes = counter ? [...counter.onWays] : this.tree.pathTo(this.best);
    return {
      ...result,
      ...(reason && { reason }),
      count: counter?.count ?? 1n,
      onBestWays: nodes.map((node) => this.tree.states.get(node)),
      eachWay: () => counter?.eachWay() ?? [[...result.moves]].values(),
      complete: this.#isCounted,
    };
  }

  protected override open(node: number, cost: number, estimate: number): void {
    this.tree.frontier.push(node, this.lowerBoundOf(cost, estimate), estimate);
  }

  protected override reach(state: S, parent: number, move: M | undefined, cost: number): void {
    const known = this.nodeOf(state);
    if (known < 0 || exceeds(this.tree.costOf(known), cost)) {
      super.reach(state, parent, move, cost);
      return;
    }
    // A start that is listed twice is one start.
    if (parent < 0 || exceeds(cost, this.tree.costOf(known))) return;
    this.#ties.set(known, { parent, move, cost, earlier: this.#ties.get(known) });
  }

  #expandAll(budget: Budget): boolean {
    const tree = this.tree;
    const frontier = tree.frontier;
    while (frontier.size && !exceeds(frontier.priority, this.bestCost)) {
      const node = frontier.top;
      if (!this.#goals.length) this.prove(frontier.priority);
      if (this.isGoal(tree.states.get(node))) {
        if (this.#goals.push(node) === 1) refuseOverestimate(this.solvedAt(node));
        frontier.pop();
        continue;
      }
      if (!budget.spend()) return false;
      frontier.pop();
      if (!this.expand(node, tree.costOf(node), budget)) return false;
    }
    return true;
  }

  #linksTo(node: number): Link<M>[] {
    const tree = this.tree;
    let links = this.#links.get(node);
    if (links) return links;
    const cost = tree.costOf(node);
    links = [];
    const own = {
      parent: tree.parentOf(node),
      move: tree.moveOf(node),
      cost,
      earlier: this.#ties.get(node),
    };
    for (let tie: Tie<M> | undefined = own; tie; tie = tie.earlier) {
      const { parent: from, move } = tie;
      // A state that was reopened has made the same move again, from its newer node.
      const isStale = tie !== own && this.nodeOf(tree.states.get(from)) !== from;
      if (isStale || exceeds(tie.cost, cost)) continue;
      links.push({ from, move, isFree: from >= 0 && !exceeds(cost, tree.costOf(from)) });
    }
    this.#links.set(node, links);
    return links;
  }
}

export function allBestSearch<S, M = number>(
  problem: GraphProblem<S, M>,
  options: SearchOptions<S, M> = {},
): Search<S, M, AllBestResult<S, M>> {
  checkArguments(problem, options);
  return new AllBest(problem, options).addStartNodes();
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
  return run(allBestSearch(problem, options));
}

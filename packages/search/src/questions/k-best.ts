import { run } from "../drivers/run.js";
import type { Resumable } from "../internal/base-search.js";
import { Column } from "../internal/column.js";
import { exceeds } from "../internal/costs.js";
import { Heap } from "../internal/heap.js";
import { badOption } from "../internal/options.js";
import { limitReason } from "../internal/reasons.js";
import type { GraphProblem, Key } from "../problem.js";
import type { Reason, SearchResult, Way } from "../result.js";
import type { Search, SearchOptions } from "../search.js";
import { ExactSearch } from "./exact-search.js";

/** What `kBest` takes. */
export interface KBestOptions<S, M> extends SearchOptions<S, M> {
  /** The most paths to find: a whole number from 1, or `Infinity`. */
  k: number;
}

/** The cheapest path as a search result, and the next cheapest. A path ends at its first goal, and has no loops. */
export type KBestResult<S, M> = SearchResult<S, M> & {
  /** Cheapest first. No path that is left out is cheaper than the last. */
  ways: (Omit<Way<S, M>, "state"> & { cost: number })[];
  /** Whether there are `k` of them, or all that exist. If not, `reason` names the limit. */
  complete: boolean;
};

/** A choice on a path: first of a start, and then of a move. */
interface Step<S, M> {
  /** Its place among the starts or the successors. */
  choice: number;
  move: M | undefined;
  state: S;
  /** The cost of the path up to here. */
  cost: number;
}

/** A path that was found, with the place of each state's key on it. */
interface FoundPath<S, M> {
  steps: Step<S, M>[];
  places: Map<Key, number>;
}

/** The paths that begin with the first `shared` steps of `path`, and then make none of the `excluded` choices. */
interface Branch<S, M> {
  path: FoundPath<S, M>;
  shared: number;
  excluded: number[];
  /** None of them costs less. */
  bound: number;
  /** The expansions that its next search may take, even where another branch looks cheaper. */
  quota: number;
  /** The remaining steps of the cheapest of them, once that is found. */
  rest?: Step<S, M>[];
}

/**
 * Yen's algorithm, with Lawler's split into branches. A branch is searched only while it may hold the next path, so one
 * without any cannot hold up the others. One that is postponed starts afresh later, with twice the quota.
 */
export class KBest<S, M> extends ExactSearch<S, M> implements Search<S, M, KBestResult<S, M>> {
  readonly #k: number;
  readonly #found: FoundPath<S, M>[] = [];
  readonly #branches: Branch<S, M>[] = [];
  readonly #cheapestFirst: Heap = new Heap();
  /** The branch that is being searched, the choice that is being followed, and the last choice of each node. */
  #branch!: Branch<S, M>;
  #choice = -1;
  readonly #choices: Column<number> = new Column();

  constructor(problem: GraphProblem<S, M>, options: KBestOptions<S, M>) {
    super(problem, options);
    const k = options?.k;
    if (!(k >= 1 && Math.floor(k) === k)) throw badOption("k", k, "a whole number from 1");
    this.#k = k;
  }

  protected override *search(): Resumable {
    const queue = this.#cheapestFirst;
    const { maxCost } = this;
    // Dear paths are postponed and not dropped, so that the answer is complete wherever none is left.
    this.maxCost = Infinity;
    this.#enqueue({
      path: { steps: [], places: new Map() },
      shared: 0,
      excluded: [],
      bound: 0,
      quota: Infinity,
    });
    while (queue.size && this.#found.length < this.#k) {
      if (exceeds(queue.priority, maxCost)) {
        if (!this.#found.length) this.prove(queue.priority);
        return { status: this.#found.length ? "solved" : "stopped", reason: limitReason("cost", maxCost) };
      }
      while (this.#found.length && !this.budget.spend()) yield;
      const branch = this.#branches[queue.top]!;
      queue.pop();
      if (branch.rest) this.#accept(branch, branch.rest);
      else yield* this.#searchBranch(branch, maxCost);
    }
    return this.#found.length ? { status: "solved" } : this.exhausted();
  }

  override way(): Way<S, M> {
    return this.#found.length ? this.#wayAlong(this.#found[0]!.steps) : super.way();
  }

  toAnswer(result: SearchResult<S, M>, reason: Reason | undefined): KBestResult<S, M> {
    const ways = this.#found.map(({ steps }) => {
      const { state: _, ...way } = this.#wayAlong(steps);
      return { ...way, cost: steps.at(-1)!.cost };
    });
    // Rounding noise can have put equal paths out of order.
    ways.sort((a, b) => a.cost - b.cost);
    const complete = !reason || result.status === "unsolvable";
    return { ...result, ...(reason && { reason }), ways, complete };
  }

  /** Leaves out the branch's excluded choices, and the states that its paths begin with. */
  protected override reach(state: S, parent: number, move: M | undefined, cost: number): void {
    const { path, shared, excluded } = this.#branch;
    this.#choice++;
    if (parent === (shared ? 0 : -1) && excluded.includes(this.#choice)) return;
    if (shared > 1 && path.places.get(this.keyOf(state))! < shared) return;
    super.reach(state, parent, move, cost);
  }

  protected override open(node: number, cost: number, estimate: number): void {
    this.#choices.set(node, this.#choice);
    super.open(node, cost, estimate);
  }

  /** A* within a branch. It goes back into the queue with its cheapest path, or with a higher bound. */
  *#searchBranch(branch: Branch<S, M>, maxCost: number): Resumable<void> {
    const { frontier, states } = this.tree;
    const expandedBefore = this.expanded;
    this.#begin(branch);
    while (frontier.size) {
      const node = frontier.top;
      const bound = this.lowerBoundAt(node);
      if (!this.#found.length) this.prove(bound);
      if (exceeds(bound, branch.bound)) branch.bound = bound;
      const used = this.expanded - expandedBefore;
      if (this.isGoal(states.get(node))) {
        this.refuseOverestimate(node);
        return this.#enqueue({ ...branch, rest: this.#stepsTo(node) });
      }
      const isBehind = used >= branch.quota && exceeds(branch.bound, this.#cheapestFirst.priority);
      if (isBehind || exceeds(branch.bound, maxCost))
        return this.#enqueue({ ...branch, quota: 2 * used + 1 });
      while (!this.budget.spend()) yield;
      frontier.pop();
      this.#choice = -1;
      while (!this.expand(node)) yield;
    }
  }

  /** Starts a tree from the branch's last shared step or, if it has none, from the starts. */
  #begin(branch: Branch<S, M>): void {
    const last = branch.path.steps[branch.shared - 1];
    this.clearTree();
    this.#branch = branch;
    this.#choice = -1;
    if (last) super.reach(last.state, -1, undefined, last.cost);
    // A start that is listed twice is one choice.
    else this.addStarts([...new Map(this.starts.map((start) => [this.keyOf(start), start])).values()]);
  }

  /** The steps to a node, after those that the branch shares. */
  #stepsTo(goal: number): Step<S, M>[] {
    const { tree } = this;
    const nodes = tree.pathTo(goal).slice(this.#branch.shared ? 1 : 0);
    this.stored += nodes.length;
    return nodes.map((node) => ({
      choice: this.#choices.get(node),
      move: tree.moveOf(node),
      state: tree.states.get(node),
      cost: tree.costs.get(node),
    }));
  }

  /** Takes a branch's cheapest path, and splits its other paths by the step at which they leave that one. */
  #accept({ path: parent, shared, excluded, bound }: Branch<S, M>, rest: Step<S, M>[]): void {
    const steps = parent.steps.slice(0, shared).concat(rest);
    const path = { steps, places: new Map(steps.map(({ state }, place) => [this.keyOf(state), place])) };
    for (const [index, { choice }] of rest.entries()) {
      this.#enqueue({
        path,
        shared: shared + index,
        excluded: index ? [choice] : [...excluded, choice],
        bound,
        quota: 0,
      });
    }
    this.clearTree();
    this.stored += shared;
    if (this.#found.push(path) === 1) this.bestCost = this.lowerBound = steps.at(-1)!.cost;
  }

  /** Of equals, a path that is found comes first, and then the branch with the least left to search. */
  #enqueue(branch: Branch<S, M>): void {
    this.#cheapestFirst.push(
      this.#branches.push(branch) - 1,
      branch.bound,
      branch.rest ? -Infinity : -branch.shared,
    );
  }

  #wayAlong(steps: readonly Step<S, M>[]): Way<S, M> {
    return this.wayOf(
      steps.slice(1).map((step) => step.move as M),
      steps.map((step) => step.state),
    );
  }
}

/**
 * Finds the `k` cheapest paths that repeat no state. Equal keys must mean equal states. A heuristic guides it only if
 * it is admissible.
 *
 * @example
 * ```ts
 * import { kBest } from "@puzzles/search";
 *
 * const roads: Record<string, Record<string, number>> = { A: { B: 1, C: 5 }, B: { C: 2 }, C: {} };
 * const { ways } = kBest(
 *   {
 *     start: "A",
 *     isGoal: (town) => town === "C",
 *     successors: (town) => Object.entries(roads[town] ?? {}).map(([state, cost]) => ({ move: state, state, cost })),
 *   },
 *   { k: 2 },
 * );
 * console.log(ways.map(({ moves, cost }) => `${moves.join("")} ${cost}`)); // => [ 'BC 3', 'C 5' ]
 * ```
 */
export function kBest<S, M = number>(
  problem: GraphProblem<S, M>,
  options: KBestOptions<S, M>,
): KBestResult<S, M> {
  return run(new KBest(problem, options));
}

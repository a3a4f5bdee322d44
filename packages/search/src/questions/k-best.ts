import { BestFirst } from "../algorithms/astar.js";
import { run } from "../drivers/run.js";
import { BaseSearch } from "../internal/base-search.js";
import { checkArguments, checkGoal, keyOf, stepCostOf } from "../internal/checks.js";
import { exceeds } from "../internal/costs.js";
import { Heap } from "../internal/heap.js";
import { badOption } from "../internal/options.js";
import { withEveryMove } from "../internal/ordinary.js";
import { limitReason } from "../internal/reasons.js";
import type { GraphProblem, Key, Problem, Successor } from "../problem.js";
import type { Reason, SearchResult, Way } from "../result.js";
import type { Budget, Ending, Search, SearchOptions } from "../search.js";
import { refuseOverestimate, withProvedDeadEnds } from "./exactness.js";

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
  /** The cost of this step alone. */
  cost: number;
}

/** A path that was found, with the place of each state's key on it, and the cost up to each step. */
interface FoundPath<S, M> {
  steps: Step<S, M>[];
  places: Map<Key, number>;
  costs: number[];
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
class KBest<S, M> extends BaseSearch<S, M> implements Search<S, M, KBestResult<S, M>> {
  peakStored = 0;
  readonly #problem: Problem<S, M>;
  readonly #k: number;
  readonly #found: FoundPath<S, M>[] = [];
  readonly #branches: Branch<S, M>[] = [];
  readonly #cheapestFirst: Heap = new Heap();
  readonly #startChoices: Map<Key, number> = new Map();
  /** The branch that is being searched. */
  #id = 0;
  #search: BestFirst<S, Step<S, M>> | undefined;
  /** The first branch's search, which knows the partial path until there is a whole one. */
  #first: BestFirst<S, Step<S, M>> | undefined;
  readonly #earlier = { expanded: 0, generated: 0, stored: 0 };

  constructor(problem: GraphProblem<S, M>, options: KBestOptions<S, M>) {
    super(problem, withProvedDeadEnds(options));
    const { k } = options;
    if (!(k >= 1 && Math.floor(k) === k)) throw badOption("k", k, "a whole number from 1");
    this.#k = k;
    this.#problem = withEveryMove(problem);
    for (const [choice, start] of this.starts.entries())
      this.#startChoices.set(keyOf(this.#problem, start), choice);
    const path = { steps: [], places: new Map(), costs: [] };
    this.#branches.push({ path, shared: 0, excluded: [], bound: 0, quota: Infinity });
    this.#first = this.#search = this.#searchOf(this.#branches[0]!);
  }

  advance(budget: Budget): Ending | undefined {
    const queue = this.#cheapestFirst;
    for (;;) {
      if (this.#search && !this.#searchOn(this.#search, budget)) return undefined;
      if (this.#found.length === this.#k) return { status: "solved" };
      if (!queue.size || !this.accepts(queue.priority, 0)) return this.#ending();
      if (this.#found.length && !budget.spend()) return undefined;
      this.#id = queue.top;
      queue.pop();
      const branch = this.#branches[this.#id]!;
      if (branch.rest) this.#accept(branch, branch.rest);
      else this.#search = this.#searchOf(branch);
    }
  }

  way(): Way<S, M> {
    if (!this.#first) return this.#wayAlong(this.#found[0]!.steps);
    const { moves, states } = this.#first.way();
    return this.#wayAlong([this.#startAt(states![0]!), ...moves]);
  }

  toAnswer(result: SearchResult<S, M>, reason: Reason | undefined): KBestResult<S, M> {
    const ways = this.#found.map(({ steps, costs }) => {
      const { state: _, ...way } = this.#wayAlong(steps);
      return { ...way, cost: costs.at(-1)! };
    });
    // Rounding noise can have put equal paths out of order.
    ways.sort((a, b) => a.cost - b.cost);
    return {
      ...result,
      ...(reason && { reason }),
      ways,
      complete: !reason || result.status === "unsolvable",
    };
  }

  /** Searches the present branch, and says whether that is over for now. */
  #searchOn(search: BestFirst<S, Step<S, M>>, budget: Budget): boolean {
    const branch = this.#branches[this.#id]!;
    const before = branch.path.costs[branch.shared - 1] ?? 0;
    let isPostponed = false;
    const ending = search.advance({
      spend: () => {
        this.#tally(search);
        const bound = before + search.lowerBound;
        const isBehind = search.expanded >= branch.quota && exceeds(bound, this.#cheapestFirst.priority);
        isPostponed = isBehind || exceeds(bound, this.maxCost);
        return !isPostponed && budget.spend();
      },
      mustPause: () => budget.mustPause?.() ?? false,
    });
    this.#tally(search);
    if (!ending && !isPostponed) return false;
    this.#search = undefined;
    Object.assign(this.#earlier, { expanded: this.expanded, generated: this.generated });
    if (ending?.status === "solved") {
      refuseOverestimate(ending);
      const { moves, states } = search.way();
      branch.rest = branch.shared ? moves : [this.#startAt(states![0]!), ...moves];
      this.#earlier.stored += moves.length;
    }
    const bound = before + (branch.rest ? search.bestCost : search.lowerBound);
    if (exceeds(bound, branch.bound)) branch.bound = bound;
    branch.quota = 2 * search.expanded + 1;
    if (branch.rest || isPostponed) this.#enqueue(this.#id);
    return true;
  }

  #searchOf({ path, shared, excluded }: Branch<S, M>): BestFirst<S, Step<S, M>> | undefined {
    const problem = this.#problem;
    const { heuristic, onExpand } = this;
    const starts = shared
      ? [path.steps[shared - 1]!.state]
      : this.starts.filter((start) => !excluded.includes(this.#startAt(start).choice));
    if (!starts.length) return undefined;
    const branching: Problem<S, Step<S, M>> = {
      start: starts[0]!,
      isGoal: (state) => checkGoal(problem.isGoal(state)),
      key: (state) => keyOf(problem, state),
      *successors(from, last): Generator<Successor<S, Step<S, M>>> {
        let choice = -1;
        for (const next of problem.successors(from)) {
          const cost = stepCostOf(next, problem.unitCost);
          choice++;
          const { move, state } = next;
          const isExcluded = !last && shared > 0 && excluded.includes(choice);
          if (isExcluded || (shared > 1 && path.places.get(keyOf(problem, state))! < shared)) continue;
          yield { move: { choice, move, state, cost }, state, cost };
        }
      },
      ...(problem.unitCost && { unitCost: true }),
    };
    const before = path.costs[shared - 1] ?? 0;
    const options: SearchOptions<S, Step<S, M>> = {
      heuristic,
      starts,
      states: true,
      onExpand:
        onExpand && ((seen) => onExpand({ ...seen, move: seen.move?.move, cost: before + seen.cost })),
    };
    return new BestFirst(branching, options, 1, heuristic.admissible ? 1 : 0).addStartNodes();
  }

  /** Takes a branch's cheapest path, and splits its other paths by the step at which they leave that one. */
  #accept({ path: parent, shared, excluded, bound }: Branch<S, M>, rest: Step<S, M>[]): void {
    const steps = parent.steps.slice(0, shared).concat(rest);
    const path: FoundPath<S, M> = { steps, places: new Map(), costs: [] };
    for (const [place, { choice, state, cost }] of steps.entries()) {
      path.places.set(keyOf(this.#problem, state), place);
      path.costs.push((path.costs.at(-1) ?? 0) + cost);
      if (place < shared) continue;
      const branch = {
        path,
        shared: place,
        excluded: place > shared ? [choice] : [...excluded, choice],
        bound,
        quota: 0,
      };
      this.#enqueue(this.#branches.push(branch) - 1);
    }
    this.#earlier.stored += shared;
    if (this.#found.push(path) > 1) return;
    this.#first = undefined;
    this.bestCost = this.lowerBound = path.costs.at(-1)!;
  }

  /** Of equals, a path that is found comes first, and then the branch with the least left to search. */
  #enqueue(id: number): void {
    const { bound, rest, shared } = this.#branches[id]!;
    this.#cheapestFirst.push(id, bound, rest ? -Infinity : -shared);
  }

  #tally(search: Search<S, unknown>): void {
    this.expanded = this.#earlier.expanded + search.expanded;
    this.generated = this.#earlier.generated + search.generated;
    this.stored = this.#earlier.stored + search.stored;
    this.peakStored = Math.max(this.peakStored, this.stored);
    if (this.#first) this.prove(search.lowerBound);
  }

  #startAt(state: S): Step<S, M> {
    return { choice: this.#startChoices.get(keyOf(this.#problem, state))!, move: undefined, state, cost: 0 };
  }

  #wayAlong(steps: readonly Step<S, M>[]): Way<S, M> {
    return this.wayOf(
      steps.slice(1).map((step) => step.move as M),
      steps.map((step) => step.state),
    );
  }

  #ending(): Ending {
    if (!this.#found.length) return this.exhausted();
    return {
      status: "solved",
      reason: this.leastDropped < Infinity ? limitReason("cost", this.maxCost) : undefined,
    };
  }
}

export function kBestSearch<S, M = number>(
  problem: GraphProblem<S, M>,
  options: KBestOptions<S, M>,
): Search<S, M, KBestResult<S, M>> {
  if (options === undefined) throw badOption("k", undefined, "a whole number from 1");
  checkArguments(problem, options);
  return new KBest(problem, options);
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
  return run(kBestSearch(problem, options));
}

import { run } from "../drivers/run.js";
import { SearchError } from "../error.js";
import { BaseSearch } from "../internal/base-search.js";
import { BestFirst } from "../internal/best-first.js";
import { checkSuccessor, keyOf } from "../internal/callbacks.js";
import { exceeds } from "../internal/costs.js";
import { Heap } from "../internal/heap.js";
import { withEveryMove } from "../internal/ordinary.js";
import { limitReason } from "../internal/reasons.js";
import type { GraphProblem, Key, Problem, Successor } from "../problem.js";
import type { Reason, SearchResult, Way } from "../result.js";
import type { Budget, Ending, Search, SearchOptions } from "../search.js";

/** What `kBest` takes. */
export interface KBestOptions<S, M> extends SearchOptions<S, M> {
  /** The most ways to find: a whole number from 1, or `Infinity`. */
  k: number;
}

/** The cheapest way as a search result, and the next cheapest. A way ends at its first goal, and has no loops. */
export type KBestResult<S, M> = SearchResult<S, M> & {
  /** Cheapest first. No way that is left out is cheaper than the last. */
  ways: (Omit<Way<S, M>, "state"> & { cost: number })[];
  /** Whether there are `k` of them, or all that exist. If not, `reason` names the limit. */
  complete: boolean;
};

/** A choice on a way: first of a start, and then of a move. */
interface Step<S, M> {
  /** Its place among the starts or the successors. */
  choice: number;
  move: M | undefined;
  state: S;
  /** The cost of this step alone. */
  cost: number;
}

/** A way that was found, with the place of each state's key on it, and the cost up to each step. */
interface Trunk<S, M> {
  steps: Step<S, M>[];
  places: Map<Key, number>;
  costs: number[];
}

/** The ways that share a trunk's first `shared` steps, and then make none of the `barred` choices. */
interface Branch<S, M> {
  trunk: Trunk<S, M>;
  shared: number;
  barred: number[];
  /** None of them costs less. */
  floor: number;
  /** The expansions that its next search may take, even where another branch looks cheaper. */
  allowance: number;
  /** The remaining steps of the cheapest of them, once that is found. */
  rest?: Step<S, M>[];
}

/**
 * Yen's algorithm, with Lawler's split into branches. A branch is searched only while it may hold the next way, so one
 * without any cannot hold up the others. One that is put off starts afresh later, with twice the allowance.
 */
class KBest<S, M> extends BaseSearch<S, M> implements Search<S, M, KBestResult<S, M>> {
  peakStored = 0;
  readonly #problem: Problem<S, M>;
  readonly #k: number;
  readonly #found: Trunk<S, M>[] = [];
  readonly #branches: Branch<S, M>[] = [];
  readonly #cheapestFirst: Heap = new Heap();
  readonly #startChoices: Map<Key, number> = new Map();
  /** The branch that is being searched. */
  #id = 0;
  #search: BestFirst<S, Step<S, M>> | undefined;
  /** The first branch's search, which knows the partial way until there is a whole one. */
  #first: BestFirst<S, Step<S, M>> | undefined;
  readonly #earlier = { expanded: 0, generated: 0, stored: 0 };

  constructor(problem: GraphProblem<S, M>, options: KBestOptions<S, M>) {
    super(problem, options ?? {});
    const k = options?.k;
    if (!(k >= 1 && Math.floor(k) === k)) {
      throw new SearchError(
        "bad-option",
        { name: "k", value: k },
        `k is ${k}. Make it a whole number from 1.`,
      );
    }
    this.#k = k;
    this.#problem = withEveryMove(problem);
    for (const [choice, start] of this.starts.entries())
      this.#startChoices.set(keyOf(this.#problem, start), choice);
    const trunk = { steps: [], places: new Map(), costs: [] };
    this.#branches.push({ trunk, shared: 0, barred: [], floor: 0, allowance: Infinity });
    this.#first = this.#search = this.#searchOf(this.#branches[0]!);
  }

  advance(budget: Budget): Ending | undefined {
    const queue = this.#cheapestFirst;
    for (;;) {
      if (this.#search && !this.#searchOn(this.#search, budget)) return undefined;
      if (this.#found.length === this.#k) return { status: "solved" };
      if (!queue.size || !this.admits(queue.priority, 0)) return this.#ending();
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
    // Rounding noise can have put equal ways out of order.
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
    const before = branch.trunk.costs[branch.shared - 1] ?? 0;
    let isPutOff = false;
    const ending = search.advance({
      spend: () => {
        this.#tally(search);
        const floor = before + search.lowerBound;
        const isBehind = search.expanded >= branch.allowance && exceeds(floor, this.#cheapestFirst.priority);
        isPutOff = isBehind || exceeds(floor, this.maxCost);
        return !isPutOff && budget.spend();
      },
      isOverdue: () => budget.isOverdue?.() ?? false,
    });
    this.#tally(search);
    if (!ending && !isPutOff) return false;
    this.#search = undefined;
    Object.assign(this.#earlier, { expanded: this.expanded, generated: this.generated });
    if (ending?.status === "solved") {
      const { moves, states } = search.way();
      branch.rest = branch.shared ? moves : [this.#startAt(states![0]!), ...moves];
      this.#earlier.stored += moves.length;
    }
    const floor = before + (branch.rest ? search.bestCost : search.lowerBound);
    if (exceeds(floor, branch.floor)) branch.floor = floor;
    branch.allowance = 2 * search.expanded + 1;
    if (branch.rest || isPutOff) this.#enqueue(this.#id);
    return true;
  }

  #searchOf({ trunk, shared, barred }: Branch<S, M>): BestFirst<S, Step<S, M>> | undefined {
    const problem = this.#problem;
    const { heuristic, onExpand } = this;
    const starts = shared
      ? [trunk.steps[shared - 1]!.state]
      : this.starts.filter((start) => !barred.includes(this.#startAt(start).choice));
    if (!starts.length) return undefined;
    const branching: Problem<S, Step<S, M>> = {
      start: starts[0]!,
      isGoal: (state) => problem.isGoal(state),
      key: (state) => keyOf(problem, state),
      *successors(from, last): Generator<Successor<S, Step<S, M>>> {
        let choice = -1;
        for (const next of problem.successors(from)) {
          checkSuccessor(next);
          choice++;
          const { move, state, cost } = next;
          const isBarred = !last && shared > 0 && barred.includes(choice);
          if (isBarred || (shared > 1 && trunk.places.get(keyOf(problem, state))! < shared)) continue;
          yield { move: { choice, move, state, cost: cost ?? 1 }, state, cost };
        }
      },
      ...(problem.unitCost && { unitCost: true }),
    };
    const before = trunk.costs[shared - 1] ?? 0;
    const options: SearchOptions<S, Step<S, M>> = {
      heuristic,
      starts,
      states: true,
      onExpand:
        onExpand && ((seen) => onExpand({ ...seen, move: seen.move?.move, cost: before + seen.cost })),
    };
    return new BestFirst(branching, options, 1, heuristic.admissible ? 1 : 0);
  }

  /** Takes a branch's cheapest way, and splits its other ways by the step at which they leave that one. */
  #accept({ trunk: parent, shared, barred, floor }: Branch<S, M>, rest: Step<S, M>[]): void {
    const steps = parent.steps.slice(0, shared).concat(rest);
    const trunk: Trunk<S, M> = { steps, places: new Map(), costs: [] };
    for (const [place, { choice, state, cost }] of steps.entries()) {
      trunk.places.set(keyOf(this.#problem, state), place);
      trunk.costs.push((trunk.costs.at(-1) ?? 0) + cost);
      if (place < shared) continue;
      const branch = {
        trunk,
        shared: place,
        barred: place > shared ? [choice] : [...barred, choice],
        floor,
        allowance: 0,
      };
      this.#enqueue(this.#branches.push(branch) - 1);
    }
    this.#earlier.stored += shared;
    if (this.#found.push(trunk) > 1) return;
    this.#first = undefined;
    this.bestCost = this.lowerBound = trunk.costs.at(-1)!;
  }

  /** Of equals, a way that is found comes first, and then the branch with the least left to search. */
  #enqueue(id: number): void {
    const { floor, rest, shared } = this.#branches[id]!;
    this.#cheapestFirst.push(id, floor, rest ? -Infinity : -shared);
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
  return new KBest(problem, options);
}

/** Finds the `k` cheapest ways without loops. Always exact: only an admissible heuristic guides it. */
export function kBest<S, M = number>(
  problem: GraphProblem<S, M>,
  options: KBestOptions<S, M>,
): KBestResult<S, M> {
  return run(kBestSearch(problem, options));
}

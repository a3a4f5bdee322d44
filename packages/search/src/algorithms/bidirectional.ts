import { run } from "../drivers/run.js";
import { SearchError } from "../error.js";
import { BaseSearch } from "../internal/base-search.js";
import { keyOf } from "../internal/callbacks.js";
import { exceeds } from "../internal/costs.js";
import { Heap } from "../internal/heap.js";
import { TreeSearch } from "../internal/tree-search.js";
import type { Problem } from "../problem.js";
import type { SearchResult, Way } from "../result.js";
import type { Budget, Ending, Limits, Search, SearchOptions } from "../search.js";

/** Uniform-cost search from one end. It tells `onReach` of each state that it reaches, or reaches more cheaply. */
class Side<S, M> extends TreeSearch<S, M> {
  readonly frontier: Heap = new Heap();
  readonly #onReach: (state: S) => void;

  constructor(problem: Problem<S, M>, options: SearchOptions<S, M>, onReach: (state: S) => void) {
    super(problem, options, true);
    this.#onReach = onReach;
  }

  begin(states: readonly S[]): void {
    this.generated = states.length;
    for (const state of states) this.plant(state);
  }

  /** Expands one node. */
  advance(): undefined {
    const node = this.frontier.top;
    this.frontier.pop();
    this.expand(node);
    // A node that became cheaper left its dearer entry behind.
    while (this.frontier.size && this.isExpanded[this.frontier.top]) this.frontier.pop();
  }

  find(state: S): number | undefined {
    return this.nodes.get(keyOf(this.problem, state));
  }

  costOf(node: number): number {
    return this.costs[node]!;
  }

  /** The state at which the way to `node` begins. */
  origin(node: number): S {
    while (this.parents[node]! >= 0) node = this.parents[node]!;
    return this.states[node]!;
  }

  protected open(node: number): void {
    this.frontier.push(node, this.costs[node]!, 0);
    this.#onReach(this.states[node]!);
  }
}

class Bidirectional<S, M> extends BaseSearch<S, M> {
  readonly #forward: Side<S, M>;
  readonly #backward: Side<S, M>;
  /** The nodes where the best way so far passes from one side to the other. */
  #meeting: [forward: number, backward: number] | undefined;

  constructor(problem: Problem<S, M>, options: SearchOptions<S, M>) {
    super(options);
    const { goals, predecessors } = problem;
    if (!goals || !predecessors) {
      const missing = goals ? "predecessors" : "goals";
      throw new SearchError(
        "bad-problem",
        { missing },
        `Give the problem its ${missing}, to search from both ends.`,
      );
    }
    if (!goals.every((goal) => problem.isGoal(goal))) {
      throw new SearchError("bad-goal", {}, "One of the goals fails isGoal. List only goal states.");
    }
    const reversed: Problem<S, M> = {
      start: problem.start,
      isGoal: () => false,
      successors: (state) => predecessors.call(problem, state),
      key: (state) => keyOf(problem, state),
      ...(problem.unitCost && { unitCost: true }),
    };
    const { heuristic, onExpand } = options;
    this.#forward = new Side(problem, { heuristic, onExpand }, (state) => this.#meet(state));
    const backward: SearchOptions<S, M> = {
      onExpand: onExpand && ((expansion) => onExpand({ ...expansion, backward: true })),
    };
    this.#backward = new Side(reversed, backward, (state) => this.#meet(state));
    this.#forward.begin([problem.start]);
    this.#backward.begin(goals);
    this.prove(this.#forward.lowerBound);
  }

  advance(budget: Budget): Ending | undefined {
    const forward = this.#forward;
    const backward = this.#backward;
    for (;;) {
      this.expanded = forward.expanded + backward.expanded;
      this.generated = forward.generated + backward.generated;
      this.stored = forward.stored + backward.stored;
      // A way that the sides have not yet met on must cross both frontiers.
      const unseen = forward.frontier.priority + backward.frontier.priority;
      this.prove(Math.min(unseen, this.leastDropped, this.bestCost));
      if (this.#meeting && !exceeds(this.bestCost, this.lowerBound)) return { status: "solved" };
      if (!this.#meeting && !this.admits(unseen, 0)) return this.exhausted();
      if (!budget.spend()) return undefined;
      (forward.frontier.size <= backward.frontier.size ? forward : backward).advance();
    }
  }

  way(): Way<S, M> {
    if (!this.#meeting) return this.#forward.way();
    const [forward, backward] = this.#meeting;
    const moves = this.#forward.way(forward).moves.concat(this.#backward.way(backward).moves.reverse());
    return { moves, state: this.#backward.origin(backward) };
  }

  #meet(state: S): void {
    const forward = this.#forward.find(state);
    const backward = forward === undefined ? undefined : this.#backward.find(state);
    if (forward === undefined || backward === undefined) return;
    const cost = this.#forward.costOf(forward) + this.#backward.costOf(backward);
    if (cost >= this.bestCost || !this.admits(cost, 0)) return;
    this.bestCost = cost;
    this.#meeting = [forward, backward];
  }
}

export function bidirectionalSearch<S, M>(
  problem: Problem<S, M>,
  options: SearchOptions<S, M> = {},
): Search<S, M> {
  return new Bidirectional(problem, options);
}

/** Uniform-cost search from both ends, for a problem with `goals` and `predecessors`. Always exact. */
export function bidirectional<S, M>(
  problem: Problem<S, M>,
  options?: SearchOptions<S, M> & Limits,
): SearchResult<S, M> {
  return run(bidirectionalSearch(problem, options), options);
}

import { run } from "../drivers/run.js";
import { SearchError } from "../error.js";
import { BaseSearch } from "../internal/base-search.js";
import { keyOf } from "../internal/callbacks.js";
import { exceeds } from "../internal/costs.js";
import type { Heap } from "../internal/heap.js";
import { TreeSearch } from "../internal/tree-search.js";
import type { GraphProblem, Problem } from "../problem.js";
import type { SearchResult, Way } from "../result.js";
import type { Budget, Ending, Search, SearchOptions } from "../search.js";

/** What `bidirectional` takes beyond the common options. */
export interface NearestOptions {
  /**
   * Goes on from the start once the goals prove to be walled off, so that `nearest` is the nearest of all states, as
   * it is for the other algorithms. Defaults to false: the nearest of those seen by then.
   */
  nearest?: boolean | undefined;
}

/** Uniform-cost search from one end. It tells `onReach` of each state that it reaches, or reaches more cheaply. */
class Side<S, M> extends TreeSearch<S, M> {
  readonly frontier: Heap = this.tree.frontier;
  readonly #onReach: (state: S) => void;

  constructor(problem: GraphProblem<S, M>, options: SearchOptions<S, M>, onReach: (state: S) => void) {
    super(problem, options, true);
    this.#onReach = onReach;
  }

  begin(): void {
    this.plant();
  }

  /** Expands one node, unless the time runs out on the way. */
  advance(budget: Budget): undefined {
    const node = this.frontier.top;
    this.frontier.pop();
    this.expand(node, budget);
  }

  find(state: S): number | undefined {
    return this.nodes.get(keyOf(this.problem as Problem<S, M>, state));
  }

  costOf(node: number): number {
    return this.tree.costs[node]!;
  }

  open(node: number): void {
    this.frontier.push(node, this.tree.costs[node]!, 0);
    this.#onReach(this.tree.states.get(node));
  }
}

class Bidirectional<S, M> extends BaseSearch<S, M> {
  readonly #forward: Side<S, M>;
  readonly #backward: Side<S, M>;
  readonly #seeksNearest: boolean;
  /** The nodes where the best way so far passes from one side to the other. */
  #meeting: [forward: number, backward: number] | undefined;

  constructor(problem: GraphProblem<S, M>, options: SearchOptions<S, M> & NearestOptions) {
    super(problem, options);
    this.#seeksNearest = options.nearest === true;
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
      key: (state) => keyOf(problem as Problem<S, M>, state),
      ...(problem.unitCost && { unitCost: true }),
    };
    const { heuristic, onExpand, starts, workspace } = options;
    this.#forward = new Side(problem, { heuristic, onExpand, starts, workspace, states: true }, (state) =>
      this.#meet(state),
    );
    const backward: SearchOptions<S, M> = {
      starts: goals.length ? goals : undefined,
      states: true,
      onExpand: onExpand && ((expansion) => onExpand({ ...expansion, backward: true })),
    };
    this.#backward = new Side(reversed, backward, (state) => this.#meet(state));
    this.#forward.begin();
    if (goals.length) this.#backward.begin();
    this.prove(this.#forward.lowerBound);
  }

  advance(budget: Budget): Ending | undefined {
    const forward = this.#forward;
    const backward = this.#backward;
    for (;;) {
      this.expanded = forward.expanded + backward.expanded;
      this.generated = forward.generated + backward.generated;
      this.stored = forward.stored + backward.stored;
      if (this.expanded > 0 && budget.isOverdue?.()) return undefined;
      // A way that the sides have not yet met on must cross both frontiers.
      const unseen = forward.frontier.priority + backward.frontier.priority;
      this.prove(Math.min(unseen, this.leastDropped, this.bestCost));
      if (this.#meeting && !exceeds(this.bestCost, this.lowerBound)) return { status: "solved" };
      const isOver = !this.#meeting && !this.admits(unseen, 0);
      const goesOn = this.#seeksNearest && forward.frontier.size > 0 && this.leastDropped === Infinity;
      if (isOver && !goesOn) return this.exhausted();
      if (!budget.spend()) return undefined;
      (isOver || forward.frontier.size <= backward.frontier.size ? forward : backward).advance(budget);
    }
  }

  way(): Way<S, M> {
    const { moves, states } = this.#forward.way(this.#meeting?.[0]);
    if (!this.#meeting) return this.wayOf(moves, states!);
    const rest = this.#backward.way(this.#meeting[1]);
    return this.wayOf(
      moves.concat(rest.moves.reverse()),
      states!.slice(0, -1).concat(rest.states!.reverse()),
    );
  }

  dispose(): void {
    this.#forward.dispose();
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

export function bidirectionalSearch<S, M = number>(
  problem: GraphProblem<S, M>,
  options: SearchOptions<S, M> & NearestOptions = {},
): Search<S, M> {
  return new Bidirectional(problem, options);
}

/** Uniform-cost search from both ends, for a problem with `goals` and `predecessors`. Always exact. */
export function bidirectional<S, M = number>(
  problem: GraphProblem<S, M>,
  options?: SearchOptions<S, M> & NearestOptions,
): SearchResult<S, M> {
  return run(bidirectionalSearch(problem, options));
}

import { run } from "../drivers/run.js";
import { SearchError } from "../error.js";
import { type AllOptions, BaseSearch, type Resumable } from "../internal/base-search.js";
import { checkSuccessors, keyOf, missingMember, stepCostOf } from "../internal/checks.js";
import { exceeds } from "../internal/costs.js";
import { typedOption } from "../internal/options.js";
import { toOrdinary } from "../internal/ordinary.js";
import type { GraphProblem, Key, Problem } from "../problem.js";
import type { SearchResult, Way } from "../result.js";
import type { AlgorithmOptions, SearchOptions } from "../search.js";
import { BestFirst } from "./astar.js";

/** Uniform-cost search from one end. It tells `onReach` of each state that it reaches, or reaches more cheaply. */
class Side<S, M> extends BestFirst<S, M> {
  readonly #onReach: (state: S) => void;

  constructor(problem: GraphProblem<S, M>, options: SearchOptions<S, M>, onReach: (state: S) => void) {
    super(problem, options, "ucs");
    this.#onReach = onReach;
  }

  protected override open(node: number, cost: number): void {
    this.tree.frontier.push(node, cost);
    this.#onReach(this.tree.states.get(node));
  }
}

export class Bidirectional<S, M> extends BaseSearch<S, M> {
  readonly defaultMaxStored: number | undefined;
  readonly #ordinary: Problem<S, M>;
  readonly #goals: readonly S[];
  readonly #goalKeys: Set<Key>;
  readonly #forward: Side<S, M>;
  readonly #backward: Side<S, M>;
  readonly #seeksNearest: boolean;
  /** The nodes where the best path so far passes from one side to the other. */
  #meeting: [forward: number, backward: number] | undefined;

  constructor(problem: GraphProblem<S, M>, options: AllOptions<S, M> = {}) {
    super(problem, options);
    this.#seeksNearest = typedOption("nearest", options.nearest, "boolean") ?? false;
    const { goals, predecessors } = problem;
    if (!Array.isArray(goals))
      throw missingMember("goals", "an array of its goals, to search from both ends");
    if (typeof predecessors !== "function")
      throw missingMember("predecessors", "its predecessors, to search from both ends");
    if (!goals.every((goal) => this.isGoal(goal)))
      throw new SearchError("bad-goal", {}, "One of the goals fails isGoal. List only goal states.");
    const ordinary = toOrdinary(problem);
    this.#ordinary = ordinary;
    this.#goals = [...goals];
    this.#goalKeys = new Set(goals.map((goal) => keyOf(ordinary, goal)));
    const reversed: Problem<S, M> = {
      start: this.starts[0]!,
      isGoal: () => false,
      successors: (state) => predecessors.call(problem, state),
      ...(ordinary.key && { key: (state) => keyOf(ordinary, state) }),
      ...(problem.unitCost && { unitCost: true }),
    };
    const { heuristic, onExpand, starts, workspace } = options;
    const backward: SearchOptions<S, M> = {
      states: true,
      onExpand: onExpand && ((expansion) => onExpand({ ...expansion, backward: true })),
    };
    const meet = (state: S): void => this.#meet(state);
    this.#forward = new Side(problem, { heuristic, onExpand, starts, workspace, states: true }, meet);
    this.#backward = new Side(reversed, backward, meet);
    this.defaultMaxStored = this.#forward.defaultMaxStored;
  }

  protected *search(): Resumable {
    const ahead = this.#forward.tree.frontier;
    const behind = this.#backward.tree.frontier;
    this.#forward.addStarts();
    this.#forward.proveLeastOpen();
    this.#backward.addStarts(this.#goals);
    this.prove(this.#forward.lowerBound);
    this.#tally();
    for (;;) {
      // A path that the sides have not yet met on must cross both frontiers.
      const unseen = ahead.priority + behind.priority;
      this.prove(Math.min(unseen, this.leastDropped, this.bestCost));
      if (this.#meeting && !exceeds(this.bestCost, Math.max(unseen, this.lowerBound))) {
        this.#checkBackwardHalf(this.#meeting[1]);
        return this.solved(this.bestCost);
      }
      const isOver = !this.#meeting && !this.accepts(unseen, 0);
      const goesOn = this.#seeksNearest && ahead.size > 0 && this.leastDropped === Infinity;
      if (isOver && !goesOn) return this.exhausted();
      while (!this.budget.spend()) yield;
      const side = isOver || ahead.size <= behind.size ? this.#forward : this.#backward;
      const node = side.tree.frontier.top;
      side.tree.frontier.pop();
      while (!side.expand(node, this.budget)) {
        this.#tally();
        yield;
      }
      this.#tally();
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

  override dispose(): void {
    super.dispose();
    this.#forward.dispose();
    this.#backward.dispose();
  }

  #tally(): void {
    this.expanded = this.#forward.expanded + this.#backward.expanded;
    this.generated = this.#forward.generated + this.#backward.generated;
    this.stored = this.#forward.stored + this.#backward.stored;
    this.leastUnprovedDeadEnd = this.#forward.leastUnprovedDeadEnd;
  }

  #meet(state: S): void {
    if (this.isGoal(state) && !this.#goalKeys.has(keyOf(this.#ordinary, state))) {
      const message = "isGoal accepts a state that is not among the goals. List every goal state.";
      throw new SearchError("bad-goal", { state }, message);
    }
    const forward = this.#forward.nodeOf(state);
    const backward = forward < 0 ? -1 : this.#backward.nodeOf(state);
    if (backward < 0) return;
    const cost = this.#forward.tree.costs.get(forward) + this.#backward.tree.costs.get(backward);
    if (cost >= this.bestCost || !this.accepts(cost, 0)) return;
    this.bestCost = cost;
    this.#meeting = [forward, backward];
  }

  /** Refuses a path that only `predecessors` knows of, as happens when `successors` stands in for it. */
  #checkBackwardHalf(meeting: number): void {
    const problem = this.#ordinary;
    const { tree } = this.#backward;
    for (const node of tree.pathTo(meeting).slice(1)) {
      const next = tree.parents.get(node);
      const state = tree.states.get(node);
      const key = keyOf(problem, tree.states.get(next));
      const isMove = [...checkSuccessors(problem.successors(state))].some(
        (successor) =>
          !exceeds(tree.costs.get(next) + stepCostOf(successor, problem.unitCost), tree.costs.get(node)) &&
          keyOf(problem, successor.state) === key,
      );
      if (isMove) continue;
      const message =
        "predecessors gives a move that successors lacks, or has at a higher cost. Make them agree.";
      throw new SearchError("bad-successor", { state }, message);
    }
  }
}

/**
 * Uniform-cost search from both ends, for a problem with `goals` and `predecessors`. It finds the cheapest path and
 * proves it, and needs no heuristic.
 */
export function bidirectional<S, M = number>(
  problem: GraphProblem<S, M>,
  options?: SearchOptions<S, M> & Pick<AlgorithmOptions, "nearest">,
): SearchResult<S, M> {
  return run(new Bidirectional(problem, options));
}

import { run } from "../drivers/run.js";
import { SearchError } from "../error.js";
import { BaseSearch } from "../internal/base-search.js";
import {
  checkArguments,
  checkGoal,
  checkSuccessors,
  keyOf,
  missingMember,
  stepCostOf,
} from "../internal/checks.js";
import { exceeds } from "../internal/costs.js";
import { typedOption } from "../internal/options.js";
import { toOrdinary } from "../internal/ordinary.js";
import type { GraphProblem, Key, Problem } from "../problem.js";
import type { SearchResult, Way } from "../result.js";
import type { AlgorithmOptions, Budget, Ending, Search, SearchOptions } from "../search.js";
import { BestFirst } from "./astar.js";

/** Uniform-cost search from one end. It tells `onReach` of each state that it reaches, or reaches more cheaply. */
class Side<S, M> extends BestFirst<S, M> {
  readonly #onReach: (state: S) => void;

  constructor(problem: GraphProblem<S, M>, options: SearchOptions<S, M>, onReach: (state: S) => void) {
    super(problem, options, 1, 0);
    this.#onReach = onReach;
  }

  expandNext(budget: Budget): boolean {
    const { frontier } = this.tree;
    const node = frontier.top;
    frontier.pop();
    return this.expand(node, this.tree.costOf(node), budget);
  }

  protected override open(node: number, cost: number): void {
    this.tree.frontier.push(node, cost, 0);
    this.#onReach(this.tree.states.get(node));
  }
}

class Bidirectional<S, M> extends BaseSearch<S, M> {
  readonly defaultMaxStored: number | undefined;
  readonly #problem: Problem<S, M>;
  readonly #goalKeys: Set<Key>;
  readonly #forward: Side<S, M>;
  readonly #backward: Side<S, M>;
  readonly #seeksNearest: boolean;
  /** The nodes where the best path so far passes from one side to the other. */
  #meeting: [forward: number, backward: number] | undefined;

  constructor(problem: GraphProblem<S, M>, options: SearchOptions<S, M> & Pick<AlgorithmOptions, "nearest">) {
    super(problem, options);
    this.#seeksNearest = typedOption("nearest", options.nearest, "boolean") ?? false;
    const { goals, predecessors } = problem;
    if (!Array.isArray(goals))
      throw missingMember("goals", "an array of its goals, to search from both ends");
    if (typeof predecessors !== "function")
      throw missingMember("predecessors", "its predecessors, to search from both ends");
    if (!goals.every((goal) => checkGoal(problem.isGoal(goal))))
      throw new SearchError("bad-goal", {}, "One of the goals fails isGoal. List only goal states.");
    const ordinary = toOrdinary(problem);
    this.#problem = ordinary;
    this.#goalKeys = new Set(goals.map((goal) => keyOf(ordinary, goal)));
    const reversed: Problem<S, M> = {
      start: problem.start,
      isGoal: () => false,
      successors: (state) => predecessors.call(problem, state),
      ...(ordinary.key && { key: (state) => keyOf(ordinary, state) }),
      ...(problem.unitCost && { unitCost: true }),
    };
    const { heuristic, onExpand, starts, workspace } = options;
    const backward: SearchOptions<S, M> = {
      starts: goals,
      states: true,
      onExpand: onExpand && ((expansion) => onExpand({ ...expansion, backward: true })),
    };
    const meet = (state: S): void => this.#meet(state);
    this.#forward = new Side(problem, { heuristic, onExpand, starts, workspace, states: true }, meet);
    this.#backward = new Side(reversed, backward, meet);
    this.defaultMaxStored = this.#forward.defaultMaxStored;
    this.#forward.addStartNodes();
    this.#backward.addStartNodes();
    this.prove(this.#forward.lowerBound);
  }

  advance(budget: Budget): Ending | undefined {
    const forward = this.#forward;
    const backward = this.#backward;
    const ahead = forward.tree.frontier;
    const behind = backward.tree.frontier;
    let isWhole = forward.finishExpansion(budget) && backward.finishExpansion(budget);
    for (;;) {
      this.expanded = forward.expanded + backward.expanded;
      this.generated = forward.generated + backward.generated;
      this.stored = forward.stored + backward.stored;
      this.leastUnprovedDeadEnd = forward.leastUnprovedDeadEnd;
      if (!isWhole) return undefined;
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
      if (!budget.spend()) return undefined;
      isWhole = (isOver || ahead.size <= behind.size ? forward : backward).expandNext(budget);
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
    this.#backward.dispose();
  }

  #meet(state: S): void {
    if (checkGoal(this.#problem.isGoal(state)) && !this.#goalKeys.has(keyOf(this.#problem, state))) {
      const message = "isGoal accepts a state that is not among the goals. List every goal state.";
      throw new SearchError("bad-goal", { state }, message);
    }
    const forward = this.#forward.nodeOf(state);
    const backward = forward < 0 ? -1 : this.#backward.nodeOf(state);
    if (backward < 0) return;
    const cost = this.#forward.tree.costOf(forward) + this.#backward.tree.costOf(backward);
    if (cost >= this.bestCost || !this.accepts(cost, 0)) return;
    this.bestCost = cost;
    this.#meeting = [forward, backward];
  }

  /** Refuses a path that only `predecessors` knows of, as happens when `successors` stands in for it. */
  #checkBackwardHalf(meeting: number): void {
    const problem = this.#problem;
    const { tree } = this.#backward;
    for (const node of tree.pathTo(meeting).slice(1)) {
      const next = tree.parentOf(node);
      const state = tree.states.get(node);
      const key = keyOf(problem, tree.states.get(next));
      const isMove = [...checkSuccessors(problem.successors(state))].some(
        (successor) =>
          !exceeds(tree.costOf(next) + stepCostOf(successor, problem.unitCost), tree.costOf(node)) &&
          keyOf(problem, successor.state) === key,
      );
      if (isMove) continue;
      const message =
        "predecessors gives a move that successors lacks, or has at a higher cost. Make them agree.";
      throw new SearchError("bad-successor", { state }, message);
    }
  }
}

export function bidirectionalSearch<S, M = number>(
  problem: GraphProblem<S, M>,
  options: SearchOptions<S, M> & Pick<AlgorithmOptions, "nearest"> = {},
): Search<S, M> {
  checkArguments(problem, options);
  return new Bidirectional(problem, options);
}

/**
 * Uniform-cost search from both ends, for a problem with `goals` and `predecessors`. It finds the cheapest path and
 * proves it, and needs no heuristic.
 */
export function bidirectional<S, M = number>(
  problem: GraphProblem<S, M>,
  options?: SearchOptions<S, M> & Pick<AlgorithmOptions, "nearest">,
): SearchResult<S, M> {
  return run(bidirectionalSearch(problem, options));
}

import {
  checkArguments,
  checkGoal,
  checkSuccessors,
  estimateOf,
  keyOf,
  stepCostOf,
} from "../internal/checks.js";
import { exceeds } from "../internal/costs.js";
import { KeyMap } from "../internal/node-index.js";
import { checkOptions, numberOption } from "../internal/options.js";
import { toOrdinary } from "../internal/ordinary.js";
import type { DeclaredHeuristic, GraphProblem, Heuristic, Problem } from "../problem.js";
import { required } from "./combine.js";
import { DenseCosts } from "./cost-table.js";
import { fillCostsToGoal } from "./costs-to-goal.js";

/** What `checkHeuristic` found. Each counterexample is one nearest to the start, or `null` if none was found. */
export interface HeuristicCheck<S, M> {
  /** Against admissibility: a state whose `estimate` exceeds the `cost` of a path from it to a goal. */
  overestimate: { state: S; estimate: number; cost: number } | null;
  /** Against consistency: a move along which the estimate falls by more than the move's `cost`. */
  inconsistency: { state: S; estimate: number; move: M; cost: number; next: S; nextEstimate: number } | null;
  /** Whether every state that the start can reach was explored. Only then is a `null` a proof. */
  complete: boolean;
  /** The states that were looked at. */
  states: number;
}

interface Node<S> {
  index: number;
  state: S;
  estimate: number;
  before: { state: Node<S>; cost: number }[];
}

/**
 * Explores a small problem, and looks for a counterexample to the heuristic's admissibility and to its consistency.
 *
 * @example
 * ```ts
 * import { checkHeuristic } from "@puzzles/search";
 *
 * // Up four stairs, one or two at a time. Counting the stairs overestimates the moves.
 * const stairs = {
 *   start: 0,
 *   isGoal: (n: number) => n === 4,
 *   successors: (n: number) => [1, 2].filter((by) => n + by <= 4).map((move) => ({ move, state: n + move })),
 * };
 * console.log(checkHeuristic(stairs, (n) => 4 - n).overestimate); // => { state: 0, estimate: 4, cost: 2 }
 * ```
 */
export function checkHeuristic<S, M>(
  problem: GraphProblem<S, M>,
  heuristic: Heuristic<S>,
  options: {
    /** The number of states at which the exploring stops. Defaults to 200,000. */
    maxStored?: number | undefined;
  } = {},
): HeuristicCheck<S, M> {
  checkArguments(problem, {});
  checkOptions(options, ["maxStored"]);
  const maxStored = numberOption("maxStored", options.maxStored, 200_000);
  const { nodes, inconsistency, complete } = explore(toOrdinary(problem), required(heuristic), maxStored);
  // Paths within the explored part are real paths, so an estimate above one is too high even if the part is not all.
  const costs = new DenseCosts(nodes.length);
  const goals = nodes.filter((node) => checkGoal(problem.isGoal(node.state)));
  fillCostsToGoal({ goals, predecessors: (node) => node.before, key: (node) => node.index }, costs, Infinity);
  const over = nodes.find((node) => exceeds(node.estimate, costs.get(node.index)));
  const overestimate = over
    ? { state: over.state, estimate: over.estimate, cost: costs.get(over.index) }
    : null;
  return { overestimate, inconsistency, complete, states: nodes.length };
}

function explore<S, M>(
  problem: Problem<S, M>,
  heuristic: DeclaredHeuristic<S>,
  maxStored: number,
): { nodes: Node<S>[] } & Pick<HeuristicCheck<S, M>, "inconsistency" | "complete"> {
  const nodes: Node<S>[] = [];
  const byKey = new KeyMap<Node<S>>();
  let inconsistency: HeuristicCheck<S, M>["inconsistency"] = null;

  function nodeOf(state: S): Node<S> {
    const key = keyOf(problem, state);
    let node = byKey.get(key);
    if (!node) {
      node = { index: nodes.length, state, estimate: estimateOf(heuristic, state), before: [] };
      byKey.set(key, node);
      nodes.push(node);
    }
    return node;
  }

  nodeOf(problem.start);
  for (const node of nodes) {
    if (nodes.length > maxStored) return { nodes, inconsistency, complete: false };
    const { state, estimate } = node;
    for (const successor of checkSuccessors(problem.successors(state))) {
      const cost = stepCostOf(successor, problem.unitCost);
      const next = nodeOf(successor.state);
      next.before.push({ state: node, cost });
      // The tolerance is a fraction, so it must shrink a positive side and never a negative one.
      const shift = Math.min(estimate, next.estimate, 0);
      if (inconsistency || !exceeds(estimate - shift, cost + next.estimate - shift)) continue;
      inconsistency = {
        state,
        estimate,
        move: successor.move,
        cost,
        next: next.state,
        nextEstimate: next.estimate,
      };
    }
  }
  return { nodes, inconsistency, complete: true };
}

import { checkSuccessors, keyOf, stepCostOf } from "../internal/checks.js";
import { Heap } from "../internal/heap.js";
import type { Key } from "../problem.js";
import { type CostTable, DenseCosts } from "./cost-table.js";

/** A state space, seen from its goals. */
export interface BackwardSpace<A> {
  /** Every goal state. */
  goals: Iterable<A>;
  /** Each state with a move that leads to `state`, and that move's cost, which defaults to 1. */
  predecessors(state: A): Iterable<{ state: A; cost?: number | undefined }>;
  /** Needed unless the states are primitives. */
  key?(state: A): Key;
}

/** A group of no more states than this is not worth sorting. */
const FEW_STATES = 1000;

/**
 * Fills `table` with each state's cost to the nearest goal, by Dijkstra's algorithm, until it outgrows `maxStored`.
 * Entries below `radius` are exact, and every other state costs at least `radius`.
 */
export function fillCostsToGoal<A>(
  space: BackwardSpace<A>,
  table: CostTable,
  maxStored: number,
): { stored: number; radius: number } {
  // Most spaces have few distinct costs, so the states wait in groups of equal cost, and the heap holds only those.
  const groups = new Map<number, A[]>();
  const costs = new Heap();
  let groupCount = 0;
  const statesAreIndexes = table instanceof DenseCosts && !space.key;
  let stored = 0;

  function reach(state: A, cost: number): void {
    const key = keyOf(space, state);
    const known = table.get(key);
    if (cost >= known) return;
    if (known === Infinity) stored++;
    table.set(key, cost);
    const group = groups.get(cost);
    if (group) {
      group.push(state);
    } else {
      groups.set(cost, [state]);
      costs.push(groupCount++, cost);
    }
  }

  for (const goal of space.goals) reach(goal, 0);
  while (costs.size) {
    const radius = costs.priority;
    const group = groups.get(radius)!;
    groups.delete(radius);
    costs.pop();
    for (const state of statesAreIndexes && group.length > FEW_STATES ? inOrder(group) : group) {
      if (stored > maxStored) return { stored, radius };
      if (table.get(keyOf(space, state)) < radius) continue;
      for (const before of checkSuccessors(space.predecessors(state))) {
        const cost = radius + stepCostOf(before, false);
        reach(before.state, cost);
      }
    }
  }
  return { stored, radius: Infinity };
}

/** Most of the time goes on waiting for the table's memory, and states that lie close have predecessors that do. */
function inOrder<A>(indexes: A[]): Iterable<A> {
  return new Uint32Array(indexes as number[]).sort() as Iterable<A>;
}

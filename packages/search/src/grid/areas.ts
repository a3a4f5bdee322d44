import { exceeds } from "../internal/costs.js";
import { Heap } from "../internal/heap.js";
import { explore } from "../questions/explore.js";
import { readCell } from "./input.js";
import type { StepOptions } from "./path-search.js";
import type { Cell } from "./steps.js";
import type { Terrain } from "./terrain.js";

/** The cheapest paths from every cell to the goals, on the map as it was when the field was made. */
export interface FlowField {
  /** The cost of the cheapest path from a cell to a goal, or `Infinity` if there is none. */
  costFrom(cell: Cell): number;
  /** The next cell of that path. It is `undefined` at a goal, and where there is no path. */
  next(cell: Cell): Cell | undefined;
}

/** The cells that a unit can reach. Iterating gives each with its cost, cheapest first, from the start on. */
export interface Reachable extends Iterable<Cell & { cost: number }> {
  /** How many cells they are, with the start. */
  readonly size: number;
  /** The cost of the cheapest path to a cell, or `Infinity` if it is out of range. */
  costTo(cell: Cell): number;
  /** The cells of that path, from the start to `cell`, or `undefined` if it is out of range. */
  pathTo(cell: Cell): Cell[] | undefined;
}

/** Dijkstra's algorithm from the goals, against the direction of the steps, since a step costs what its end does. */
export function flowField(
  terrain: Terrain,
  goals: readonly number[],
  { canStep, maxCost = Infinity }: StepOptions,
): FlowField {
  const costs = new Float64Array(terrain.costs.length).fill(Infinity);
  const nextCells = new Int32Array(terrain.costs.length).fill(-1);
  const frontier = new Heap();
  for (const goal of goals) {
    costs[goal] = 0;
    frontier.push(goal, 0);
  }
  let cell = 0;
  const relax = (from: number, stepCost: number): void => {
    const cost = costs[cell]! + stepCost;
    if (cost >= costs[from]! || exceeds(cost, maxCost)) return;
    costs[from] = cost;
    nextCells[from] = cell;
    frontier.push(from, cost);
  };
  while (frontier.size) {
    cell = frontier.top;
    frontier.pop();
    terrain.visitStepsInto(cell, relax, canStep);
  }
  return fieldOf(terrain, costs, nextCells);
}

/** Apart from `flowField`, so that a field does not keep the frontier's memory. */
function fieldOf(terrain: Terrain, costs: Float64Array, nextCells: Int32Array): FlowField {
  return {
    costFrom: (cell) => costs[readCell(terrain, cell)]!,
    next(cell) {
      const next = nextCells[readCell(terrain, cell)]!;
      return next < 0 ? undefined : terrain.cellAt(next);
    },
  };
}

export function reachable(terrain: Terrain, start: number, { canStep, maxCost }: StepOptions): Reachable {
  const reached = explore<number>(
    {
      size: terrain.costs.length,
      start,
      visitSuccessors: (cell, visit) => terrain.visitStepsFrom(cell, visit, canStep),
    },
    { maxCost, states: true },
  );
  return {
    size: reached.size,
    costTo: (cell) => reached.costOf(readCell(terrain, cell)),
    pathTo: (cell) => reached.wayTo(readCell(terrain, cell))?.states?.map((state) => terrain.cellAt(state)),
    *[Symbol.iterator]() {
      for (const { state, cost } of reached) yield { ...terrain.cellAt(state), cost };
    },
  };
}

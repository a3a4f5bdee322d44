import { run } from "../drivers/run.js";
import { badOption, checkOptions, LIMIT_NAMES, numberOption, typedOption } from "../internal/options.js";
import type { DeclaredHeuristic, NumberedProblem, Successor } from "../problem.js";
import type { Search } from "../search.js";
import { type FlowField, flowField, type Reachable, reachable } from "./areas.js";
import { Goals } from "./goals.js";
import { type Costs, readCell, readCost, readGoals, readMap, readPath } from "./input.js";
import { Jumps } from "./jumps.js";
import { hasLineOfSight, smoothPath } from "./lines.js";
import { Nodes } from "./nodes.js";
import {
  type GridParts,
  type PathOptions,
  type PathResult,
  PathSearch,
  type StepOptions,
} from "./path-search.js";
import { type Cell, type Diagonals, OPEN_SIDES } from "./steps.js";
import { Terrain } from "./terrain.js";

/** What `createGrid` takes: `costs` as rows, or a `width` and a `height`. */
export interface GridOptions {
  /**
   * The cost of entering each cell, or 0 for a wall. Give rows, so that `costs[y][x]` is a cell, or one flat list, row
   * by row. It is copied. Defaults to 1 everywhere.
   */
  costs?: Costs | undefined;
  /** The number of columns. Defaults to the length of the rows. */
  width?: number | undefined;
  /** The number of rows. Defaults to that of `costs`. */
  height?: number | undefined;
  /** When a diagonal step is allowed. It costs √2 times its cell. Defaults to `"never"`. */
  diagonals?: Diagonals | undefined;
}

/**
 * A map of cells, whose costs may change between queries. A unit that stands in a wall can leave it, but none can enter
 * one. A cell off the map throws the code `off-grid`.
 */
export interface Grid {
  readonly width: number;
  readonly height: number;
  /**
   * The cheapest path to a goal, or to the cheapest of several, cell by cell.
   *
   * @example
   * ```ts
   * import { createGrid } from "@puzzles/search/grid";
   *
   * const grid = createGrid({ costs: [[1, 9, 1, 1, 1, 1]] });
   * const exits = [{ x: 0, y: 0 }, { x: 5, y: 0 }];
   * const result = grid.findPath({ x: 2, y: 0 }, exits);
   * if (result.status === "solved") console.log(result.state, result.cost); // => { x: 5, y: 0 } 3
   * ```
   */
  findPath(from: Cell, to: Cell | Iterable<Cell>, options?: PathOptions): PathResult;
  /**
   * The same query as a search that has not begun, for `createStepper` or `runAsync` to spread over frames. If a cost
   * changes meanwhile, it begins again, so its result always holds for the map as it is then.
   *
   * @example
   * ```ts
   * import { createStepper } from "@puzzles/search";
   * import { createGrid } from "@puzzles/search/grid";
   *
   * const grid = createGrid({ width: 500, height: 500 });
   * const stepper = createStepper(grid.search({ x: 0, y: 0 }, { x: 499, y: 499 }));
   * let result = stepper.step({ ms: 2 });
   * while (!result) result = stepper.step({ ms: 2 }); // In a game, take one step in each frame.
   * if (result.status === "solved") console.log(result.cost); // => 998
   * ```
   */
  search(from: Cell, to: Cell | Iterable<Cell>, options?: PathOptions): Search<Cell, Cell, PathResult>;
  /**
   * The cheapest paths from every cell to the goals, for many units that go to the same place.
   *
   * @example
   * ```ts
   * import { createGrid } from "@puzzles/search/grid";
   *
   * const field = createGrid({ costs: [[1, 2, 9]] }).flowField({ x: 2, y: 0 });
   * console.log(field.costFrom({ x: 0, y: 0 })); // => 11
   * console.log(field.next({ x: 0, y: 0 })); // => { x: 1, y: 0 }
   * ```
   */
  flowField(goals: Cell | Iterable<Cell>, options?: StepOptions): FlowField;
  /**
   * The cells that a unit can reach for at most `maxCost`, and the paths to them.
   *
   * @example
   * ```ts
   * import { createGrid } from "@puzzles/search/grid";
   *
   * const range = createGrid({ costs: [[1, 2, 1, 1]] }).reachable({ x: 0, y: 0 }, { maxCost: 3 });
   * console.log([...range].map(({ cost }) => cost)); // => [ 0, 2, 3 ]
   * console.log(range.pathTo({ x: 1, y: 0 })); // => [ { x: 0, y: 0 }, { x: 1, y: 0 } ]
   * ```
   */
  reachable(from: Cell, options?: StepOptions): Reachable;
  /**
   * Whether the straight line between the centres of two cells crosses only open cells, those two included. Where it
   * runs exactly through a corner, the rule for diagonal steps decides, and `"never"` counts as `"clear"`.
   *
   * @example
   * ```ts
   * import { createGrid } from "@puzzles/search/grid";
   *
   * const grid = createGrid({ costs: [[1, 1, 1], [1, 0, 1]] });
   * console.log(grid.hasLineOfSight({ x: 0, y: 0 }, { x: 2, y: 0 })); // => true
   * console.log(grid.hasLineOfSight({ x: 0, y: 1 }, { x: 2, y: 1 })); // => false
   * ```
   */
  hasLineOfSight(from: Cell, to: Cell): boolean;
  /**
   * Fewer waypoints with the same ends, for a unit that moves at any angle. Each sees the next. No straight leg costs
   * more than the part of the path that it replaces, or leaves that part for dearer ground. A leg's cost is the sum of
   * each cell's cost times the length within it. A path that a wall blocks throws the code `bad-path`.
   *
   * @example
   * ```ts
   * import { createGrid } from "@puzzles/search/grid";
   *
   * const grid = createGrid({ width: 8, height: 4 });
   * const result = grid.findPath({ x: 0, y: 0 }, { x: 7, y: 3 });
   * if (result.status === "solved") {
   *   console.log(grid.smoothPath(result.states)); // => [ { x: 0, y: 0 }, { x: 7, y: 3 } ]
   * }
   * ```
   */
  smoothPath(cells: Iterable<Cell>, options?: Pick<StepOptions, "canStep">): Cell[];
  /** The cost of entering a cell, or 0 for a wall. */
  getCost(cell: Cell): number;
  /** Changes the cost of entering a cell. 0 makes it a wall. */
  setCost(cell: Cell, cost: number): void;
  /**
   * The map as a problem for any other algorithm, a step at a time. States and moves are cells, as `y * width + x`.
   * Without `to`, no cell is a goal, which suits `explore`.
   */
  problem(from: Cell, to?: Cell | Iterable<Cell>): NumberedProblem;
  /** The admissible estimate for such a problem. It follows the changes of `setCost`. */
  heuristic(to: Cell | Iterable<Cell>): DeclaredHeuristic<number>;
}

const GRID_OPTIONS: readonly string[] = ["costs", "width", "height", "diagonals"];
const STEP_OPTIONS: readonly string[] = ["canStep", "maxCost"];
const PATH_OPTIONS: readonly string[] = [...STEP_OPTIONS, ...LIMIT_NAMES];

function checkQuery(options: StepOptions, known: readonly string[]): void {
  checkOptions(options, known);
  numberOption("maxCost", options.maxCost);
  typedOption("canStep", options.canStep, "function");
}

/**
 * Makes a map of square cells for exact path finding, in four or eight directions. It holds up to 2²⁶ cells.
 *
 * @example
 * ```ts
 * import { createGrid } from "@puzzles/search/grid";
 *
 * const grid = createGrid({
 *   costs: [
 *     [1, 0, 1],
 *     [1, 5, 1],
 *   ],
 * });
 * const result = grid.findPath({ x: 0, y: 0 }, { x: 2, y: 0 });
 * if (result.status === "solved") console.log(result.moves.length, result.cost); // => 4 8
 * ```
 */
export function createGrid(options: GridOptions): Grid {
  checkOptions(options, GRID_OPTIONS);
  const { diagonals = "never" } = options;
  if (!Object.keys(OPEN_SIDES).includes(diagonals)) {
    throw badOption("diagonals", diagonals, '"never", "clear", "one-clear" or "always"');
  }
  const { width, height, costs } = readMap(options, options.costs);
  const terrain = new Terrain(width, height, diagonals, costs);
  const parts: GridParts = { terrain, jumps: new Jumps(terrain), spareNodes: new Nodes(costs.length) };
  const goalsOf = (to: Cell | Iterable<Cell>): Goals => new Goals(terrain, readGoals(terrain, to));

  return {
    width,
    height,
    findPath(from, to, options = {}) {
      checkQuery(options, PATH_OPTIONS);
      return run(new PathSearch(parts, readCell(terrain, from, "start"), goalsOf(to), options));
    },
    search(from, to, options = {}) {
      checkQuery(options, [...PATH_OPTIONS, "signal", "sliceMs"]);
      return new PathSearch(parts, readCell(terrain, from, "start"), goalsOf(to), options);
    },
    flowField(goals, options = {}) {
      checkQuery(options, STEP_OPTIONS);
      return flowField(terrain, readGoals(terrain, goals), options);
    },
    reachable(from, options = {}) {
      checkQuery(options, STEP_OPTIONS);
      return reachable(terrain, readCell(terrain, from, "start"), options);
    },
    hasLineOfSight: (from, to) =>
      hasLineOfSight(terrain, readCell(terrain, from, "start"), readCell(terrain, to, "end")),
    smoothPath(cells, options = {}) {
      checkQuery(options, ["canStep"]);
      return smoothPath(terrain, readPath(terrain, cells), options.canStep).map((cell) =>
        terrain.cellAt(cell),
      );
    },
    getCost: (cell) => costs[readCell(terrain, cell)]!,
    setCost(cell, cost) {
      const number = readCell(terrain, cell);
      terrain.setCost(number, readCost(cost, cell.x, cell.y));
      parts.jumps.update(number);
    },
    problem: (from, to) =>
      problemOf(terrain, readCell(terrain, from, "start"), to === undefined ? undefined : goalsOf(to)),
    heuristic(to) {
      const goals = goalsOf(to);
      return { estimate: (cell) => terrain.leastCost * goals.distanceFrom(cell), admissible: true };
    },
  };
}

function problemOf(terrain: Terrain, start: number, goals: Goals | undefined): NumberedProblem {
  return {
    size: terrain.costs.length,
    start,
    goals: goals?.cells ?? [],
    isGoal: (cell) => goals?.has(cell) ?? false,
    visitSuccessors: (cell, visit) => terrain.visitStepsFrom(cell, visit),
    predecessors(cell) {
      const steps: Successor<number, number>[] = [];
      terrain.visitStepsInto(cell, (state, cost) => steps.push({ move: cell, state, cost }));
      return steps.filter(({ state }) => terrain.costs[state] || state === start);
    },
  };
}

import { createRequire } from "node:module";
import {
  astar,
  createStepper,
  createWorkspace,
  type DeclaredHeuristic,
  type SearchResult,
  type Successor,
} from "@puzzles/search";
import { createGrid, type Diagonals } from "@puzzles/search/grid";
import ndarray from "ndarray";
import PF from "pathfinding";
import type { GridMap } from "./maps.js";

/** Sets itself up for a map, and gives a function from a query to the least cost. */
export type PathFinder = (map: GridMap) => (x: number, y: number, goalX: number, goalY: number) => number;

const DX: readonly number[] = [1, -1, 0, 0, 1, 1, -1, -1];
const DY: readonly number[] = [0, 0, 1, -1, 1, -1, 1, -1];

function costOf(result: SearchResult<unknown, unknown>): number {
  return result.status === "solved" && result.optimal ? result.cost : Infinity;
}

function octile(width: number, goalX: number, goalY: number): DeclaredHeuristic<number> {
  return {
    admissible: true,
    estimate(cell) {
      const across = Math.abs((cell % width) - goalX);
      const down = Math.abs(((cell / width) | 0) - goalY);
      return Math.max(across, down) + (Math.SQRT2 - 1) * Math.min(across, down);
    },
  };
}

function steps({
  width,
  height,
  open,
}: GridMap): (cell: number, visit: (next: number, cost: number) => void) => void {
  const isOpen = (x: number, y: number): boolean =>
    x >= 0 && y >= 0 && x < width && y < height && open[y * width + x] === 1;
  return (cell, visit) => {
    const x = cell % width;
    const y = (cell / width) | 0;
    for (let direction = 0; direction < 8; direction++) {
      const toX = x + DX[direction]!;
      const toY = y + DY[direction]!;
      if (!isOpen(toX, toY) || (direction > 3 && !(isOpen(toX, y) && isOpen(x, toY)))) continue;
      visit(toY * width + toX, direction > 3 ? Math.SQRT2 : 1);
    }
  };
}

const ordinary: PathFinder = (map) => {
  const { width } = map;
  const visitSteps = steps(map);
  function successors(cell: number): Successor<number, number>[] {
    const found: Successor<number, number>[] = [];
    visitSteps(cell, (state, cost) => found.push({ move: state, state, cost }));
    return found;
  }
  return (x, y, goalX, goalY) => {
    const goal = goalY * width + goalX;
    const problem = { start: y * width + x, isGoal: (cell: number) => cell === goal, successors };
    return costOf(astar(problem, { heuristic: octile(width, goalX, goalY) }));
  };
};

const numbered: PathFinder = (map) => {
  const { width, height } = map;
  const visitSuccessors = steps(map);
  const workspace = createWorkspace();
  return (x, y, goalX, goalY) => {
    const goal = goalY * width + goalX;
    const isGoal = (cell: number): boolean => cell === goal;
    const problem = { size: width * height, start: y * width + x, isGoal, visitSuccessors };
    return costOf(astar(problem, { heuristic: octile(width, goalX, goalY), workspace }));
  };
};

function grid(diagonals: Diagonals): PathFinder {
  return ({ width, height, open }) => {
    const cells = createGrid({ width, height, costs: open, diagonals });
    return (x, y, goalX, goalY) => costOf(cells.findPath({ x, y }, { x: goalX, y: goalY }));
  };
}

/** Each query in steps of 1 ms, as a game spreads it over frames. */
const stepped: PathFinder = ({ width, height, open }) => {
  const cells = createGrid({ width, height, costs: open, diagonals: "clear" });
  return (x, y, goalX, goalY) => {
    const stepper = createStepper(cells.search({ x, y }, { x: goalX, y: goalY }));
    for (;;) {
      const result = stepper.step({ ms: 1 });
      if (result) return costOf(result);
    }
  };
};

function lengthOf(path: number[][]): number {
  return path
    .slice(1)
    .reduce((sum, [x, y], step) => sum + Math.hypot(x! - path[step]![0]!, y! - path[step]![1]!), 0);
}

/** A search spoils the grid of `pathfinding`, so each query gets a copy, as its manual says. */
function pathfinding(create: (options: PF.FinderOptions) => PF.Finder): PathFinder {
  return ({ width, height, open }) => {
    const walls = Array.from({ length: height }, (_, y) =>
      Array.from(open.subarray(y * width, (y + 1) * width), (cell) => 1 - cell),
    );
    const cells = new PF.Grid(walls);
    const finder = create({
      diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
      heuristic: PF.Heuristic.octile,
    });
    return (x, y, goalX, goalY) => lengthOf(finder.findPath(x, y, goalX, goalY, cells.clone()));
  };
}

const l1PathFinder: PathFinder = ({ width, height, open }) => {
  const createPlanner = createRequire(import.meta.url)("l1-path-finder");
  const planner = createPlanner(
    ndarray(
      open.map((cell) => 1 - cell),
      [width, height],
      [1, width],
    ),
  );
  return (x, y, goalX, goalY) => planner.search(x, y, goalX, goalY, []);
};

export const eightWays: Readonly<Record<string, PathFinder>> = {
  "astar, ordinary": ordinary,
  "astar, numbered": numbered,
  grid: grid("clear"),
  "grid, in steps": stepped,
  "pathfinding, A*": pathfinding((options) => new PF.AStarFinder(options)),
  "pathfinding, jump points": pathfinding((options) => PF.JumpPointFinder(options)),
};

export const fourWays: Readonly<Record<string, PathFinder>> = {
  "grid, four directions": grid("never"),
  "l1-path-finder": l1PathFinder,
};

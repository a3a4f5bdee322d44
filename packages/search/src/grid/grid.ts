import { astar } from "../algorithms/astar.js";
import { SearchError } from "../error.js";
import { exhaustedReason } from "../internal/reasons.js";
import type { DeclaredHeuristic, NumberedProblem } from "../problem.js";
import type { SearchResult, Solved, Stats, Stopped, Unsolvable, Way } from "../result.js";
import type { Limits } from "../search.js";
import { createWorkspace, type Workspace } from "../workspace.js";
import { Jumps } from "./jumps.js";
import { type Cell, type Diagonals, Terrain } from "./terrain.js";

const MAX_CELLS: number = 2 ** 26;

/** What `createGrid` takes. */
export interface GridOptions {
  width: number;
  height: number;
  /** The cost of entering each cell, row by row, or 0 for a wall. It is copied. Defaults to 1 everywhere. */
  costs?: ArrayLike<number> | undefined;
  /** A diagonal step costs √2 times its cell. Defaults to `"never"`. */
  diagonals?: Diagonals | undefined;
}

/** What `findPath` takes. `maxStored` defaults to no limit, since the map bounds it. */
export interface PathOptions extends Limits {
  /** Drop every path that costs more than this. Defaults to no limit. */
  maxCost?: number | undefined;
}

/** Its `states` are the cells from the start to the end, and its `moves` are those after the start. */
type Path = Way<Cell, Cell> & { states: Cell[] };

/** A search result in cells. `nearest` is missing only if a limit ended the search for it. */
export type PathResult =
  (Solved<Cell, Cell> & Path) | (Unsolvable & { nearest?: Path }) | (Stopped<Cell, Cell> & { partial: Path });

/** A map of cells, whose costs may change between queries. A cell off the map throws the code `off-grid`. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  /** The cheapest path, cell by cell. A start in a wall can be left, but a goal in one cannot be entered. */
  findPath(from: Cell, to: Cell, options?: PathOptions): PathResult;
  /** The cost of entering a cell, or 0 for a wall. */
  getCost(cell: Cell): number;
  setCost(cell: Cell, cost: number): void;
  /**
   * The map as a problem for any other search, a step at a time. States and moves are cells, as `y * width + x`.
   * Without `to`, no cell is a goal, which suits `explore`.
   */
  problem(from: Cell, to?: Cell): NumberedProblem;
  /** The admissible estimate for such a problem, at the present costs. */
  heuristic(to: Cell): DeclaredHeuristic<number>;
}

class CellGrid implements Grid {
  readonly width: number;
  readonly height: number;
  readonly #terrain: Terrain;
  readonly #workspace: Workspace = createWorkspace();
  #jumps: Jumps | undefined;

  constructor(terrain: Terrain) {
    this.width = terrain.width;
    this.height = terrain.height;
    this.#terrain = terrain;
  }

  findPath(from: Cell, to: Cell, options: PathOptions = {}): PathResult {
    const terrain = this.#terrain;
    const problem = this.problem(from, to);
    const heuristic = this.heuristic(to);
    if (!terrain.isOpen(to.x, to.y) && !problem.isGoal(problem.start))
      return this.#walledOff(from, to, options);
    if (!terrain.isEven) return this.#inCells(this.#search(problem, heuristic, options));
    this.#jumps ??= new Jumps(terrain);
    const jumping = { ...problem, visitSuccessors: this.#jumps.toward(to) };
    const result = this.#search(jumping, heuristic, options);
    // Jumps pass over the nearest cell, so finding it takes a search of its own.
    return result.status === "unsolvable"
      ? this.#walledOff(from, to, options, result.stats)
      : this.#inCells(result);
  }

  getCost(cell: Cell): number {
    return this.#terrain.costs[this.#numberOf(cell, "cell")]!;
  }

  setCost(cell: Cell, cost: number): void {
    this.#terrain.setCost(this.#numberOf(cell, "cell"), cost);
    this.#jumps?.setOpen(cell, this.getCost(cell) > 0);
  }

  problem(from: Cell, to?: Cell): NumberedProblem {
    const terrain = this.#terrain;
    const start = this.#numberOf(from, "start");
    const goal = to === undefined ? -1 : this.#numberOf(to, "goal");
    return {
      size: terrain.costs.length,
      start,
      isGoal: (cell) => cell === goal,
      visitSuccessors: (cell, visit) => terrain.visitNeighbours(cell, visit),
      goals: to ? [goal] : [],
      predecessors: (cell) => terrain.stepsInto(cell, start),
    };
  }

  heuristic(to: Cell): DeclaredHeuristic<number> {
    const terrain = this.#terrain;
    const goal = terrain.cellAt(this.#numberOf(to, "goal"));
    const { leastCost } = terrain;
    return { estimate: (cell) => leastCost * terrain.distance(cell, goal), admissible: true };
  }

  #search(
    problem: NumberedProblem,
    heuristic: DeclaredHeuristic<number>,
    { timeLimitMs, maxExpanded, maxStored = Infinity, maxCost, onProgress, progressIntervalMs }: PathOptions,
  ): SearchResult<number, number> {
    const limits = { timeLimitMs, maxExpanded, maxStored, maxCost, onProgress, progressIntervalMs };
    return astar(problem, { ...limits, heuristic, states: true, workspace: this.#workspace });
  }

  /** The result for a goal that is known to be out of reach, after the work `spent`. */
  #walledOff(from: Cell, to: Cell, options: PathOptions, spent?: Stats): PathResult {
    const terrain = this.#terrain;
    const { expanded = 0, generated = 0, ms = 0, peakStored = 0 } = spent ?? {};
    const { leastCost } = terrain;
    const problem = this.problem(from);
    // No open cell is nearer than `gap`, so one that is as near ends the search.
    const gap = Math.min(terrain.gapAround(to), terrain.distance(problem.start, to));
    const result = this.#search(
      { ...problem, isGoal: (cell) => terrain.distance(cell, to) <= gap },
      { estimate: (cell) => leastCost * (terrain.distance(cell, to) - gap), admissible: true },
      spent
        ? {
            ...options,
            timeLimitMs: left(options.timeLimitMs, ms),
            maxExpanded: left(options.maxExpanded, expanded),
          }
        : options,
    );
    const nearest = result.status === "solved" ? result : result.status === "unsolvable" && result.nearest;
    const { stats } = result;
    return {
      status: "unsolvable",
      reason: exhaustedReason(),
      ...(nearest && { nearest: this.#pathOf(nearest) }),
      stats: {
        expanded: expanded + stats.expanded,
        generated: generated + stats.generated,
        ms: ms + stats.ms,
        peakStored: Math.max(peakStored, stats.peakStored!),
      },
    };
  }

  #inCells(result: SearchResult<number, number>): PathResult {
    if (result.status === "solved") {
      const { status, cost, optimal, lowerBound, stats } = result;
      return { status, ...this.#pathOf(result), cost, optimal, lowerBound, stats };
    }
    if (result.status === "stopped") return { ...result, partial: this.#pathOf(result.partial) };
    return { ...result, nearest: this.#pathOf(result.nearest!) };
  }

  /** Fills in the straight lines between a way's states. */
  #pathOf(way: Way<number, number>): Path {
    let at = this.#terrain.cellAt(way.states![0]!);
    const states = [at];
    for (const state of way.states!) {
      const { x, y } = this.#terrain.cellAt(state);
      while (at.x !== x || at.y !== y) {
        at = { x: at.x + Math.sign(x - at.x), y: at.y + Math.sign(y - at.y) };
        states.push(at);
      }
    }
    return { moves: states.slice(1), state: at, states };
  }

  #numberOf(cell: Cell, name: string): number {
    const { width, height } = this;
    const { x, y } = cell ?? {};
    if (Number.isInteger(x) && Number.isInteger(y) && x >= 0 && x < width && y >= 0 && y < height) {
      return (y * width + x) | 0;
    }
    const message = `The ${name} at x ${x}, y ${y} is off the grid. Give { x, y } with a whole x from 0 to ${width - 1} and a whole y from 0 to ${height - 1}.`;
    throw new SearchError("off-grid", { name, x, y, width, height }, message);
  }
}

function left(limit: number | undefined, used: number): number {
  return Math.max((limit ?? Infinity) - used, 0);
}

/** Makes a map for exact path finding in four or eight directions, of at most 2²⁶ cells. */
export function createGrid({ width, height, costs, diagonals = "never" }: GridOptions): Grid {
  if (![width, height].every((side) => Number.isInteger(side) && side > 0) || width * height > MAX_CELLS) {
    const message = `The grid is ${width} wide and ${height} high. Make both whole and above 0, for at most ${MAX_CELLS} cells.`;
    throw new SearchError("bad-grid", { width, height }, message);
  }
  if (costs !== undefined && costs?.length !== width * height) {
    const message = `costs has the length ${costs?.length}. Give one flat list of ${width * height} numbers, row by row.`;
    throw new SearchError("bad-grid", { width, height, length: costs?.length }, message);
  }
  if (!["never", "clear", "always"].includes(diagonals)) {
    const message = `diagonals is ${diagonals}. Make it "never", "clear" or "always".`;
    throw new SearchError("bad-option", { name: "diagonals", value: diagonals }, message);
  }
  return new CellGrid(new Terrain(width, height, diagonals, costs));
}

import { SearchError } from "../error.js";
import { exhaustedReason } from "../internal/reasons.js";
import type { SearchResult, Solved, Stopped, Unsolvable, Way } from "../result.js";
import type { Budget, Ending, Limits, Search } from "../search.js";
import { type CellQuery, CellSearch } from "./cell-search.js";
import type { Goals } from "./goals.js";
import type { Jumps } from "./jumps.js";
import { Nodes } from "./nodes.js";
import type { Cell } from "./steps.js";
import type { CanStep, Terrain } from "./terrain.js";

/** What every query of a grid takes. */
export interface StepOptions {
  /**
   * Forbids steps in this query alone, such as those onto another unit or against a one-way tile. It must give the same
   * answer for a step throughout the query. Defaults to allowing every step that the walls allow.
   */
  canStep?: CanStep | undefined;
  /** Drop every path that costs more than this. Defaults to no limit. */
  maxCost?: number | undefined;
}

/** What `findPath` and `search` take. `maxStored` defaults to no limit, since the map bounds it. */
export interface PathOptions extends StepOptions, Limits {}

/** A path in cells. Its `states` are the cells from the start to the end, and its `moves` are those after the start. */
export type Path = Way<Cell, Cell> & { states: Cell[] };

/**
 * A search result in cells. If no goal can be reached, `nearest` is the path to the cell that comes closest to one. Under
 * a limit, it is the closest that was found within it.
 */
export type PathResult =
  (Solved<Cell, Cell> & Path) | (Unsolvable & { nearest: Path }) | (Stopped<Cell, Cell> & { partial: Path });

/** What the searches of one grid share. */
export interface GridParts {
  terrain: Terrain;
  jumps: Jumps;
  /** The memory that no search has at present. One that overlaps another gets its own. */
  spareNodes: Nodes | undefined;
}

/** Beyond this multiple of the least cost, rounding hides the small differences on which jumping rests. */
const MAX_JUMPING_COST: number = 1e9;

/** One query: a run of A*, and a second one if it has to find the nearest cell to a goal that is out of reach. */
export class PathSearch implements Search<Cell, Cell, PathResult> {
  readonly ownLimits: Limits;
  readonly defaultMaxStored: number = Infinity;
  readonly #parts: GridParts;
  readonly #query: Omit<CellQuery, "gap" | "jumps">;
  /** The version of the terrain that is being searched, once the search has begun. */
  #version: number | undefined;
  /** The runs still to come. It yields whenever the budget refuses. */
  #runs!: Generator<void, Ending>;
  #budget!: Budget;
  #astar: CellSearch | undefined;
  #expandedBefore: number = 0;
  #generatedBefore: number = 0;
  #isUnsolvable: boolean = false;

  constructor(parts: GridParts, start: number, goals: Goals, options: PathOptions) {
    const { canStep, maxCost = Infinity, ...limits } = options;
    this.ownLimits = limits;
    this.#parts = parts;
    this.#query = { start, goals, canStep, maxCost };
  }

  get expanded(): number {
    return this.#expandedBefore + (this.#astar?.expanded ?? 0);
  }

  get generated(): number {
    return this.#generatedBefore + (this.#astar?.generated ?? 0);
  }

  get stored(): number {
    return this.#astar?.nodes.count ?? 0;
  }

  get lowerBound(): number {
    return this.#astar?.lowerBound ?? 0;
  }

  get bestCost(): number {
    return this.#isUnsolvable ? Infinity : (this.#astar?.bestCost ?? Infinity);
  }

  advance(budget: Budget): Ending | undefined {
    const { terrain, jumps } = this.#parts;
    // What was found before a change of the map may lead through a wall, or no longer be the cheapest.
    if (this.#version !== terrain.version) this.#restart();
    this.#budget = budget;
    const ending = jumps.withGoals(this.#query.goals, () => this.#runs.next().value);
    if (this.#version === terrain.version) return ending ?? undefined;
    const message =
      "A callback changed a cost while its search ran. Call setCost between queries, or between steps.";
    throw new SearchError("grid-changed", {}, message);
  }

  way(): Path {
    const states = this.#astar?.path() ?? [this.#parts.terrain.cellAt(this.#query.start)];
    return { moves: states.slice(1), state: states.at(-1)!, states };
  }

  toAnswer(result: SearchResult<Cell, Cell>): PathResult {
    if (!this.#isUnsolvable) return result as PathResult;
    return { status: "unsolvable", reason: exhaustedReason(), nearest: this.way(), stats: result.stats };
  }

  dispose(): void {
    this.#endRun();
    this.#version = undefined;
  }

  #restart(): void {
    this.#version = this.#parts.terrain.version;
    this.#isUnsolvable = false;
    this.#endRun();
    this.#runs = this.#findPath();
  }

  *#findPath(): Generator<void, Ending> {
    const { terrain, jumps } = this.#parts;
    const { start, goals, canStep } = this.#query;
    if (!goals.cells.some((cell) => terrain.costs[cell] || cell === start)) return yield* this.#findNearest();
    // Jumps would pass over the steps that `canStep` forbids, and gain nothing where most costs differ.
    if (!canStep && 2 * terrain.mixedCells < terrain.costs.length) {
      const ending = yield* this.#run(0, jumps);
      if (this.lowerBound <= MAX_JUMPING_COST * terrain.leastCost) {
        // Jumps also pass over the nearest cell.
        return ending.status === "unsolvable" ? yield* this.#findNearest() : ending;
      }
    }
    const ending = yield* this.#run(0);
    this.#isUnsolvable = ending.status === "unsolvable";
    return ending;
  }

  /** No goal can be reached. No other open cell is nearer to one than `gap`, so a cell that near ends the search. */
  *#findNearest(): Generator<void, Ending> {
    const { start, goals } = this.#query;
    this.#isUnsolvable = true;
    const rings = goals.findGap(goals.distanceFrom(start));
    let gap = rings.next();
    for (; !gap.done; gap = rings.next()) while (!this.#budget.spend()) yield;
    yield* this.#run(gap.value);
    return { status: "unsolvable", reason: exhaustedReason() };
  }

  *#run(gap: number, jumps?: Jumps): Generator<void, Ending> {
    this.#endRun();
    const { terrain, spareNodes = new Nodes(terrain.costs.length) } = this.#parts;
    const { start, goals, canStep, maxCost } = this.#query;
    const astar = new CellSearch(terrain, spareNodes, { start, goals, canStep, maxCost, gap, jumps });
    this.#parts.spareNodes = undefined;
    this.#astar = astar;
    for (; ; yield) {
      const ending = astar.advance(this.#budget);
      if (ending) return ending;
    }
  }

  #endRun(): void {
    if (!this.#astar) return;
    this.#expandedBefore = this.expanded;
    this.#generatedBefore = this.generated;
    this.#astar.nodes.clear();
    this.#parts.spareNodes = this.#astar.nodes;
    this.#astar = undefined;
  }
}

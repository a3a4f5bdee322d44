import { SearchError } from "../error.js";
import type { Resumable } from "../internal/base-search.js";
import { exceeds } from "../internal/costs.js";
import { packTieBreak } from "../internal/heap.js";
import { exhaustedReason, limitReason } from "../internal/reasons.js";
import type { SearchResult, Solved, Stopped, Unsolvable, Way } from "../result.js";
import type { Budget, Ending, Limits, Search } from "../search.js";
import type { Goals } from "./goals.js";
import type { Jumps } from "./jumps.js";
import { Nodes } from "./nodes.js";
import { NO_DIRECTION } from "./pruning.js";
import { type Cell, DX, DY, lowestBit } from "./steps.js";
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

/**
 * One query: a run of A*, and a second one if it has to find the nearest cell to a goal that is out of reach. The
 * library's `astar` would give the same paths, but more slowly, since it calls back and checks at every move.
 */
export class PathSearch implements Search<Cell, Cell, PathResult> {
  expanded: number = 0;
  generated: number = 0;
  lowerBound: number = 0;
  bestCost: number = Infinity;
  readonly ownLimits: PathOptions;
  readonly defaultMaxStored: number = Infinity;
  readonly #parts: GridParts;
  readonly #start: number;
  readonly #goals: Goals;
  /** The version of the terrain that is being searched, once the search has begun. */
  #version: number | undefined;
  #work!: Resumable;
  #budget!: Budget;
  #nodes: Nodes | undefined;
  /** The node of the solution or, while there is none, the one nearest to a goal. */
  #best: number = 0;
  /** The least that a path dropped for `maxCost` could have come to. */
  #leastDropped: number = Infinity;
  #isUnsolvable: boolean = false;

  constructor(parts: GridParts, start: number, goals: Goals, options: PathOptions) {
    this.ownLimits = { ...options };
    this.#parts = parts;
    this.#start = start;
    this.#goals = goals;
  }

  get stored(): number {
    return this.#nodes?.count ?? 0;
  }

  advance(budget: Budget): Ending | undefined {
    const { terrain, jumps } = this.#parts;
    // What was found before a change of the map may lead through a wall, or no longer be the cheapest.
    if (this.#version !== terrain.version) this.#work = this.#findPath();
    this.#budget = budget;
    const ending = jumps.withGoals(this.#goals, () => this.#work.next().value);
    if (this.#version === terrain.version) return ending;
    const message =
      "A callback changed a cost while its search ran. Call setCost between queries, or between steps.";
    throw new SearchError("grid-changed", {}, message);
  }

  /** Every cell from the start to the best node, with those that were jumped over. */
  way(): Path {
    const { terrain } = this.#parts;
    const nodes = this.#nodes!;
    let { x, y } = terrain.cellAt(this.stored ? nodes.cells[this.#best]! : this.#start);
    const states = [{ x, y }];
    for (let node = this.#best; node > 0; node = nodes.parents[node]!) {
      const direction = nodes.directions[node]!;
      while (y * terrain.width + x !== nodes.cells[nodes.parents[node]!]) {
        x -= DX[direction]!;
        y -= DY[direction]!;
        states.push({ x, y });
      }
    }
    states.reverse();
    return { moves: states.slice(1), state: states.at(-1)!, states };
  }

  toAnswer(result: SearchResult<Cell, Cell>): PathResult {
    if (!this.#isUnsolvable) return result as PathResult;
    return { status: "unsolvable", reason: exhaustedReason(), nearest: this.way(), stats: result.stats };
  }

  dispose(): void {
    if (this.#nodes) this.#parts.spareNodes = this.#reset();
    this.#nodes = this.#version = undefined;
  }

  *#findPath(): Resumable {
    const { terrain, jumps } = this.#parts;
    this.#version = terrain.version;
    this.#isUnsolvable = false;
    this.#reset();
    const canBeEntered = (cell: number): boolean => terrain.costs[cell]! > 0 || cell === this.#start;
    if (!this.#goals.cells.some(canBeEntered)) return yield* this.#findNearest();
    // Jumps would pass over the steps that `canStep` forbids, and gain nothing where most costs differ.
    if (!this.ownLimits.canStep && 2 * terrain.mixedCells < terrain.costs.length) {
      const ending = yield* this.#astar(0, jumps);
      if (this.lowerBound <= MAX_JUMPING_COST * terrain.leastCost) {
        // Jumps also pass over the nearest cell.
        return ending.status === "unsolvable" ? yield* this.#findNearest() : ending;
      }
    }
    const ending = yield* this.#astar(0);
    this.#isUnsolvable = ending.status === "unsolvable";
    return ending;
  }

  /** No goal can be reached. No other open cell is nearer to one than `gap`, so a cell that near ends the search. */
  *#findNearest(): Resumable {
    this.#isUnsolvable = true;
    const gap = yield* this.#goals.findGap(this.#start, () => this.#budget.spend());
    yield* this.#astar(gap);
    return { status: "unsolvable", reason: exhaustedReason() };
  }

  /** A cell that is within `gap` of a goal ends the search. Without `jumps`, it goes a step at a time. */
  *#astar(gap: number, jumps?: Jumps): Resumable {
    const nodes = this.#reset();
    const { frontier } = nodes;
    const { leastCost } = this.#parts.terrain;
    const { maxCost = Infinity } = this.ownLimits;
    this.generated++;
    frontier.push(nodes.add(this.#start, this.#goals.distanceFrom(this.#start) - gap), 0);
    nodes.setPath(0, -1, NO_DIRECTION, 0);
    while (frontier.size) {
      const node = frontier.top;
      this.lowerBound = nodes.costs[node]! + leastCost * Math.max(nodes.distances[node]!, 0);
      if (nodes.distances[node]! <= 0) {
        this.#best = node;
        if (!this.#isUnsolvable) this.bestCost = this.lowerBound;
        return { status: "solved" };
      }
      while (!this.#budget.spend()) yield;
      frontier.pop();
      this.#expand(node, gap, jumps);
    }
    if (this.#leastDropped === Infinity) return { status: "unsolvable", reason: exhaustedReason() };
    this.lowerBound = this.#leastDropped;
    return { status: "stopped", reason: limitReason("cost", maxCost) };
  }

  /** Forgets the last run, and gives empty memory for the next. */
  #reset(): Nodes {
    const parts = this.#parts;
    this.#nodes ??= parts.spareNodes ?? new Nodes(parts.terrain.costs.length);
    if (parts.spareNodes === this.#nodes) parts.spareNodes = undefined;
    this.#nodes.clear();
    this.#best = this.lowerBound = 0;
    this.#leastDropped = this.bestCost = Infinity;
    return this.#nodes;
  }

  #expand(parent: number, gap: number, jumps: Jumps | undefined): void {
    const nodes = this.#nodes!;
    const { terrain } = this.#parts;
    const { leastCost } = terrain;
    const { canStep, maxCost = Infinity } = this.ownLimits;
    const cell = nodes.cells[parent]!;
    const y = (cell / terrain.width) | 0;
    const x = cell - y * terrain.width;
    const distanceLeft = nodes.distances[parent]! | 0;
    const directions = jumps
      ? jumps.directionsFrom(cell, nodes.directions[parent]!)
      : terrain.directionsFrom(cell);
    this.expanded++;
    for (let rest = directions; rest; rest &= rest - 1) {
      const direction = lowestBit(rest);
      const steps = jumps ? jumps.stepsFrom(x, y, direction, distanceLeft) : 1;
      const next = cell + steps * terrain.offsets[direction]!;
      if (!steps || (canStep && !terrain.permits(canStep, cell, next))) continue;
      this.generated++;
      // Each cell that a jump passes has equal costs around it, so all cost what the last one does.
      const cost = nodes.costs[parent]! + (direction < 4 ? steps : steps * Math.SQRT2) * terrain.costs[next]!;
      let node = nodes.ofCell[next]! - 1;
      if (node >= 0 && !exceeds(nodes.costs[node]!, cost)) continue;
      const distance = node >= 0 ? nodes.distances[node]! : this.#goals.distanceFrom(next) - gap;
      const estimate = leastCost * distance;
      if (cost + estimate === Infinity || exceeds(cost + estimate, maxCost)) {
        this.#leastDropped = Math.min(this.#leastDropped, cost + estimate);
        continue;
      }
      if (node < 0) node = nodes.add(next, distance);
      nodes.setPath(node, parent, direction, cost);
      nodes.frontier.push(node, packTieBreak(cost + estimate, estimate));
      // Of cells that are equally near, the cheapest to reach is kept.
      const least = nodes.distances[this.#best]!;
      if (distance < least || (distance === least && cost < nodes.costs[this.#best]!)) this.#best = node;
    }
  }
}

import { SearchError } from "../error.js";
import type { Successor, Visit } from "../problem.js";

/** A cell's column and row, counted from 0. */
export interface Cell {
  x: number;
  y: number;
}

/** When a diagonal step is allowed: never, only when both cells beside it are open, or always. */
export type Diagonals = "never" | "clear" | "always";

/** The cells' costs, and the steps between cells. A cell's number is `y * width + x`. */
export class Terrain {
  readonly width: number;
  readonly height: number;
  readonly diagonals: Diagonals;
  /** The cost of entering each cell; 0 for a wall. */
  readonly costs: Float64Array;
  #open = 0;
  /** No open cell costs less than `#least`, and `#atLeast` of them cost just that. */
  #least = Infinity;
  #atLeast = 0;

  constructor(width: number, height: number, diagonals: Diagonals, costs: ArrayLike<number> | undefined) {
    this.width = width;
    this.height = height;
    this.diagonals = diagonals;
    this.costs = new Float64Array(width * height);
    // Row by row, since a short function is compiled sooner than a long loop.
    for (let y = 0; y < height; y++) this.#copyRow(y * width, costs);
  }

  /** The least cost of an open cell, or 0 if there is none. */
  get leastCost(): number {
    if (this.#atLeast === 0) {
      this.#open = 0;
      this.#least = Infinity;
      for (let cell = 0; cell < this.costs.length; cell++) this.#count(this.costs[cell]!);
    }
    return this.#open && this.#least;
  }

  /** Whether all the open cells cost the same. */
  get isEven(): boolean {
    return this.leastCost > 0 && this.#atLeast === this.#open;
  }

  setCost(cell: number, cost: number): void {
    const [before, after] = [this.costs[cell]!, this.#checked(cell, cost)];
    this.costs[cell] = after;
    // With nothing counted, `leastCost` counts afresh.
    if (this.#atLeast === 0) return;
    if (before) this.#open--;
    if (before === this.#least) this.#atLeast--;
    this.#count(after);
  }

  cellAt(cell: number): Cell {
    return { x: cell % this.width, y: Math.floor(cell / this.width) };
  }

  isOpen(x: number, y: number): boolean {
    return x >= 0 && x < this.width && y >= 0 && y < this.height && this.costs[y * this.width + x]! > 0;
  }

  /** The length of the shortest line of steps from a cell to `to`, were there no walls. */
  distance(cell: number, to: Cell): number {
    const y = (cell / this.width) | 0;
    const across = Math.abs(cell - y * this.width - to.x);
    const down = Math.abs(y - to.y);
    if (this.diagonals === "never") return across + down;
    return Math.max(across, down) + (Math.SQRT2 - 1) * Math.min(across, down);
  }

  /** Visits the open cells that are one step from `cell`, each with the cost of that step. */
  visitNeighbours(cell: number, visit: Visit): void {
    const y = (cell / this.width) | 0;
    const x = cell - y * this.width;
    for (let direction = 0; direction < (this.diagonals === "never" ? 4 : 8); direction++) {
      const dx = DX[direction]!;
      const dy = DY[direction]!;
      if (!this.allows(x, y, dx, dy)) continue;
      const next = cell + dy * this.width + dx;
      visit(next, this.costs[next]! * (direction < 4 ? 1 : Math.SQRT2));
    }
  }

  /** The steps that end on `cell`. They come from open cells, or from `start`, which may be a wall. */
  stepsInto(cell: number, start: number): Successor<number, number>[] {
    const { x, y } = this.cellAt(cell);
    return DX.slice(0, this.diagonals === "never" ? 4 : 8).flatMap((dx, direction) => {
      const [fromX, fromY] = [x - dx, y - DY[direction]!];
      const state = fromY * this.width + fromX;
      const canStand = this.isOpen(fromX, fromY) || (state === start && fromX === start % this.width);
      if (!canStand || !this.allows(fromX, fromY, dx, DY[direction]!)) return [];
      return [{ move: cell, state, cost: this.costs[cell]! * (direction < 4 ? 1 : Math.SQRT2) }];
    });
  }

  /** The distance from `to` to the nearest other cell that is open. */
  gapAround(to: Cell): number {
    let gap = Infinity;
    for (let ring = 1; ring < Math.min(gap, Math.max(this.width, this.height)); ring++) {
      for (let y = Math.max(to.y - ring, 0); y <= Math.min(to.y + ring, this.height - 1); y++) {
        const step = Math.abs(y - to.y) === ring ? 1 : 2 * ring;
        for (let x = to.x - ring; x <= to.x + ring; x += step) {
          if (this.isOpen(x, y)) gap = Math.min(gap, this.distance(y * this.width + x, to));
        }
      }
    }
    return gap;
  }

  /** Whether the walls allow a step. */
  allows(x: number, y: number, dx: number, dy: number): boolean {
    if (!this.isOpen(x + dx, y + dy)) return false;
    return !dx || !dy || this.diagonals === "always" || (this.isOpen(x + dx, y) && this.isOpen(x, y + dy));
  }

  #copyRow(first: number, costs: ArrayLike<number> | undefined): void {
    for (let cell = first; cell < first + this.width; cell++) {
      const cost = costs ? this.#checked(cell, costs[cell]!) : 1;
      this.costs[cell] = cost;
      this.#count(cost);
    }
  }

  #count(cost: number): void {
    if (!cost) return;
    this.#open++;
    if (cost < this.#least) {
      this.#least = cost;
      this.#atLeast = 0;
    }
    if (cost === this.#least) this.#atLeast++;
  }

  #checked(cell: number, cost: number): number {
    if (typeof cost === "number" && cost >= 0) return cost < Infinity ? cost : 0;
    const { x, y } = this.cellAt(cell);
    const message = `The cell at x ${x}, y ${y} costs ${cost}. Make it a number above 0, or 0 for a wall.`;
    throw new SearchError("bad-cost", { x, y, cost }, message);
  }
}

/** The four straight directions, then the four diagonal ones. */
export const DX: readonly number[] = [1, -1, 0, 0, 1, -1, 1, -1];
export const DY: readonly number[] = [0, 0, 1, -1, 1, 1, -1, -1];

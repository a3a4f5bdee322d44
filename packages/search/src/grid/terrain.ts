import { SearchError } from "../error.js";
import type { Visit } from "../problem.js";
import { NO_DIRECTION, onwardDirections } from "./pruning.js";
import { allowsStep, Bits, CENTRE, type Cell, type Diagonals, DX, DY, lowestBit, PLACES } from "./steps.js";

/** Whether a unit may step from a cell to one beside it. It is asked only about steps that the walls allow. */
export type CanStep = (from: Cell, to: Cell) => boolean;

/** The least cost is kept for each block of so many cells, so that no change makes it read the whole map. */
const BLOCK: number = 4096;

const EQUAL_COSTS: Float64Array = new Float64Array(9).fill(1);

/** What `onward` has worked out, for all the grids with one rule. An entry is -1 until it is needed. */
const onwardTables: Partial<Record<Diagonals, Int16Array>> = {};

/** The cells' costs, and the steps between cells. A cell's number is `y * width + x`. */
export class Terrain {
  readonly width: number;
  readonly height: number;
  readonly diagonals: Diagonals;
  /** The cost of entering each cell; 0 for a wall. */
  readonly costs: Float64Array;
  /** Each cell's neighbourhood, in `Bits`. What is off the map counts as a wall. */
  readonly neighbourhoods: Uint16Array;
  /** The change of a cell's number in each direction. */
  readonly offsets: Int32Array;
  /** How many cells have mixed costs around them. */
  mixedCells: number = 0;
  /** Counts the changes of cost. */
  version: number = 0;
  readonly #leastInBlocks: Float64Array;
  #least: number | undefined;
  readonly #onward: Int16Array;

  /** It keeps `costs`, which must be checked. */
  constructor(width: number, height: number, diagonals: Diagonals, costs: Float64Array) {
    this.width = width;
    this.height = height;
    this.diagonals = diagonals;
    this.costs = costs;
    onwardTables[diagonals] ??= new Int16Array(9 * Bits.Mixed).fill(-1);
    this.#onward = onwardTables[diagonals];
    this.offsets = Int32Array.from(DX, (dx, direction) => dx + DY[direction]! * width);
    this.neighbourhoods = new Uint16Array(costs.length);
    for (let y = 0; y < height; y++) this.#readNeighbourhoods(y, 0, width - 1);
    this.#leastInBlocks = new Float64Array(Math.ceil(costs.length / BLOCK)).map((_, block) =>
      this.#leastInBlock(block, 0),
    );
  }

  /** The least cost of an open cell, or 0 if there is none. */
  get leastCost(): number {
    if (this.#least === undefined) {
      const least = this.#leastInBlocks.reduce((least, cost) => Math.min(least, cost));
      this.#least = least < Infinity ? least : 0;
    }
    return this.#least;
  }

  setCost(cell: number, cost: number): void {
    if (this.costs[cell] === cost) return;
    this.costs[cell] = cost;
    this.version++;
    this.aroundCell(cell, (y, left, right) => {
      for (let x = left; x <= right; x++)
        if (this.neighbourhoods[y * this.width + x]! & Bits.Mixed) this.mixedCells--;
      this.#readNeighbourhoods(y, left, right);
    });
    const block = Math.floor(cell / BLOCK);
    const before = this.#leastInBlocks[block]!;
    this.#leastInBlocks[block] = cost > 0 && cost <= before ? cost : this.#leastInBlock(block, before);
    if (this.#leastInBlocks[block] !== before) this.#least = undefined;
  }

  cellAt(cell: number): Cell {
    return { x: cell % this.width, y: Math.floor(cell / this.width) };
  }

  /** Visits each row of a cell's neighbourhood, as far as it is on the map. */
  aroundCell(cell: number, visit: (y: number, left: number, right: number) => void): void {
    const { x, y } = this.cellAt(cell);
    for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, this.height - 1); row++) {
      visit(row, Math.max(x - 1, 0), Math.min(x + 1, this.width - 1));
    }
  }

  /** A bit for each direction in which the walls allow a step from a cell. */
  directionsFrom(cell: number): number {
    return this.onward(this.neighbourhoods[cell]! & Bits.AllOpen, NO_DIRECTION);
  }

  /** What `onwardDirections` gives where costs are equal. */
  onward(open: number, last: number): number {
    const index = last * Bits.Mixed + open;
    if (this.#onward[index]! < 0)
      this.#onward[index] = onwardDirections(this.diagonals, open, EQUAL_COSTS, last);
    return this.#onward[index]!;
  }

  /** Visits the cells to which a unit can step from `cell`, each with the cost of that step. */
  visitStepsFrom(cell: number, visit: Visit, canStep?: CanStep): void {
    for (let left = this.directionsFrom(cell); left; left &= left - 1) {
      const direction = lowestBit(left);
      const next = cell + this.offsets[direction]!;
      if (canStep && !this.permits(canStep, cell, next)) continue;
      visit(next, this.costs[next]! * (direction < 4 ? 1 : Math.SQRT2));
    }
  }

  /** Visits the cells from which a unit can step to `cell`. Walls are among them, since a unit can leave one. */
  visitStepsInto(cell: number, visit: (from: number, cost: number) => void, canStep?: CanStep): void {
    const cost = this.costs[cell]!;
    if (!cost) return;
    const open = this.neighbourhoods[cell]! & Bits.AllOpen;
    for (let direction = 0; direction < (this.diagonals === "never" ? 4 : 8); direction++) {
      if (open !== Bits.AllOpen && !this.#canEnterFrom(cell, open, direction)) continue;
      const from = cell + this.offsets[direction]!;
      if (canStep && !this.permits(canStep, from, cell)) continue;
      visit(from, direction < 4 ? cost : cost * Math.SQRT2);
    }
  }

  permits(canStep: CanStep, from: number, to: number): boolean {
    const answer: unknown = canStep(this.cellAt(from), this.cellAt(to));
    if (!(answer instanceof Promise)) return Boolean(answer);
    const message = "canStep returned a promise. Make it return true or false at once, without async.";
    throw new SearchError("bad-option", { name: "canStep" }, message);
  }

  #canEnterFrom(cell: number, open: number, direction: number): boolean {
    const x = (cell % this.width) + DX[direction]!;
    const from = cell + this.offsets[direction]!;
    const isOnMap = x >= 0 && x < this.width && from >= 0 && from < this.costs.length;
    return isOnMap && allowsStep(this.diagonals, open, PLACES[direction]!, CENTRE);
  }

  /** Slides along a row, and reads each column of three cells once. */
  #readNeighbourhoods(y: number, left: number, right: number): void {
    const { width, costs, neighbourhoods } = this;
    const first = y * width;
    const hasAbove = y > 0;
    const hasBelow = y < this.height - 1;
    let open = 0;
    let leftCost = 0;
    let middleCost = 0;
    let mixedCells = this.mixedCells;
    for (let x = Math.max(left - 1, 0); x <= right + 1; x++) {
      const cell = first + x;
      let rightCost = 0;
      open >>= 3;
      if (x < width) {
        const above = hasAbove ? costs[cell - width]! : 0;
        const below = hasBelow ? costs[cell + width]! : 0;
        rightCost = costs[cell]!;
        open |= (+(above > 0) << 6) | (+(rightCost > 0) << 7) | (+(below > 0) << 8);
        if (above !== rightCost || below !== rightCost) rightCost = commonCost(above, rightCost, below);
      }
      if (x > left) {
        const isMixed =
          leftCost === middleCost && middleCost === rightCost
            ? middleCost < 0
            : commonCost(leftCost, middleCost, rightCost) < 0;
        neighbourhoods[cell - 1] = isMixed ? open | Bits.Mixed : open;
        if (isMixed) mixedCells++;
      }
      leftCost = middleCost;
      middleCost = rightCost;
    }
    this.mixedCells = mixedCells;
  }

  /** No cell of the block costs less than `bound`, so one that costs that much ends the reading. */
  #leastInBlock(block: number, bound: number): number {
    const { costs } = this;
    const end = Math.min((block + 1) * BLOCK, costs.length);
    let least = Infinity;
    for (let cell = block * BLOCK; cell < end && least > bound; cell++) {
      if (costs[cell]! < least && costs[cell]! > 0) least = costs[cell]!;
    }
    return least;
  }
}

/** The cost that three groups of cells share: 0 if all are walls, and -1 if their open cells differ. */
function commonCost(first: number, second: number, third: number): number {
  const cost = first || second || third;
  return (second || cost) === cost && (third || cost) === cost ? cost : -1;
}

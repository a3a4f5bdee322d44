import type { NumberedProblem, Visit } from "../problem.js";
import { Lanes } from "./lanes.js";
import { type Cell, DX, DY, type Terrain } from "./terrain.js";

const SHORTEST_REACH = 64;

interface Query extends Cell {
  /** The goal's bit in each of the lanes, and then its place. */
  goals: Int32Array;
  /** What an open cell costs. */
  cost: number;
}

/**
 * Jump points (Harabor and Grastien, 2011), for a terrain whose open cells cost the same. Among the cheapest paths
 * there is one that takes each slanting step as early as it can, and it leaves a straight line only where a side wall
 * ends. So a search needs only the cells at which such a path may turn. A step slants if it is diagonal or, without
 * diagonals, vertical.
 */
export class Jumps {
  readonly #terrain: Terrain;
  /** One for each straight direction. */
  readonly #lanes: Lanes[];
  /** 1 for each open cell, in rows that have a wall around them. A cell's index here is its place. */
  readonly #open: Uint8Array;
  /** The change of place for each direction. */
  readonly #offsets: Int32Array;
  /** For a last direction and the eight cells around, a bit for each way on; -1 until it is needed. */
  readonly #turns: Int16Array = new Int16Array(9 * 256).fill(-1);

  constructor(terrain: Terrain) {
    const { width, height, costs } = terrain;
    this.#terrain = terrain;
    this.#open = new Uint8Array((width + 2) * (height + 2));
    for (let y = 0; y < height; y++) markOpen(this.#open, this.#placeOf(0, y), costs, y * width, width);
    this.#offsets = Int32Array.from(DX, (dx, direction) => dx + DY[direction]! * (width + 2));
    this.#lanes = DX.slice(0, 4).map((dx, direction) => new Lanes(terrain, this.#open, dx, DY[direction]!));
  }

  setOpen({ x, y }: Cell, isOpen: boolean): void {
    this.#open[this.#placeOf(x, y)] = Number(isOpen);
    for (const lanes of this.#lanes) lanes.set(x, y, isOpen);
  }

  /** The moves between jump points on the way to `goal`. A move is a direction plus 1. */
  toward(goal: Cell): NumberedProblem["visitSuccessors"] {
    const goals = [...this.#lanes.map((lanes) => lanes.bitOf(goal.x, goal.y)), this.#placeOf(goal.x, goal.y)];
    const query = { x: goal.x, y: goal.y, goals: Int32Array.from(goals), cost: this.#terrain.leastCost };
    return (cell, visit, last) => this.#visitJumps(cell, visit, last ?? 0, query);
  }

  #visitJumps(cell: number, visit: Visit, last: number, query: Query): void {
    const { width, diagonals } = this.#terrain;
    const y = (cell / width) | 0;
    const x = cell - y * width;
    const firstSlant = diagonals === "never" ? 2 : 4;
    const reach = SHORTEST_REACH + 4 * Math.max(Math.abs(x - query.x), Math.abs(y - query.y));
    for (let turns = this.#turnsAt(x, y, last); turns; turns &= turns - 1) {
      const direction = 31 - Math.clz32(turns & -turns);
      const lanes = this.#lanes[direction & 3]!;
      const steps =
        direction < firstSlant
          ? lanes.scan(lanes.bitOf(x, y), query.goals[direction]!, reach)
          : this.#slant(x, y, direction, query.goals, reach);
      if (!steps) continue;
      const length = direction < 4 ? steps : steps * Math.SQRT2;
      visit(cell + steps * (DY[direction]! * width + DX[direction]!), length * query.cost, direction + 1);
    }
  }

  #placeOf(x: number, y: number): number {
    return (y + 1) * (this.#terrain.width + 2) + x + 1;
  }

  #turnsAt(x: number, y: number, last: number): number {
    const place = this.#placeOf(x, y);
    let situation = last;
    for (let direction = 0; direction < 8; direction++) {
      situation = (situation << 1) | this.#open[place + this.#offsets[direction]!]!;
    }
    if (this.#turns[situation]! < 0) this.#turns[situation] = this.#findTurns(x, y, last);
    return this.#turns[situation]!;
  }

  #findTurns(x: number, y: number, last: number): number {
    const terrain = this.#terrain;
    return DX.slice(0, terrain.diagonals === "never" ? 4 : 8).reduce((turns, dx, direction) => {
      const dy = DY[direction]!;
      const may =
        terrain.allows(x, y, dx, dy) && (!last || this.#mayTurn(x, y, DX[last - 1]!, DY[last - 1]!, dx, dy));
      return turns | (Number(may) << direction);
    }, 0);
  }

  /** Whether such a path, having come to a cell along `lastX, lastY`, may go on along `dx, dy`. */
  #mayTurn(x: number, y: number, lastX: number, lastY: number, dx: number, dy: number): boolean {
    const terrain = this.#terrain;
    const onward = lastX * dx + lastY * dy;
    if (onward < 0) return false;
    if (dx === lastX && dy === lastY) return true;
    if (lastX && lastY) {
      // A right angle, round the corner that the last step cut.
      return onward > 0 || (terrain.diagonals === "always" && this.#isCorner(x, y, dx - lastX, dy - lastY));
    }
    const sideX = lastX ? 0 : dx;
    const sideY = lastY ? 0 : dy;
    if (terrain.diagonals === "always") return onward > 0 && !terrain.isOpen(x + sideX, y + sideY);
    if (terrain.diagonals === "never" && lastY) return true;
    return !terrain.isOpen(x + sideX - lastX, y + sideY - lastY);
  }

  #isCorner(x: number, y: number, towardX: number, towardY: number): boolean {
    return !this.#terrain.isOpen(x + Math.sign(towardX), y + Math.sign(towardY));
  }

  /** The slanting steps to the first cell from which a straight scan finds something, or 0 if a wall comes first. */
  #slant(x: number, y: number, direction: number, goals: Int32Array, reach: number): number {
    const open = this.#open;
    const dx = DX[direction]!;
    const dy = DY[direction]!;
    const offset = this.#offsets[direction]!;
    const down = offset - dx;
    const first = dx < 0 ? 1 : 0;
    const second = dx === 0 ? 1 : dy > 0 ? 2 : 3;
    const firstLanes = this.#lanes[first]!;
    const secondLanes = this.#lanes[second]!;
    const cutsCorners = this.#terrain.diagonals === "always";
    let place = this.#placeOf(x, y);
    for (let steps = 1; ; steps++) {
      x += dx;
      y += dy;
      place += offset;
      if (place === goals[4] || steps > reach) return steps;
      if (firstLanes.scan(firstLanes.bitOf(x, y), goals[first]!, reach)) return steps;
      if (secondLanes.scan(secondLanes.bitOf(x, y), goals[second]!, reach)) return steps;
      if (cutsCorners) {
        if (open[place - dx]! < open[place - dx + down]! || open[place - down]! < open[place - down + dx]!)
          return steps;
      } else if (!(open[place + dx]! & open[place + down]!)) {
        return 0;
      }
      if (!open[place + offset]) return 0;
    }
  }
}

function markOpen(open: Uint8Array, place: number, costs: Float64Array, cell: number, count: number): void {
  for (let x = 0; x < count; x++) open[place + x] = +(costs[cell + x]! > 0);
}

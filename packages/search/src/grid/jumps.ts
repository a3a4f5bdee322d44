import type { NumberedProblem } from "../problem.js";
import { Lanes } from "./lanes.js";
import { type Cell, DX, DY, type Terrain } from "./terrain.js";

const SHORTEST_REACH = 64;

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
  #goal: Cell = { x: 0, y: 0 };
  /** A jump ends about this far off, so that a short query does not scan a vast map. */
  #reach = 0;

  constructor(terrain: Terrain) {
    this.#terrain = terrain;
    this.#lanes = DX.slice(0, 4).map((dx, direction) => new Lanes(terrain, dx, DY[direction]!));
  }

  setOpen({ x, y }: Cell, isOpen: boolean): void {
    for (const lanes of this.#lanes) lanes.set(x, y, isOpen);
  }

  /** The moves between jump points on the way to `goal`. A move is a direction. */
  toward(goal: Cell): NumberedProblem["visitSuccessors"] {
    const terrain = this.#terrain;
    const { width, leastCost } = terrain;
    const directions = terrain.diagonals === "never" ? 4 : 8;
    return (cell, visit, last) => {
      const y = (cell / width) | 0;
      const x = cell - y * width;
      this.#goal = goal;
      this.#reach = SHORTEST_REACH + 4 * Math.max(Math.abs(x - goal.x), Math.abs(y - goal.y));
      for (let direction = 0; direction < directions; direction++) {
        const dx = DX[direction]!;
        const dy = DY[direction]!;
        if (last !== undefined && !this.#mayTurn(x, y, DX[last]!, DY[last]!, dx, dy)) continue;
        const slants = directions === 4 ? dy !== 0 : direction >= 4;
        const steps = slants ? this.#slant(x, y, dx, dy) : this.#scan(direction, x, y);
        const length = direction < 4 ? steps : steps * Math.SQRT2;
        if (steps) visit(cell + steps * (dy * width + dx), length * leastCost, direction);
      }
    };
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

  #scan(direction: number, x: number, y: number): number {
    const lanes = this.#lanes[direction]!;
    return lanes.scan(lanes.bitOf(x, y), lanes.bitOf(this.#goal.x, this.#goal.y), this.#reach);
  }

  /** The slanting steps to the first cell from which a straight scan finds something, or 0 if a wall comes first. */
  #slant(x: number, y: number, dx: number, dy: number): number {
    const terrain = this.#terrain;
    const first = dx < 0 ? 1 : 0;
    const second = dx === 0 ? 1 : dy > 0 ? 2 : 3;
    const cutsCorners = terrain.diagonals === "always";
    for (let steps = 1; terrain.allows(x, y, dx, dy); steps++) {
      x += dx;
      y += dy;
      if ((x === this.#goal.x && y === this.#goal.y) || steps > this.#reach) return steps;
      if (this.#scan(first, x, y) || this.#scan(second, x, y)) return steps;
      if (!cutsCorners) continue;
      if (!terrain.isOpen(x - dx, y) && terrain.isOpen(x - dx, y + dy)) return steps;
      if (!terrain.isOpen(x, y - dy) && terrain.isOpen(x + dx, y - dy)) return steps;
    }
    return 0;
  }
}

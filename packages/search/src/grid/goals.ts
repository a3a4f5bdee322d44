import type { Resumable } from "../internal/base-search.js";
import { type Cell, type Diagonals, stepDistance } from "./steps.js";
import type { Terrain } from "./terrain.js";

/** The rectangle around some goals and, if they are more than one, those around each half of them. */
interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
  halves: [Box, Box] | undefined;
}

/** The goals of one query, in a tree of boxes, so that the nearest of thousands is found without a look at each. */
export class Goals {
  readonly cells: readonly number[];
  readonly #set: ReadonlySet<number>;
  readonly #terrain: Terrain;
  readonly #box: Box;

  /** `cells` must not be empty. */
  constructor(terrain: Terrain, cells: readonly number[]) {
    this.#terrain = terrain;
    this.#set = new Set(cells);
    this.cells = [...this.#set];
    this.#box = boxAround(this.cells.map((cell) => terrain.cellAt(cell)));
  }

  has(cell: number): boolean {
    return this.#set.has(cell);
  }

  /** The length of the shortest line of steps to a goal, were there no walls. */
  distanceFrom(cell: number): number {
    const { width, diagonals } = this.#terrain;
    const y = (cell / width) | 0;
    const x = cell - y * width;
    const box = this.#box;
    if (box.halves) return distanceToNearest(diagonals, box, x, y, Infinity);
    return stepDistance(diagonals, Math.abs(x - box.left), Math.abs(y - box.top));
  }

  /**
   * Finds how near to a goal any other open cell is, up to the distance of `start`. It reads wider and wider
   * squares around the goals, each as a unit of work.
   */
  *findGap(start: number, spend: () => boolean): Resumable<number> {
    const { width, height, costs, diagonals } = this.#terrain;
    let gap = this.distanceFrom(start);
    for (let ring = 1; ring < gap; ring++) {
      for (const goal of this.cells) {
        const { x: goalX, y: goalY } = this.#terrain.cellAt(goal);
        const read = (x: number, y: number): void => {
          if (x < 0 || x >= width || !costs[y * width + x] || this.has(y * width + x)) return;
          gap = Math.min(gap, stepDistance(diagonals, Math.abs(x - goalX), Math.abs(y - goalY)));
        };
        for (let y = Math.max(goalY - ring, 0); y <= Math.min(goalY + ring, height - 1); y++) {
          const stride = Math.abs(y - goalY) === ring ? 1 : 2 * ring;
          for (let x = goalX - ring; x <= goalX + ring; x += stride) read(x, y);
        }
        while (!spend()) yield;
      }
    }
    return gap;
  }
}

function boxAround(cells: Cell[]): Box {
  const box: Box = { left: cells[0]!.x, top: cells[0]!.y, right: 0, bottom: 0, halves: undefined };
  for (const { x, y } of cells) {
    box.left = Math.min(box.left, x);
    box.top = Math.min(box.top, y);
    box.right = Math.max(box.right, x);
    box.bottom = Math.max(box.bottom, y);
  }
  if (cells.length === 1) return box;
  const isWide = box.right - box.left > box.bottom - box.top;
  const isFirst = ({ x, y }: Cell): boolean =>
    isWide ? 2 * x < box.left + box.right : 2 * y < box.top + box.bottom;
  box.halves = [boxAround(cells.filter(isFirst)), boxAround(cells.filter((cell) => !isFirst(cell)))];
  return box;
}

function distanceToBox(diagonals: Diagonals, box: Box, x: number, y: number): number {
  return stepDistance(
    diagonals,
    Math.max(box.left - x, x - box.right, 0),
    Math.max(box.top - y, y - box.bottom, 0),
  );
}

/** The distance to the nearest goal in a box, or `best` if none is nearer than that. */
function distanceToNearest(diagonals: Diagonals, box: Box, x: number, y: number, best: number): number {
  const distance = distanceToBox(diagonals, box, x, y);
  if (distance >= best || !box.halves) return Math.min(distance, best);
  const { halves } = box;
  const nearer = Number(
    distanceToBox(diagonals, halves[1], x, y) < distanceToBox(diagonals, halves[0], x, y),
  );
  const inNearer = distanceToNearest(diagonals, halves[nearer]!, x, y, best);
  return distanceToNearest(diagonals, halves[1 - nearer]!, x, y, inNearer);
}

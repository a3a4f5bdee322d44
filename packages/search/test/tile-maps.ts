import fc from "fast-check";
import { expect } from "vitest";
import { type CanStep, type Cell, createGrid, type Diagonals } from "../src/grid/index.js";

export const RULES = ["never", "clear", "one-clear", "always"] as const;

/** The grid's rules once more, and their answers by brute force. */
export class TileMap {
  readonly grid;
  readonly cells: Cell[];

  constructor(
    readonly rows: number[][],
    readonly diagonals: Diagonals,
  ) {
    this.grid = createGrid({ costs: rows, diagonals });
    this.cells = rows.flatMap((row, y) => row.map((_, x) => ({ x, y })));
  }

  at = ({ x, y }: Cell) => this.rows[y]?.[x] ?? 0;

  set(cell: Cell, cost: number) {
    this.rows[cell.y][cell.x] = cost;
    this.grid.setCost(cell, cost);
  }

  passesCorner(from: Cell, to: Cell, rule = this.diagonals) {
    const [one, other] = [this.at({ x: from.x, y: to.y }), this.at({ x: to.x, y: from.y })];
    return Boolean({ never: false, clear: one && other, "one-clear": one || other, always: true }[rule]);
  }

  stepCost(from: Cell, to: Cell, canStep?: CanStep) {
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const isStep = length === 1 || (length > 1 && length < 2 && this.passesCorner(from, to));
    return isStep && this.at(to) && (canStep?.(from, to) ?? true) ? length * this.at(to) : Infinity;
  }

  costAlong(path: Cell[], canStep?: CanStep) {
    return path.slice(1).reduce((sum, cell, index) => sum + this.stepCost(path[index], cell, canStep), 0);
  }

  /** The least cost from a start to each cell, by relaxing steps until none improves. */
  costsFrom(start: Cell, canStep?: CanStep) {
    const costs = this.rows.map((row) => row.map(() => Infinity));
    costs[start.y][start.x] = 0;
    const queue = [start];
    for (const from of queue) {
      for (let y = from.y - 1; y <= from.y + 1; y++) {
        for (let x = from.x - 1; x <= from.x + 1; x++) {
          const cost = costs[from.y][from.x] + this.stepCost(from, { x, y }, canStep);
          if (!(cost < costs[y]?.[x] - 1e-11)) continue;
          costs[y][x] = cost;
          queue.push({ x, y });
        }
      }
    }
    return ({ x, y }: Cell) => costs[y][x];
  }

  /** The distance to the nearest goal, were there no walls. */
  distance({ x, y }: Cell, goals: Cell[]) {
    const slant = this.diagonals === "never" ? 2 : Math.SQRT2;
    return Math.min(
      ...goals.map((goal) => {
        const [across, down] = [Math.abs(goal.x - x), Math.abs(goal.y - y)];
        return Math.abs(across - down) + slant * Math.min(across, down);
      }),
    );
  }
}

const small = fc.tuple(fc.integer({ min: 1, max: 14 }), fc.integer({ min: 1, max: 14 }));
/** Sides on and around the 32 cells that a jump scans at a time. */
const long = fc.constantFrom([30, 4], [31, 31], [32, 3], [5, 33], [64, 6], [7, 63], [200, 3], [2, 200]);

/** Random maps, from plain ones through those with a few patches to those in which every cell differs. */
export function scenes(diagonals: Diagonals, isSmall = false) {
  return fc
    .noBias(
      fc.record({
        sides: isSmall ? small : fc.oneof(small, long),
        walls: fc.constantFrom(0, 0.01, 0.1, 0.25, 0.4),
        prices: fc.constantFrom(
          [1],
          [0.3],
          [1, 5],
          [2, 1],
          [1, Math.SQRT2, 2],
          [0.3, 0.1, 0.2],
          [2, 0.5, 2.5],
        ),
        specks: fc.constantFrom(0, 0, 0.02, 0.06, 1),
        patches: fc.nat(4),
        seed: fc.integer({ min: 1e6, max: 2 ** 30 }),
      }),
    )
    .map(({ sides: [width, height], walls, prices, specks, patches, seed }) => {
      const random = () => {
        seed = (seed * 48271) % 2147483647;
        return seed / 2147483647;
      };
      const below = (count: number) => Math.floor(random() * count);
      const price = () => prices[below(prices.length)];
      const cell = () => ({ x: below(width), y: below(height) });
      const rows = Array.from({ length: height }, () =>
        Array.from({ length: width }, () => (random() < specks ? price() : prices[0])),
      );
      for (let patch = 0; patch < patches; patch++) {
        const [{ x, y }, cost, side] = [cell(), price(), 1 + below(6)];
        for (const row of rows.slice(y, y + side)) row.fill(cost, x, x + side);
      }
      const map = new TileMap(
        rows.map((row) => row.map((cost) => (random() < walls ? 0 : cost))),
        diagonals,
      );
      const salt = below(1000);
      // It differs between a step and its reverse.
      const oneWay: CanStep = (from, to) =>
        (salt + 7 * from.x + 11 * from.y + 3 * to.x * to.y + to.y) % 5 > 0;
      return {
        map,
        below,
        cell,
        price,
        goals: () => Array.from({ length: [1, 1, 2, 3, 12][below(5)] }, cell),
        canStep: () => (random() < 0.25 ? oneWay : undefined),
      };
    });
}

export const about = (cost: number) => (cost === Infinity ? cost : expect.closeTo(cost, 8));

export const refusal = (code: string, words: RegExp) =>
  expect.objectContaining({ name: "SearchError", code, message: expect.stringMatching(words) });

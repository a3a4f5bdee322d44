import type { Mode } from "../../move.js";
import { forEachNeighbor } from "../../neighbors.js";
import type { Grid } from "./grid.js";

const FAR: number = 0;
const BORDER: number = 1;
const FLOODED: number = 2;
/** So high that the farthest cells decide. The nearer ones are mostly taken in passing. */
const PULL_POWER: number = 20;

/**
 * Plays moves of one mode. The flood then never shrinks, so it need not be found afresh, and a whole game costs
 * about as much as one move of the engine's. That keeps hints prompt on the largest boards.
 */
export class GrowingFlood {
  /** The flood's colour. */
  color: number;
  readonly jokers: Set<number>;
  /** For each colour, the cells outside the flood. */
  readonly outside: Int32Array;
  /** For each colour, those of them that touch the flood, and how far those lie from the start. */
  readonly touching: Int32Array;
  readonly pull: Float64Array;
  private readonly grid: Grid;
  private readonly mode: Mode;
  private readonly colors: Uint8Array;
  private readonly standing: Uint8Array;
  /** For each colour, its border. A cell that a joker has repainted stays listed under its old colour too. */
  private readonly borders: number[][];
  private lit: number[] = [];

  constructor(grid: Grid, mode: Mode) {
    const count = grid.palette.length;
    this.grid = grid;
    this.mode = mode;
    this.colors = grid.colors.slice();
    this.color = grid.colors[grid.start]!;
    this.jokers = new Set(grid.jokers);
    this.standing = new Uint8Array(grid.colors.length);
    this.outside = new Int32Array(count);
    this.touching = new Int32Array(count);
    this.pull = new Float64Array(count);
    this.borders = Array.from({ length: count }, (): number[] => []);
    for (const color of grid.colors) this.outside[color]!++;
    this.touch(grid.start);
    this.absorb();
  }

  get isWon(): boolean {
    return this.outside.every((count: number, color: number): boolean => count === 0 || color === this.color);
  }

  /** Whether the next move fires a joker. */
  get hasLitJoker(): boolean {
    return this.lit.length > 0;
  }

  play(color: number): void {
    this.color = color;
    for (const joker of this.lit) {
      this.jokers.delete(joker);
      forEachNeighbor(joker, this.grid.height, this.grid.width, "orthogonal", this.paint);
    }
    this.lit = [];
    this.absorb();
  }

  /** The rows as they are now. */
  board(): string[] {
    const { palette, height, width } = this.grid;
    const letters = Array.from(
      this.colors,
      (color: number, cell: number): string => palette[this.standing[cell] === FLOODED ? this.color : color]!,
    );
    return Array.from({ length: height }, (_, row: number): string =>
      letters.slice(row * width, (row + 1) * width).join(""),
    );
  }

  private absorb(): void {
    for (const cell of this.borders[this.color]!) {
      if (this.standing[cell] === FLOODED || this.colors[cell] !== this.color) continue;
      this.count(cell, -1);
      this.standing[cell] = FLOODED;
      if (this.jokers.has(cell)) this.lit.push(cell);
      forEachNeighbor(cell, this.grid.height, this.grid.width, this.mode, this.touch);
    }
    this.borders[this.color] = [];
    this.pull[this.color] = 0;
  }

  private readonly touch = (cell: number): void => {
    if (this.standing[cell] !== FAR) return;
    this.count(cell, -1);
    this.standing[cell] = BORDER;
    this.count(cell, 1);
  };

  private readonly paint = (cell: number): void => {
    if (this.standing[cell] === FLOODED || this.colors[cell] === this.color) return;
    this.count(cell, -1);
    this.colors[cell] = this.color;
    this.count(cell, 1);
    if (this.jokers.has(cell)) this.lit.push(cell);
  };

  /** Enters a cell in its colour's tallies, or takes it out. */
  private count(cell: number, sign: 1 | -1): void {
    const color = this.colors[cell]!;
    this.outside[color]! += sign;
    if (this.standing[cell] !== BORDER) return;
    const { start, width } = this.grid;
    const down = Math.floor(cell / width) - Math.floor(start / width);
    this.touching[color]! += sign;
    this.pull[color]! += sign * (Math.abs(down) + Math.abs((cell % width) - (start % width))) ** PULL_POWER;
    if (sign > 0) this.borders[color]!.push(cell);
  }
}

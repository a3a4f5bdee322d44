import type { Cell } from "@puzzles/colorfill-core";

/** A cell's square on the canvas. */
export interface Tile {
  x: number;
  y: number;
  width: number;
  height: number;
  /** Whether the cell so many rows down and columns across has the same value as this one. */
  joins(down: number, across: number): boolean;
}

/** Where the cells lie on the canvas, in whole device pixels, so that joined tiles show no seams. */
export class Grid {
  readonly rows: number;
  readonly columns: number;
  /** The side of a cell; not a whole number. */
  readonly side: number;
  /** Half of the gap between two tiles. */
  readonly inset: number;
  readonly radius: number;
  readonly #left: number;
  readonly #top: number;

  /** `rim` is the room to leave round the board, in cells. */
  constructor(rows: number, columns: number, width: number, height: number, rim: number = 0.07) {
    const wanted = Math.ceil(Math.min(width / columns, height / rows) * rim) + 1;
    // A board of one long row has none to spare.
    const margin = Math.min(wanted, Math.floor(Math.min(width, height) / 5));
    this.rows = rows;
    this.columns = columns;
    this.side = Math.max(0.01, Math.min((width - 2 * margin) / columns, (height - 2 * margin) / rows));
    this.inset = Math.max(1, Math.round(this.side * 0.04));
    this.radius = this.side * 0.22;
    this.#left = (width - this.side * columns) / 2;
    this.#top = (height - this.side * rows) / 2;
  }

  /** Whether cells are large and few enough to be drawn as shaped tiles within a frame. */
  get detailed(): boolean {
    return this.side >= 11 && this.rows * this.columns <= 1024;
  }

  x(column: number): number {
    return Math.round(this.#left + column * this.side);
  }

  y(row: number): number {
    return Math.round(this.#top + row * this.side);
  }

  index([row, column]: Readonly<Cell>): number {
    return row * this.columns + column;
  }

  cellAt(x: number, y: number): Cell | undefined {
    const row = Math.floor((y - this.#top) / this.side);
    const column = Math.floor((x - this.#left) / this.side);
    return this.#holds(row, column) ? [row, column] : undefined;
  }

  #holds(row: number, column: number): boolean {
    return row >= 0 && column >= 0 && row < this.rows && column < this.columns;
  }

  /** Visits each cell that has a value. `values` go row by row. */
  forEach<Value>(
    values: ArrayLike<Value | undefined>,
    visit: (tile: Tile, value: Value, index: number) => void,
  ): void {
    for (let index = 0; index < values.length; index++) {
      const value = values[index];
      if (!value) continue;
      const row = Math.floor(index / this.columns);
      const column = index % this.columns;
      const x = this.x(column);
      const y = this.y(row);
      const joins = (down: number, across: number): boolean =>
        this.#holds(row + down, column + across) && values[index + down * this.columns + across] === value;
      visit({ x, y, width: this.x(column + 1) - x, height: this.y(row + 1) - y, joins }, value, index);
    }
  }

  mask(cells: readonly Readonly<Cell>[]): Uint8Array {
    const mask = new Uint8Array(this.rows * this.columns);
    for (const cell of cells) mask[this.index(cell)] = 1;
    return mask;
  }
}

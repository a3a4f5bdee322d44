import type { Cell } from "@puzzles/colorfill-core";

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
    return this.holds(row, column) ? [row, column] : undefined;
  }

  holds(row: number, column: number): boolean {
    return row >= 0 && column >= 0 && row < this.rows && column < this.columns;
  }

  /** Whether a cell is on the board and has that value in `values`. */
  has(values: Uint8Array, row: number, column: number, value: number): boolean {
    return this.holds(row, column) && values[row * this.columns + column] === value;
  }

  mask(cells: readonly Readonly<Cell>[]): Uint8Array {
    const mask = new Uint8Array(this.rows * this.columns);
    for (const cell of cells) mask[this.index(cell)] = 1;
    return mask;
  }
}

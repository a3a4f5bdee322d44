import { type Cell, indexOf, sizeOf } from "./board.js";
import type { Mode } from "./move.js";
import { STEPS } from "./neighbors.js";

/** Cells in the order in which they changed, each with the step of the spreading wave that reached it. */
export interface Wave {
  readonly cells: Cell[];
  readonly steps: ArrayLike<number>;
}

/** A frame of blanks, as wide as a leap, spares every step a test for the board's edge. */
const FRAME: number = 2;
const BLANK: number = 0;

/** The working copy on which moves are carried out. It is the one place that knows what a move does. */
export class Position {
  private readonly height: number;
  private readonly width: number;
  private readonly stride: number;
  private readonly start: number;
  /** A character code for each cell. */
  private readonly colors: Uint8Array;
  private readonly jokers: Set<number>;
  /** The places that the last move changed and the step of each, in the first `changed` entries. */
  private readonly places: Int32Array;
  private readonly steps: Int32Array;
  private changed: number = 0;

  constructor(board: readonly string[], start: Cell, jokers: readonly Cell[]) {
    [this.height, this.width] = sizeOf(board);
    this.stride = this.width + FRAME;
    this.start = this.placeOf(start);
    this.colors = new Uint8Array(this.placeOf([this.height + FRAME, 0]));
    for (const [row, cells] of board.entries()) {
      const first = this.placeOf([row, 0]);
      for (let column = 0; column < cells.length; column++)
        this.colors[first + column] = cells.charCodeAt(column);
    }
    this.places = new Int32Array(this.height * this.width);
    this.steps = new Int32Array(this.places.length);
    this.jokers = new Set(jokers.map((joker: Cell): number => this.placeOf(joker)));
  }

  get startColor(): string {
    return String.fromCharCode(this.colors[this.start]!);
  }

  isOneColor(): boolean {
    const own = this.colors[this.start];
    return this.colors.every((color: number): boolean => color === own || color === BLANK);
  }

  hasJoker(cell: Cell): boolean {
    return this.jokers.has(this.placeOf(cell));
  }

  rows(): string[] {
    return Array.from({ length: this.height }, (_: unknown, row: number): string => {
      const first = this.placeOf([row, 0]);
      return Reflect.apply(String.fromCharCode, null, this.colors.subarray(first, first + this.width));
    });
  }

  /** Paints the flood in a colour other than its own, and fires the jokers. */
  paint(color: string, mode: Mode): void {
    const code = color.charCodeAt(0);
    this.paintFlood(code, mode);
    if (this.jokers.size > 0) this.fireJokers(code);
  }

  /** What the last `paint` changed: the flood, nearest first, and then what the jokers reached. */
  wave(): Wave {
    const cells: Cell[] = [];
    for (let next = 0; next < this.changed; next++) cells.push(this.cellOf(this.places[next]!));
    return { cells, steps: this.steps.subarray(0, this.changed) };
  }

  private paintFlood(code: number, mode: Mode): void {
    const { colors, places, steps } = this;
    const own = colors[this.start];
    const offsets = this.offsetsOf(mode);
    this.changed = 0;
    this.change(this.start, code, 0);
    // Nearly all of a replay's time is spent here, so `change` is spelt out on a local count.
    let changed = 1;
    for (let next = 0; next < changed; next++) {
      const place = places[next]!;
      for (let side = 0; side < offsets.length; side++) {
        const neighbor = place + offsets[side]!;
        if (colors[neighbor] !== own) continue;
        colors[neighbor] = code;
        places[changed] = neighbor;
        steps[changed++] = steps[next]! + 1;
      }
    }
    this.changed = changed;
  }

  private fireJokers(code: number): void {
    const { colors, places, steps } = this;
    const offsets = this.offsetsOf("orthogonal");
    // The list grows while it is walked, which is how one joker sets off the next.
    for (let next = 0; next < this.changed; next++) {
      if (!this.jokers.delete(places[next]!)) continue;
      for (const offset of offsets) {
        const neighbor = places[next]! + offset;
        if (colors[neighbor] !== code && colors[neighbor] !== BLANK)
          this.change(neighbor, code, steps[next]! + 1);
      }
    }
  }

  private change(place: number, code: number, step: number): void {
    this.colors[place] = code;
    this.places[this.changed] = place;
    this.steps[this.changed++] = step;
  }

  private offsetsOf(mode: Mode): number[] {
    return STEPS[mode].map((step: Cell): number => indexOf(step, this.stride));
  }

  private placeOf([row, column]: Cell): number {
    return (row + FRAME) * this.stride + column + FRAME;
  }

  private cellOf(place: number): Cell {
    return [Math.floor(place / this.stride) - FRAME, (place % this.stride) - FRAME];
  }
}

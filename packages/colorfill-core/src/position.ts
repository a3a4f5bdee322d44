import { toRows } from "@puzzles/kit";
import { type Cell, indexOf, sizeOf } from "./board.js";
import type { Mode } from "./move.js";
import { forEachNeighbor } from "./neighbors.js";

/** Cells by index, each with the step of the spreading wave that reached it. */
export interface Wave {
  readonly cells: number[];
  readonly steps: number[];
}

/** The working copy on which moves are carried out. It is the one place that knows what a move does. */
export class Position {
  readonly height: number;
  readonly width: number;
  private readonly start: number;
  /** A character code for each cell. */
  private readonly colors: Uint8Array;
  private readonly jokers: Uint8Array;

  constructor(board: readonly string[], start: Cell, jokers: readonly Cell[]) {
    [this.height, this.width] = sizeOf(board);
    this.start = indexOf(start, this.width);
    const cells = board.join("");
    this.colors = new Uint8Array(cells.length);
    for (let index = 0; index < cells.length; index++) this.colors[index] = cells.charCodeAt(index);
    this.jokers = new Uint8Array(cells.length);
    for (const joker of jokers) this.jokers[indexOf(joker, this.width)] = 1;
  }

  get startColor(): string {
    return String.fromCharCode(this.colors[this.start]!);
  }

  isOneColor(): boolean {
    const first = this.colors[0];
    return this.colors.every((color: number): boolean => color === first);
  }

  hasJoker(cell: Cell): boolean {
    return this.jokers[indexOf(cell, this.width)] === 1;
  }

  rows(): string[] {
    let cells = "";
    for (let from = 0; from < this.colors.length; from += this.width) {
      cells += Reflect.apply(String.fromCharCode, null, this.colors.subarray(from, from + this.width));
    }
    return toRows(cells, this.width);
  }

  /** The cells reached from the start through its own colour, nearest first. */
  flood(mode: Mode): Wave {
    const { colors, start } = this;
    const reached = new Uint8Array(colors.length);
    const wave: Wave = { cells: [], steps: [] };
    let step = 0;
    const reach = (cell: number): void => {
      if (reached[cell] || colors[cell] !== colors[start]) return;
      reached[cell] = 1;
      wave.cells.push(cell);
      wave.steps.push(step);
    };
    reach(start);
    for (let next = 0; next < wave.cells.length; next++) {
      step = wave.steps[next]! + 1;
      forEachNeighbor(wave.cells[next]!, this.height, this.width, mode, reach);
    }
    return wave;
  }

  /** Paints the flood in a colour other than its own, fires the jokers, and returns the cells that changed. */
  paint(color: string, mode: Mode): Wave {
    const code = color.charCodeAt(0);
    const changed = this.flood(mode);
    for (const cell of changed.cells) this.colors[cell] = code;
    // The list grows while it is walked, which is how one joker sets off the next.
    for (let next = 0; next < changed.cells.length; next++) {
      const cell = changed.cells[next]!;
      if (!this.jokers[cell]) continue;
      this.jokers[cell] = 0;
      forEachNeighbor(cell, this.height, this.width, "orthogonal", (neighbor: number): void => {
        if (this.colors[neighbor] === code) return;
        this.colors[neighbor] = code;
        changed.cells.push(neighbor);
        changed.steps.push(changed.steps[next]! + 1);
      });
    }
    return changed;
  }
}

import type { MoveSet } from "../model/move-set.js";
import type { Cells } from "../model/permutation.js";
import { type Axis, hashKey } from "./axis-table.js";

/** A board is cut into so many parts. The look-ups below are written out for four. */
export const PARTS: number = 4;
/** With more codes for a part, the tables take longer to fill than a search takes. */
const MOST_CODES: number = 4096;

const cellsPerPart = ({ lineOf }: Axis): number => Math.ceil(lineOf.length / PARTS);
const countCodes = (axis: Axis): number => axis.goal[0]!.length ** cellsPerPart(axis);

/** Whether an axis has few enough cells and labels for {@link AxisCodes}. */
export function fitsCodes(axis: Axis): boolean {
  return countCodes(axis) <= MOST_CODES;
}

/**
 * A board as one axis sees it, in four numbers: the labels on each part's cells are the digits of that part's code.
 * The codes, and the hash of the board's state, are sums over the pieces. So what a press makes of any of them is a
 * sum of four look-ups, one for each part, whatever the press does.
 */
export class AxisCodes {
  /**
   * At `offset(part, code) + press`, what a part adds to the hash after the press. The presses lie side by side, so
   * that judging them all reads few lines of the cache.
   */
  private readonly hashes: Int32Array;
  /** At twice that, what it adds to the codes of parts 0 and 1, in 16 bits each, and next to those of 2 and 3. */
  private readonly codes: Int32Array;
  private readonly pressCount: number;

  constructor(
    { presses, cellCount }: MoveSet,
    private readonly axis: Axis,
  ) {
    const labels = axis.goal[0]!.length;
    const size = cellsPerPart(axis);
    this.pressCount = presses.length;
    const hashes = new Int32Array(this.offset(0, countCodes(axis)));
    const codes = new Int32Array(2 * hashes.length);
    for (const [press, { target }] of presses.entries()) {
      // Label 0 adds nothing. Each other one extends the codes that the part's earlier cells can make.
      for (let cell = 0; cell < cellCount; cell++) {
        const digit = labels ** (cell % size);
        const toPart = Math.floor(target[cell]! / size);
        const toDigit = (labels ** (target[cell]! % size)) << (16 * (toPart % 2));
        for (let label = 1; label < labels; label++) {
          const hash = this.hashOfLabel(target[cell]!, label);
          for (let code = 0; code < digit; code++) {
            const without = this.offset(Math.floor(cell / size), code) + press;
            const at = without + this.offset(0, label * digit);
            hashes[at] = hashes[without]! + hash;
            codes[2 * at] = codes[2 * without]!;
            codes[2 * at + 1] = codes[2 * without + 1]!;
            codes[2 * at + (toPart >> 1)]! += label * toDigit;
          }
        }
      }
    }
    this.hashes = hashes;
    this.codes = codes;
  }

  /** A board as the search holds it: the offsets of its parts. */
  encode(board: Cells): Int32Array {
    const { labelOf, goal } = this.axis;
    const size = cellsPerPart(this.axis);
    return Int32Array.from({ length: PARTS }, (_, part) => {
      const kinds = board.subarray(part * size, (part + 1) * size);
      const code = kinds.reduceRight((higher, kind) => higher * goal[0]!.length + labelOf[kind]!, 0);
      return this.offset(part, code);
    });
  }

  hashOf(board: Cells): number {
    return board.reduce((sum, kind, cell) => (sum + this.hashOfLabel(cell, this.axis.labelOf[kind]!)) | 0, 0);
  }

  /** The hash after a press, from a board's four offsets. */
  hashAfter(press: number, a: number, b: number, c: number, d: number): number {
    const { hashes } = this;
    return (hashes[a + press]! + hashes[b + press]! + hashes[c + press]! + hashes[d + press]!) | 0;
  }

  /** Writes from `at` on what a press makes of the next board in `boards`. Gives 0 if the two are the same. */
  play(press: number, boards: Int32Array, at: number): number {
    const { codes } = this;
    let low = 0;
    let high = 0;
    for (let part = 0; part < PARTS; part++) {
      const entry = 2 * (boards[at + PARTS + part]! + press);
      low += codes[entry]!;
      high += codes[entry + 1]!;
    }
    boards[at] = this.offset(0, low & 0xffff);
    boards[at + 1] = this.offset(1, low >> 16);
    boards[at + 2] = this.offset(2, high & 0xffff);
    boards[at + 3] = this.offset(3, high >> 16);
    let changed = 0;
    for (let part = at; part < at + PARTS; part++) changed |= boards[part]! ^ boards[part + PARTS]!;
    return changed;
  }

  private offset(part: number, code: number): number {
    return (PARTS * code + part) * this.pressCount;
  }

  private hashOfLabel(cell: number, label: number): number {
    return hashKey(this.axis.weights[this.axis.lineOf[cell]!]![label]!);
  }
}

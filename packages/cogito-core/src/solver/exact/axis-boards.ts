import type { Cells } from "../model/permutation.js";
import type { Task } from "../model/task.js";
import type { Axis, AxisTable } from "./axis-table.js";

/** A board is cut into so many parts. The look-ups below are written out for four. */
const PARTS: number = 4;
/** With more codes for a part, the tables take longer to fill than a search takes. */
const MOST_CODES: number = 4096;

const cellsPerPart = ({ lineOf }: Axis): number => Math.ceil(lineOf.length / PARTS);
const countCodes = (axis: Axis): number => axis.goal[0]!.length ** cellsPerPart(axis);

/** Whether an axis has few enough cells and labels for {@link AxisBoards}. */
export function fitsCodes(axis: Axis): boolean {
  return countCodes(axis) <= MOST_CODES;
}

/**
 * The boards on a search's path as one axis sees them. Each is four numbers: the labels on each part's cells are the
 * digits of that part's code. The codes, and the hash of the board's state, are sums over the pieces. So what a press
 * makes of any of them is a sum of four look-ups, one for each part, whatever the press does.
 */
export class AxisBoards {
  /** By the presses left, the table's bound for that board. */
  readonly bounds: Int32Array;
  readonly startBound: number;
  /** From `PARTS` times the presses left, that board as the offsets of its parts. */
  private readonly boards: Int32Array;
  /**
   * At `offset(part, code) + press`, what a part adds to the hash after the press. The presses lie side by side, so
   * that judging them all reads few lines of the cache.
   */
  private readonly hashes: Int32Array;
  /** At twice that, what it adds to the codes of parts 0 and 1, in 16 bits each, and next to those of 2 and 3. */
  private readonly codes: Int32Array;
  private readonly pressCount: number;
  private readonly start: readonly number[];
  private readonly goal: readonly number[];

  constructor(
    task: Task,
    private readonly axis: Axis,
    private readonly table: AxisTable,
    depths: number,
  ) {
    const { presses, cellCount } = task.moveSet;
    const hashOf = (cell: number, label: number): number => table.hashes[axis.lineOf[cell]!]![label]!;
    const hash = task.start.reduce((sum, kind, cell) => sum + hashOf(cell, axis.labelOf[kind]!), 0);
    this.startBound = table.distances[hash >>> table.shift]!;
    this.bounds = new Int32Array(depths);
    this.boards = new Int32Array(PARTS * depths);
    this.pressCount = presses.length;
    this.start = this.encode(task.start);
    this.goal = this.encode(task.goal);
    const hashes = new Int32Array(this.offset(0, countCodes(axis)));
    const codes = new Int32Array(2 * hashes.length);
    const labels = axis.goal[0]!.length;
    const size = cellsPerPart(axis);
    for (const [press, { target }] of presses.entries()) {
      // Label 0 adds nothing. Each other one extends the codes that the part's earlier cells can make.
      for (let cell = 0; cell < cellCount; cell++) {
        const digit = labels ** (cell % size);
        const toPart = Math.floor(target[cell]! / size);
        const toDigit = (labels ** (target[cell]! % size)) << (16 * (toPart % 2));
        for (let label = 1; label < labels; label++) {
          for (let code = 0; code < digit; code++) {
            const without = this.offset(Math.floor(cell / size), code) + press;
            const at = without + this.offset(0, label * digit);
            hashes[at] = hashes[without]! + hashOf(target[cell]!, label);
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

  /** Makes the start the board with `left` presses left. */
  begin(left: number): void {
    this.boards.set(this.start, PARTS * left);
    this.bounds[left] = this.startBound;
  }

  endsOnGoal(): boolean {
    return this.goal.every((offset, part) => this.boards[part] === offset);
  }

  /** Pushes those of `presses` after which a board's bound is at most `most`. Gives the new top of the stack. */
  pushFitting(left: number, presses: Int32Array, most: number, stack: Int32Array, oldTop: number): number {
    const { boards } = this;
    const at = PARTS * left;
    const a = boards[at]!;
    const b = boards[at + 1]!;
    const c = boards[at + 2]!;
    const d = boards[at + 3]!;
    let top = oldTop;
    for (let i = 0; i < presses.length; i++) {
      stack[top] = ((left - 1) << 8) | presses[i]!;
      top += +(this.boundAfter(presses[i]!, a, b, c, d) <= most);
    }
    return top;
  }

  /** Makes the board with `left` presses left, by a press on the one before. Gives 0 if the two are the same. */
  play(press: number, left: number): number {
    const { boards } = this;
    const at = PARTS * left;
    const a = boards[at + 4]!;
    const b = boards[at + 5]!;
    const c = boards[at + 6]!;
    const d = boards[at + 7]!;
    const low = this.codesAfter(2 * press, a, b, c, d);
    const high = this.codesAfter(2 * press + 1, a, b, c, d);
    boards[at] = this.offset(0, low & 0xffff);
    boards[at + 1] = this.offset(1, low >> 16);
    boards[at + 2] = this.offset(2, high & 0xffff);
    boards[at + 3] = this.offset(3, high >> 16);
    this.bounds[left] = this.boundAfter(press, a, b, c, d);
    return (boards[at]! ^ a) | (boards[at + 1]! ^ b) | (boards[at + 2]! ^ c) | (boards[at + 3]! ^ d);
  }

  private codesAfter(at: number, a: number, b: number, c: number, d: number): number {
    const { codes } = this;
    return (codes[2 * a + at]! + codes[2 * b + at]! + codes[2 * c + at]! + codes[2 * d + at]!) | 0;
  }

  private boundAfter(press: number, a: number, b: number, c: number, d: number): number {
    const { hashes, table } = this;
    const hash = hashes[a + press]! + hashes[b + press]! + hashes[c + press]! + hashes[d + press]!;
    return table.distances[(hash | 0) >>> table.shift]!;
  }

  private encode(board: Cells): number[] {
    const { labelOf, goal } = this.axis;
    const size = cellsPerPart(this.axis);
    return Array.from({ length: PARTS }, (_, part) => {
      const kinds = board.subarray(part * size, (part + 1) * size);
      const code = kinds.reduceRight((higher, kind) => higher * goal[0]!.length + labelOf[kind]!, 0);
      return this.offset(part, code);
    });
  }

  private offset(part: number, code: number): number {
    return (PARTS * code + part) * this.pressCount;
  }
}

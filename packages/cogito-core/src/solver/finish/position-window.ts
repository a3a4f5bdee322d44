import type { FlatLists } from "../model/flat-lists.js";
import type { Word } from "../model/move-set.js";
import { type Cells, MOST_CELLS, PIECE_HASHES, permute } from "../model/permutation.js";
import type { Task } from "../model/task.js";
import { ARC_CELL, ARC_SHIFT, MASKS_SHIFT, NEEDS, WINDOW_SIZE, WRONG } from "./layout.js";

/**
 * A stretch of the positions between a word's presses. At each it holds the board that the presses before
 * lead to, and the board that the presses after need. The two differ in as many cells at every position, but in
 * other places, so a macro that is useless at the end may fit in the middle. Masks have a bit for each position.
 */
export class PositionWindow {
  /** The position of bit 0. */
  first = 0;
  /** The positions that exist. */
  present = 0;
  /**
   * For each cell: for each bit of the kinds' numbers, where the piece that it has sets it, and where the one that it
   * needs; and where the two differ.
   */
  private readonly masks: Int32Array;
  /** Whether the kinds' numbers take more than three bits. */
  private readonly isWide: boolean;
  /** For each press, the positions where it would cancel one before, and where one after. */
  readonly cancelsBefore: Int32Array;
  readonly cancelsAfter: Int32Array;
  /** For each position and cell, where its piece is at the end of the word. */
  private readonly destinations: Uint8Array;
  private readonly cellCount: number;
  private end: Cells;

  constructor(private readonly task: Task) {
    const { cellCount, presses } = task.moveSet;
    this.cellCount = cellCount;
    this.masks = new Int32Array(cellCount << MASKS_SHIFT);
    this.destinations = new Uint8Array(WINDOW_SIZE * cellCount);
    this.cancelsBefore = new Int32Array(presses.length);
    this.cancelsAfter = new Int32Array(presses.length);
    this.isWide = task.kinds > 2 ** 3;
    this.end = task.start;
  }

  /** Loads the positions of `word` up to `last`. `end` is the board after the whole word. */
  load(word: Word, end: Cells, last: number): void {
    const { masks, destinations, cellCount } = this;
    const { moveSet, goal } = this.task;
    const { presses } = moveSet;
    const first = Math.max(0, last - WINDOW_SIZE + 1);
    this.end = end;
    this.first = first;
    this.present = upTo(last - first);
    const destination = moveSet.identity.slice();
    for (let position = word.length; position >= first; position--) {
      if (position < word.length) permute(destination, presses[word[position]!]!.backward);
      if (position <= last) destinations.set(destination, (position - first) * cellCount);
    }
    // The kind that a cell has and the kind that it needs, as one number.
    const codeAt = (bit: number, cell: number): number => {
      const to = destinations[bit * cellCount + cell]!;
      return end[to]! | (goal[to]! << NEEDS);
    };
    masks.fill(0);
    for (let cell = 0; cell < cellCount; cell++) this.toggle(cell, codeAt(last - first, cell), -1);
    for (let bit = 0; bit < last - first; bit++) {
      for (const cell of presses[word[first + bit]!]!.cells)
        this.toggle(cell, codeAt(bit, cell) ^ codeAt(bit + 1, cell), upTo(bit));
    }
    for (let cell = 0; cell < cellCount; cell++)
      masks[(cell << MASKS_SHIFT) + WRONG] = this.wrongAfter((cell << ARC_SHIFT) | cell);
    this.markCancellations(word, last);
  }

  /** The positions where a cell is wrong. */
  wrongAt(cell: number): number {
    return this.masks[(cell << MASKS_SHIFT) + WRONG]!;
  }

  /** The positions where the piece that travels along an arc would arrive wrong. */
  wrongAfter(arc: number): number {
    const has = (arc >> ARC_SHIFT) << MASKS_SHIFT;
    const needs = ((arc & ARC_CELL) << MASKS_SHIFT) + NEEDS;
    return this.differ(has, needs) | (this.isWide ? this.differ(has + 3, needs + 3) : 0);
  }

  /** The positions where a cell has this kind, going by three bits of its number. */
  mayHave(cell: number, kind: number): number {
    return this.match(cell << MASKS_SHIFT, kind);
  }

  /** Likewise where it needs this kind. */
  mayNeed(cell: number, kind: number): number {
    return this.match((cell << MASKS_SHIFT) + NEEDS, kind);
  }

  /** How the hash of the last board changes when a macro is put in at the position of `bit`. */
  hashChange({ starts, items }: FlatLists, macro: number, bit: number): number {
    const { end, destinations, cellCount } = this;
    let change = 0;
    for (let at = starts[macro]!; at < starts[macro + 1]!; at++) {
      const cell = destinations[bit * cellCount + (items[at]! & ARC_CELL)]!;
      const source = destinations[bit * cellCount + (items[at]! >> ARC_SHIFT)]!;
      change ^=
        PIECE_HASHES[end[cell]! * MOST_CELLS + cell]! ^ PIECE_HASHES[end[source]! * MOST_CELLS + cell]!;
    }
    return change;
  }

  private differ(a: number, b: number): number {
    const { masks } = this;
    return (masks[a]! ^ masks[b]!) | (masks[a + 1]! ^ masks[b + 1]!) | (masks[a + 2]! ^ masks[b + 2]!);
  }

  private match(at: number, kind: number): number {
    const { masks } = this;
    return ~(
      (masks[at]! ^ -(kind & 1)) |
      (masks[at + 1]! ^ -((kind >> 1) & 1)) |
      (masks[at + 2]! ^ -((kind >> 2) & 1))
    );
  }

  /** Flips a cell's masks at these positions, for each bit that `code` sets. */
  private toggle(cell: number, code: number, positions: number): void {
    for (let bits = code; bits !== 0; bits &= bits - 1)
      this.masks[(cell << MASKS_SHIFT) + lowestBit(bits)]! ^= positions;
  }

  /** A press's opposite cancels it from either side, also across presses that commute with it. */
  private markCancellations(word: Word, last: number): void {
    const { presses, commutes } = this.task.moveSet;
    const bitOf = (position: number): number =>
      position >= this.first && position <= last ? 1 << (position - this.first) : 0;
    this.cancelsBefore.fill(0);
    this.cancelsAfter.fill(0);
    for (let index = 0; index < word.length; index++) {
      const { opposite, reversible } = presses[word[index]!]!;
      const passes = commutes[opposite]!;
      for (let position = index + 1; reversible && position <= last; position++) {
        this.cancelsBefore[opposite]! |= bitOf(position);
        if (!passes[word[position]!]) break;
      }
      for (let position = index; reversible && position >= this.first; position--) {
        this.cancelsAfter[opposite]! |= bitOf(position);
        if (position === 0 || !passes[word[position - 1]!]) break;
      }
    }
  }
}

export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

/** The mask of the bits from 0 to `bit`. */
function upTo(bit: number): number {
  return ~(-2 << bit);
}

import { PIECE_HASHES } from "../model/hash.js";
import type { Word } from "../model/mechanism.js";
import { type Cells, MOST_CELLS, permute } from "../model/permutation.js";
import { bitsPerCell, type Task } from "../model/task.js";
import { ARC_CELL, ARC_SHIFT, type Macro } from "./macros.js";

/** The positions that one `Timeline` holds: one for each bit of an integer. */
export const SPAN: number = 32;
/** Six bits number all 37 kinds. */
const MOST_PLANES: number = 6;

/**
 * A stretch of the positions between a word's presses. At each it holds the board that the presses before
 * lead to, and the board that the presses after need. The two differ in as many cells at every position, but in
 * other places, so a macro that is useless at the end may fit in the middle. Masks have a bit for each position.
 */
export class Timeline {
  /** The position of bit 0. */
  first = 0;
  /** The positions that exist. */
  present = 0;
  /** For each cell, the positions where it is wrong. */
  readonly wrong: Int32Array;
  /** For each arc, the positions where the piece that travels along it would arrive wrong. */
  readonly wrongAfter: Int32Array;
  /** For each press, the positions where it would cancel one before, and where one after. */
  readonly cancelsBefore: Int32Array;
  readonly cancelsAfter: Int32Array;
  /** For each bit of the kinds' numbers and each cell: where the piece that it has sets it, and where the one it needs. */
  private readonly has: Int32Array;
  private readonly needs: Int32Array;
  /** For each position and cell, where its piece is at the end of the word. */
  private readonly destinations: Uint8Array;
  private readonly planes: number;
  private readonly cellCount: number;
  private end: Cells;

  constructor(private readonly task: Task) {
    const { cellCount } = task.mechanism;
    this.cellCount = cellCount;
    this.wrong = new Int32Array(cellCount);
    this.wrongAfter = new Int32Array(cellCount << ARC_SHIFT);
    this.has = new Int32Array(MOST_PLANES * cellCount);
    this.needs = new Int32Array(MOST_PLANES * cellCount);
    this.destinations = new Uint8Array(SPAN * cellCount);
    this.cancelsBefore = new Int32Array(task.mechanism.presses.length);
    this.cancelsAfter = new Int32Array(task.mechanism.presses.length);
    this.planes = bitsPerCell(task.kinds);
    this.end = task.start;
  }

  /** Loads the positions of `word` up to `last`. `end` is the board after the whole word. */
  load(word: Word, end: Cells, last: number): void {
    const { presses, identity } = this.task.mechanism;
    this.end = end;
    this.first = Math.max(0, last - SPAN + 1);
    this.present = upTo(last - this.first);
    const destination = identity.slice();
    for (let position = word.length; position > last; position--)
      permute(destination, presses[word[position - 1]!]!.backward);
    for (let position = last; position >= this.first; position--) {
      const passed = position < last ? presses[word[position]!]!.backward : undefined;
      if (passed) permute(destination, passed);
      this.record(destination, passed?.cells ?? identity, position - this.first);
    }
    this.compare();
    this.markCancellations(word, last);
  }

  /** How many fewer cells end wrong when `macro` is put in at the position of `bit`. */
  gain({ arcs }: Macro, bit: number): number {
    let gain = 0;
    for (let i = 0; i < arcs.length; i++) {
      gain += ((this.wrong[arcs[i]! & ARC_CELL]! >>> bit) & 1) - ((this.wrongAfter[arcs[i]!]! >>> bit) & 1);
    }
    return gain;
  }

  /** How the hash of the last board changes when `macro` is put in at the position of `bit`. */
  hashChange({ arcs }: Macro, bit: number): number {
    const { end, destinations, cellCount } = this;
    let change = 0;
    for (const arc of arcs) {
      const cell = destinations[bit * cellCount + (arc & ARC_CELL)]!;
      const source = destinations[bit * cellCount + (arc >> ARC_SHIFT)]!;
      change ^=
        PIECE_HASHES[end[cell]! * MOST_CELLS + cell]! ^ PIECE_HASHES[end[source]! * MOST_CELLS + cell]!;
    }
    return change;
  }

  /** Writes the `changed` cells at `bit` and all below it, where they stand until an earlier press moves them. */
  private record(destination: Cells, changed: Uint8Array, bit: number): void {
    const { has, needs, end, planes, cellCount } = this;
    const { goal } = this.task;
    const mask = upTo(bit);
    this.destinations.set(destination, bit * cellCount);
    for (let i = 0; i < changed.length; i++) {
      const to = destination[changed[i]!]!;
      for (let plane = 0, at = changed[i]!; plane < planes; plane++, at += cellCount) {
        has[at] = (has[at]! & ~mask) | (-((end[to]! >> plane) & 1) & mask);
        needs[at] = (needs[at]! & ~mask) | (-((goal[to]! >> plane) & 1) & mask);
      }
    }
  }

  /** Two kinds differ where any bit of their numbers does. Three bits are compared in a pass. */
  private compare(): void {
    const { has, needs, wrong, wrongAfter, cellCount } = this;
    wrongAfter.fill(0);
    for (let at = 0; at < this.planes * cellCount; at += 3 * cellCount) {
      for (let cell = 0; cell < cellCount; cell++) {
        const low = needs[at + cell]!;
        const middle = needs[at + cellCount + cell]!;
        const high = needs[at + 2 * cellCount + cell]!;
        for (let source = at, arc = cell; source < at + cellCount; source++, arc += 1 << ARC_SHIFT) {
          wrongAfter[arc]! |=
            (has[source]! ^ low) |
            (has[source + cellCount]! ^ middle) |
            (has[source + 2 * cellCount]! ^ high);
        }
      }
    }
    for (let cell = 0; cell < cellCount; cell++) wrong[cell] = wrongAfter[(cell << ARC_SHIFT) | cell]!;
  }

  /** A press's opposite cancels it from either side, also across presses that commute with it. */
  private markCancellations(word: Word, last: number): void {
    const { presses, commutes } = this.task.mechanism;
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

/** The mask of the bits from 0 to `bit`. */
function upTo(bit: number): number {
  return ~(-2 << bit);
}

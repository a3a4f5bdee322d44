import { PIECE_HASHES } from "../model/hash.js";
import type { Word } from "../model/mechanism.js";
import { CELLS, type Cells, IDENTITY, permute } from "../model/permutation.js";
import { bitsPerCell, type Task } from "../model/task.js";
import { findCancelled } from "../model/words.js";
import { ARC_CELL, ARC_SHIFT, type Macro } from "./macros.js";

/** The positions that one `Timeline` holds: one for each bit of an integer. */
export const SPAN: number = 32;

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
  readonly wrong: Int32Array = new Int32Array(CELLS);
  /** For each arc, the positions where the piece that travels along it would arrive wrong. */
  readonly wrongAfter: Int32Array = new Int32Array(CELLS << ARC_SHIFT);
  /** For each press, the positions where it would cancel one before, and where one after. */
  readonly cancelsBefore: Int32Array;
  readonly cancelsAfter: Int32Array;
  private readonly boards: Uint8Array = new Uint8Array(SPAN * CELLS);
  /** For each position and cell, where its piece is at the end of the word. */
  private readonly destinations: Uint8Array = new Uint8Array(SPAN * CELLS);

  constructor(private readonly task: Task) {
    this.cancelsBefore = new Int32Array(task.mechanism.presses.length);
    this.cancelsAfter = new Int32Array(task.mechanism.presses.length);
  }

  /** Loads the positions of `word` up to `last`. `end` is the board after the whole word. */
  load(word: Word, end: Cells, last: number): void {
    const { mechanism } = this.task;
    this.first = Math.max(0, last - SPAN + 1);
    this.present = -1 >>> (SPAN - 1 - last + this.first);
    this.cancelsBefore.fill(0);
    this.cancelsAfter.fill(0);
    const destination = IDENTITY.slice();
    for (let position = word.length; position >= this.first; position--) {
      if (position <= last) {
        const bit = position - this.first;
        this.destinations.set(destination, bit * CELLS);
        for (let press = 0; press < mechanism.presses.length; press++) {
          if (findCancelled(mechanism, word, press, position - 1, -1) >= 0)
            this.cancelsBefore[press]! |= 1 << bit;
          if (findCancelled(mechanism, word, press, position, 1) >= 0) this.cancelsAfter[press]! |= 1 << bit;
        }
      }
      if (position > 0) permute(destination, mechanism.presses[word[position - 1]!]!.backward);
    }
    this.compare(end, last - this.first + 1);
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
    const { boards, destinations } = this;
    let change = 0;
    for (const arc of arcs) {
      const at = bit * CELLS + (arc & ARC_CELL);
      const won = boards[bit * CELLS + (arc >> ARC_SHIFT)]!;
      change ^=
        PIECE_HASHES[boards[at]! * CELLS + destinations[at]!]! ^
        PIECE_HASHES[won * CELLS + destinations[at]!]!;
    }
    return change;
  }

  /** Fills the masks, one bit of the kinds' numbers at a time. */
  private compare(end: Cells, count: number): void {
    const { boards, destinations, wrong, wrongAfter } = this;
    const { goal, kinds } = this.task;
    const has = new Int32Array(CELLS);
    const needs = new Int32Array(CELLS);
    for (let i = 0; i < count * CELLS; i++) boards[i] = end[destinations[i]!]!;
    wrongAfter.fill(0);
    for (let plane = 0; plane < bitsPerCell(kinds); plane++) {
      for (let cell = 0; cell < CELLS; cell++) {
        let hasBits = 0;
        let needsBits = 0;
        for (let bit = 0; bit < count; bit++) {
          hasBits |= ((boards[bit * CELLS + cell]! >> plane) & 1) << bit;
          needsBits |= ((goal[destinations[bit * CELLS + cell]!]! >> plane) & 1) << bit;
        }
        has[cell] = hasBits;
        needs[cell] = needsBits;
      }
      for (let source = 0; source < CELLS; source++) {
        for (let cell = 0; cell < CELLS; cell++)
          wrongAfter[(source << ARC_SHIFT) | cell]! |= has[source]! ^ needs[cell]!;
      }
    }
    for (let cell = 0; cell < CELLS; cell++) wrong[cell] = wrongAfter[(cell << ARC_SHIFT) | cell]!;
  }
}

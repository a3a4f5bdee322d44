import type { Word } from "../model/move-set.js";
import { hashCells } from "../model/permutation.js";
import type { Counters, Task, Work } from "../model/task.js";
import { afterWord } from "../model/words.js";
import type { Buckets } from "./buckets.js";
import { ARC_CELL, ARC_SHIFT, MAX_POSITIONS, WINDOW_SIZE } from "./layout.js";
import type { MacroIndex } from "./macro-index.js";
import { MisplacedPieces } from "./misplaced-pieces.js";
import { lowestBit, PositionWindow } from "./position-window.js";

/** With so few cells wrong, every macro that fixes one is worth a try. */
const FEW_WRONG: number = 4;

/** As a reach: the whole index, also where it does not look promising. */
export const EVERY_MACRO: number = 2 ** 29;

/** Finds the macros that fit into a partial solution, and offers the results to the buckets. */
export class MacroMatcher {
  private readonly window: PositionWindow;
  private readonly misplaced: MisplacedPieces;
  /** For each indexed macro, the number of the last window that tried it. */
  private readonly triedIn: Int32Array;
  private windows = 0;
  /** The word in hand, its count of wrong cells, and the hash of the board that it ends on. */
  private word: Word = [];
  private wrong = 0;
  private hash = 0;

  constructor(
    private readonly task: Task,
    private readonly index: MacroIndex,
    private readonly buckets: Buckets,
    private readonly counters: Counters,
  ) {
    this.window = new PositionWindow(task);
    this.misplaced = new MisplacedPieces(task);
    this.triedIn = new Int32Array(index.count);
  }

  /** Tries the slides, and those of the first `reach` macros that have an arc between two misplaced pieces. */
  *fit(word: Word, reach: number): Work<void> {
    const end = afterWord(this.task.moveSet, this.task.start, word);
    this.misplaced.follow(word, end);
    this.word = word;
    this.wrong = this.misplaced.count;
    this.hash = hashCells(end);
    for (let last = word.length; last >= 0 && last > word.length - MAX_POSITIONS; last -= WINDOW_SIZE) {
      this.window.load(word, end, last);
      this.tryWindow(last, reach);
      yield;
    }
    this.counters.expanded++;
  }

  private tryWindow(last: number, reach: number): void {
    const { count, has, needs } = this.misplaced;
    this.windows++;
    for (const macro of this.index.slides) this.tryMacro(macro);
    for (let giver = 0; giver < count; giver++) {
      for (let taker = 0; taker < count; taker++)
        if (has[giver] === needs[taker]) this.tryPair(giver, taker, last, reach);
    }
  }

  /** Tries each arc that leads from one misplaced piece to the other, with the positions where it does. */
  private tryPair(giver: number, taker: number, last: number, reach: number): void {
    const { paths, has, needs } = this.misplaced;
    const { first } = this.window;
    const from = giver * MAX_POSITIONS + this.word.length - first;
    const to = taker * MAX_POSITIONS + this.word.length - first;
    let positions = 0;
    for (let bit = last - first; bit >= 0; bit--) {
      positions |= 1 << bit;
      const source = paths[from - bit]!;
      const cell = paths[to - bit]!;
      if (bit > 0 && paths[from - bit + 1] === source && paths[to - bit + 1] === cell) continue;
      this.tryArc((source << ARC_SHIFT) | cell, positions, needs[giver]!, has[taker]!, reach);
      positions = 0;
    }
  }

  /** The arc leaves a cell that needs the kind `wanted`, and pushes a piece of the kind `ousted` on. */
  private tryArc(arc: number, positions: number, wanted: number, ousted: number, reach: number): void {
    const { window, triedIn, windows } = this;
    const { starts, macros, neighbours } = this.index;
    const anyway = this.wrong <= FEW_WRONG || reach === EVERY_MACRO ? -1 : 0;
    for (let entry = starts[arc]!, stop = starts[arc + 1]!; entry < stop; entry++) {
      const macro = macros[entry]!;
      if (macro >= reach) break;
      // One fixed cell seldom pays for a macro, so the arcs on either side must promise a second.
      const before = neighbours[entry]! >> ARC_SHIFT;
      const after = neighbours[entry]! & ARC_CELL;
      const promising =
        window.mayNeed(after, ousted) & (window.wrongAt(after) | window.mayHave(before, wanted));
      if ((positions & (promising | anyway)) === 0 || triedIn[macro] === windows) continue;
      triedIn[macro] = windows;
      this.tryMacro(macro);
    }
  }

  /** Tries a macro at all of the window's positions at once. */
  private tryMacro(macro: number): void {
    const { window, buckets } = this;
    const { words, arcs } = this.index;
    const { starts, items } = arcs;
    this.counters.generated++;
    // For each position, a four-bit counter that goes up for a fixed cell and down for a broken one.
    let ones = 0;
    let twos = 0;
    let fours = 0;
    let negative = 0;
    // Once under -4 or over 7 a position is given up, so the counter never wraps round unseen.
    let lost = 0;
    for (let at = starts[macro]!, stop = starts[macro + 1]!; at < stop; at++) {
      const down = window.wrongAfter(items[at]!);
      const toOnes = down ^ window.wrongAt(items[at]! & ARC_CELL);
      const toTwos = toOnes & (ones ^ down);
      const toFours = toTwos & (twos ^ down);
      negative ^= toFours & (fours ^ down);
      fours ^= toFours;
      twos ^= toTwos;
      ones ^= toOnes;
      lost |= negative & ~fours;
    }
    let gaining = window.present & ~(negative | lost) & (ones | twos | fours);
    if (gaining === 0) return;
    const added = words.lengthOf(macro);
    const before = window.cancelsBefore[words.items[words.starts[macro]!]!]!;
    // A single press can cancel only once.
    const after =
      window.cancelsAfter[words.items[words.starts[macro + 1]! - 1]!]! & (added > 1 ? -1 : ~before);
    // Where nothing differs from the position before, the result is nearly always the same.
    gaining &= edges(gaining) | edges(ones) | edges(twos) | edges(fours) | edges(before) | edges(after);
    for (; gaining !== 0; gaining &= gaining - 1) {
      const bit = lowestBit(gaining);
      const gain = ((ones >>> bit) & 1) + 2 * ((twos >>> bit) & 1) + 4 * ((fours >>> bit) & 1);
      const length = this.word.length + added - 2 * (((before >>> bit) & 1) + ((after >>> bit) & 1));
      if (length >= buckets.limits[this.wrong - gain]!) continue;
      const hash = this.hash ^ window.hashChange(arcs, macro, bit);
      if (buckets.hasSeen(hash, length)) continue;
      const inner = words.at(macro);
      buckets.offer(this.wrong - gain, {
        word: this.word,
        position: window.first + bit,
        inner,
        length,
        hash,
      });
    }
  }
}

/** The bits that differ from the one below. */
function edges(mask: number): number {
  return mask ^ (mask << 1);
}

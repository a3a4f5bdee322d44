import type { Cells } from "../model/permutation.js";
import type { Draft, Task } from "../model/task.js";
import type { Ladder } from "./ladder.js";
import type { MacroIndex } from "./macro-index.js";
import { ARC_CELL, ARC_SHIFT, type Macro, MacroTable } from "./macro-table.js";
import { MAX_POSITIONS, Strays } from "./strays.js";
import { Timeline } from "./timeline.js";

/** With so few cells wrong, every macro that mends one is worth a try. */
const FEW_WRONG: number = 4;

/** As a reach: the whole index, also where it does not look promising. */
export const EVERY_MACRO: number = 2 ** 29;

/** A draft that is being improved, with the board that it ends on and that board's hash. */
export interface Parent extends Draft {
  readonly end: Cells;
  readonly hash: number;
}

/** Finds the macros that fit into a draft, and offers the ladder what they make of it. */
export class Fitter {
  private readonly timeline: Timeline;
  private readonly strays: Strays;
  private readonly common = new MacroTable();
  /** For each indexed macro, the number of the last `fit` that tried it. */
  private readonly triedIn: Int32Array;
  private fits = 0;
  private tried = 0;

  /** The `common` macros are always tried, and those of the index where one of their arcs joins two strays. */
  constructor(
    task: Task,
    common: readonly Macro[],
    private readonly index: MacroIndex | undefined,
    private readonly ladder: Ladder,
  ) {
    this.timeline = new Timeline(task);
    this.strays = new Strays(task);
    for (const macro of common) this.common.add(macro);
    this.triedIn = new Int32Array(index?.count ?? 0);
  }

  /**
   * Tries the timeline that ends at position `last`, with the first `reach` of the indexed macros.
   * Gives the number tried. Begin with the last position of the word.
   */
  fit(parent: Parent, last: number, reach: number): number {
    const { timeline, strays, common } = this;
    const { word, end } = parent;
    this.fits++;
    this.tried = 0;
    timeline.load(word, end, last);
    for (let macro = 0; macro < common.size; macro++) this.tryMacro(common, macro, parent);
    if (!this.index) return this.tried;
    if (last === word.length) strays.follow(word, end);
    const { count, has, needs } = strays;
    for (let giver = 0; giver < count; giver++) {
      for (let taker = 0; taker < count; taker++)
        if (has[giver] === needs[taker]) this.tryPair(giver, taker, last, reach, parent);
    }
    return this.tried;
  }

  /** Tries each arc that leads from one stray to the other, with the positions where it does. */
  private tryPair(giver: number, taker: number, last: number, reach: number, parent: Parent): void {
    const { paths, has, needs } = this.strays;
    const { first } = this.timeline;
    const from = giver * MAX_POSITIONS + parent.word.length - first;
    const to = taker * MAX_POSITIONS + parent.word.length - first;
    let positions = 0;
    for (let bit = last - first; bit >= 0; bit--) {
      positions |= 1 << bit;
      const source = paths[from - bit]!;
      const cell = paths[to - bit]!;
      if (bit > 0 && paths[from - bit + 1] === source && paths[to - bit + 1] === cell) continue;
      this.tryArc((source << ARC_SHIFT) | cell, positions, needs[giver]!, has[taker]!, reach, parent);
      positions = 0;
    }
  }

  /** The arc leaves a cell that needs the kind `wanted`, and pushes a piece of the kind `ousted` on. */
  private tryArc(
    arc: number,
    positions: number,
    wanted: number,
    ousted: number,
    reach: number,
    parent: Parent,
  ): void {
    const { timeline, triedIn, fits } = this;
    const { starts, macros, neighbours, table } = this.index!;
    const anyway = parent.wrong <= FEW_WRONG || reach === EVERY_MACRO ? -1 : 0;
    for (let entry = starts[arc]!, stop = starts[arc + 1]!; entry < stop; entry++) {
      const macro = macros[entry]!;
      if (macro >= reach) break;
      // One mended cell seldom pays for a macro, so the arcs on either side must promise a second.
      const before = neighbours[entry]! >> ARC_SHIFT;
      const after = neighbours[entry]! & ARC_CELL;
      const promising =
        timeline.mayNeed(after, ousted) & (timeline.wrongAt(after) | timeline.mayHave(before, wanted));
      if ((positions & (promising | anyway)) === 0 || triedIn[macro] === fits) continue;
      triedIn[macro] = fits;
      this.tryMacro(table, macro, parent);
    }
  }

  /** Tries a macro at all of the timeline's positions at once. */
  private tryMacro(table: MacroTable, macro: number, parent: Parent): void {
    const { timeline } = this;
    const { arcs, arcStarts } = table;
    this.tried++;
    // For each position, a four-bit counter that goes up for a mended cell and down for a broken one.
    let ones = 0;
    let twos = 0;
    let fours = 0;
    let negative = 0;
    // Once under -4 or over 7 a position is given up, so the counter never wraps round unseen.
    let lost = 0;
    for (let at = arcStarts[macro]!, stop = arcStarts[macro + 1]!; at < stop; at++) {
      const down = timeline.wrongAfter(arcs[at]!);
      const toOnes = down ^ timeline.wrongAt(arcs[at]! & ARC_CELL);
      const toTwos = toOnes & (ones ^ down);
      const toFours = toTwos & (twos ^ down);
      negative ^= toFours & (fours ^ down);
      fours ^= toFours;
      twos ^= toTwos;
      ones ^= toOnes;
      lost |= negative & ~fours;
    }
    let gaining = timeline.present & ~(negative | lost) & (ones | twos | fours);
    if (gaining === 0) return;
    const { wordStarts, presses } = table;
    const { limits } = this.ladder;
    const added = wordStarts[macro + 1]! - wordStarts[macro]!;
    const before = timeline.cancelsBefore[presses[wordStarts[macro]!]!]!;
    // A single press can cancel only once.
    const after = timeline.cancelsAfter[presses[wordStarts[macro + 1]! - 1]!]! & (added > 1 ? -1 : ~before);
    // Where nothing differs from the position before, the result is nearly always the same.
    gaining &= edges(gaining) | edges(ones) | edges(twos) | edges(fours) | edges(before) | edges(after);
    for (; gaining !== 0; gaining &= gaining - 1) {
      const bit = 31 - Math.clz32(gaining & -gaining);
      const gain = ((ones >>> bit) & 1) + 2 * ((twos >>> bit) & 1) + 4 * ((fours >>> bit) & 1);
      const length = parent.word.length + added - 2 * (((before >>> bit) & 1) + ((after >>> bit) & 1));
      if (length < limits[Math.max(0, parent.wrong - gain)]!) this.offer(table, macro, bit, length, parent);
    }
  }

  private offer(table: MacroTable, macro: number, bit: number, length: number, parent: Parent): void {
    const { timeline, ladder } = this;
    const { arcStarts } = table;
    const hash = parent.hash ^ timeline.hashChange(table, bit, arcStarts[macro]!, arcStarts[macro + 1]!);
    if (ladder.hasSeen(hash, length)) return;
    const gain = timeline.gain(table, bit, arcStarts[macro]!, arcStarts[macro + 1]!);
    const inner = table.wordOf(macro);
    ladder.offer(parent.wrong - gain, {
      word: parent.word,
      position: timeline.first + bit,
      inner,
      length,
      hash,
    });
  }
}

/** The bits that differ from the one below. */
function edges(mask: number): number {
  return mask ^ (mask << 1);
}

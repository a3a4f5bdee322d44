import type { Cells } from "../model/permutation.js";
import type { PartialSolution, Task } from "../model/task.js";
import type { Buckets } from "./buckets.js";
import type { MacroIndex } from "./macro-index.js";
import { ARC_CELL, ARC_SHIFT, type Macro, MacroTable } from "./macro-table.js";
import { MAX_POSITIONS, MisplacedPieces } from "./misplaced-pieces.js";
import { PositionWindow } from "./position-window.js";

/** With so few cells wrong, every macro that fixes one is worth a try. */
const FEW_WRONG: number = 4;

/** As a reach: the whole index, also where it does not look promising. */
export const EVERY_MACRO: number = 2 ** 29;

/** A partial solution that is being improved, with the board that it ends on and that board's hash. */
export interface Parent extends PartialSolution {
  readonly end: Cells;
  readonly hash: number;
}

/** Finds the macros that fit into a partial solution, and offers the results to the buckets. */
export class MacroMatcher {
  private readonly span: PositionWindow;
  private readonly misplaced: MisplacedPieces;
  private readonly common = new MacroTable();
  /** For each indexed macro, the number of the last `fit` that tried it. */
  private readonly triedIn: Int32Array;
  private fits = 0;
  private tried = 0;

  /** The `common` macros are always tried. Those of the index need an arc between two misplaced pieces. */
  constructor(
    task: Task,
    common: readonly Macro[],
    private readonly index: MacroIndex | undefined,
    private readonly buckets: Buckets,
  ) {
    this.span = new PositionWindow(task);
    this.misplaced = new MisplacedPieces(task);
    for (const macro of common) this.common.add(macro);
    this.triedIn = new Int32Array(index?.count ?? 0);
  }

  /**
   * Tries the window that ends at position `last`, with the first `reach` of the indexed macros.
   * Gives the number tried. Begin with the last position of the word.
   */
  fit(parent: Parent, last: number, reach: number): number {
    const { span, misplaced, common } = this;
    const { word, end } = parent;
    this.fits++;
    this.tried = 0;
    span.load(word, end, last);
    for (let macro = 0; macro < common.size; macro++) this.tryMacro(common, macro, parent);
    if (!this.index) return this.tried;
    if (last === word.length) misplaced.follow(word, end);
    const { count, has, needs } = misplaced;
    for (let giver = 0; giver < count; giver++) {
      for (let taker = 0; taker < count; taker++)
        if (has[giver] === needs[taker]) this.tryPair(giver, taker, last, reach, parent);
    }
    return this.tried;
  }

  /** Tries each arc that leads from one misplaced piece to the other, with the positions where it does. */
  private tryPair(giver: number, taker: number, last: number, reach: number, parent: Parent): void {
    const { paths, has, needs } = this.misplaced;
    const { first } = this.span;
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
    const { span, triedIn, fits } = this;
    const { starts, macros, neighbours, table } = this.index!;
    const anyway = parent.wrong <= FEW_WRONG || reach === EVERY_MACRO ? -1 : 0;
    for (let entry = starts[arc]!, stop = starts[arc + 1]!; entry < stop; entry++) {
      const macro = macros[entry]!;
      if (macro >= reach) break;
      // One fixed cell seldom pays for a macro, so the arcs on either side must promise a second.
      const before = neighbours[entry]! >> ARC_SHIFT;
      const after = neighbours[entry]! & ARC_CELL;
      const promising = span.mayNeed(after, ousted) & (span.wrongAt(after) | span.mayHave(before, wanted));
      if ((positions & (promising | anyway)) === 0 || triedIn[macro] === fits) continue;
      triedIn[macro] = fits;
      this.tryMacro(table, macro, parent);
    }
  }

  /** Tries a macro at all of the window's positions at once. */
  private tryMacro(table: MacroTable, macro: number, parent: Parent): void {
    const { span } = this;
    const { arcs, arcStarts } = table;
    this.tried++;
    // For each position, a four-bit counter that goes up for a fixed cell and down for a broken one.
    let ones = 0;
    let twos = 0;
    let fours = 0;
    let negative = 0;
    // Once under -4 or over 7 a position is given up, so the counter never wraps round unseen.
    let lost = 0;
    for (let at = arcStarts[macro]!, stop = arcStarts[macro + 1]!; at < stop; at++) {
      const down = span.wrongAfter(arcs[at]!);
      const toOnes = down ^ span.wrongAt(arcs[at]! & ARC_CELL);
      const toTwos = toOnes & (ones ^ down);
      const toFours = toTwos & (twos ^ down);
      negative ^= toFours & (fours ^ down);
      fours ^= toFours;
      twos ^= toTwos;
      ones ^= toOnes;
      lost |= negative & ~fours;
    }
    let gaining = span.present & ~(negative | lost) & (ones | twos | fours);
    if (gaining === 0) return;
    const { wordStarts, presses } = table;
    const { limits } = this.buckets;
    const added = wordStarts[macro + 1]! - wordStarts[macro]!;
    const before = span.cancelsBefore[presses[wordStarts[macro]!]!]!;
    // A single press can cancel only once.
    const after = span.cancelsAfter[presses[wordStarts[macro + 1]! - 1]!]! & (added > 1 ? -1 : ~before);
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
    const { span, buckets } = this;
    const { arcStarts } = table;
    const hash = parent.hash ^ span.hashChange(table, bit, arcStarts[macro]!, arcStarts[macro + 1]!);
    if (buckets.hasSeen(hash, length)) return;
    const gain = span.gain(table, bit, arcStarts[macro]!, arcStarts[macro + 1]!);
    const inner = table.wordOf(macro);
    buckets.offer(parent.wrong - gain, {
      word: parent.word,
      position: span.first + bit,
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

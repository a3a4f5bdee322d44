import type { MoveSet } from "../model/move-set.js";
import { type PatternTable, patternsOf, SLOTS } from "./pattern-table.js";

/** The pressure of a board that cannot be won in time. */
export const TOO_FAR: number = 2 ** 30;

/**
 * The patterns of one board that have no press to spare, and so decide which presses are worth making.
 * A pattern is *late* if it needs more presses than will be left after the next, and *due* if it needs just those.
 * No other can be too far after a press that has an opposite, and with one that has none, it is caught a press later.
 */
export class CriticalPatterns {
  /** At `press * stride + cell`, where the press takes that cell's piece. */
  private readonly targets: Int32Array;
  private readonly stride: number;
  /** The presses that move each cell. */
  private readonly movers: readonly Int32Array[];
  /** Every pattern, by the numbers of its pieces, and as a bit for each of them. */
  private readonly patterns: Int32Array;
  private readonly masks: Int32Array;
  /** The board's cells in rising order, and then the cell past the board. */
  private readonly pieces: Int32Array;
  /** The pieces that each press moves, as bits. */
  private readonly moved: Int32Array;
  /** The late patterns from the front, and the due ones from the back. */
  private readonly listed: Int32Array;
  private lateEnd = 0;
  private dueStart = 0;
  private left = 0;

  constructor(
    { presses, identity, cellCount }: MoveSet,
    private readonly table: PatternTable,
    private readonly count: number,
  ) {
    this.stride = cellCount + 1;
    this.targets = Int32Array.from(presses.flatMap(({ target }) => [...target, cellCount]));
    this.movers = Array.from(identity, (cell) =>
      Int32Array.from(presses.keys()).filter((press) => presses[press]!.image[cell] !== cell),
    );
    const patterns = patternsOf([...Array(count).keys()], table.size, count);
    this.patterns = Int32Array.from(patterns.flat());
    this.masks = Int32Array.from(patterns, (pattern) =>
      pattern.reduce((mask, piece) => mask | (1 << piece), 0),
    );
    this.pieces = new Int32Array(count + 1).fill(cellCount);
    this.moved = new Int32Array(presses.length);
    this.listed = new Int32Array(patterns.length);
  }

  /** Takes up the board whose pieces lie in `cells` from `first` on, with `left` presses left after the next. */
  assess(cells: Int32Array, first: number, left: number): void {
    const { pieces, patterns, moved, listed, count } = this;
    const { distances, weights } = this.table;
    for (let piece = 0; piece < count; piece++) {
      const cell = cells[first + piece]!;
      let place = piece;
      for (; place > 0 && pieces[place - 1]! > cell; place--) pieces[place] = pieces[place - 1]!;
      pieces[place] = cell;
    }
    for (let press = 0; press < moved.length; press++) moved[press] = 0;
    for (let piece = 0; piece < count; piece++) {
      const movers = this.movers[pieces[piece]!]!;
      for (let i = 0; i < movers.length; i++) moved[movers[i]!]! |= 1 << piece;
    }
    let lateEnd = 0;
    let dueStart = listed.length;
    for (let pattern = 0, at = 0; pattern < listed.length; pattern++, at += SLOTS) {
      // The cells are in order, so this is their rank.
      const distance =
        distances[
          (weights[pieces[patterns[at]!]! << 2]! +
            weights[(pieces[patterns[at + 1]!]! << 2) | 1]! +
            weights[(pieces[patterns[at + 2]!]! << 2) | 2]! +
            weights[(pieces[patterns[at + 3]!]! << 2) | 3]!) |
            0
        ]!;
      listed[lateEnd] = pattern;
      lateEnd += (left - distance) >>> 31;
      listed[dueStart - 1] = pattern;
      dueStart -= +(distance === left);
    }
    this.lateEnd = lateEnd;
    this.dueStart = dueStart;
    this.left = left;
  }

  /** Whether a press moves a piece, and brings every late pattern within the presses left. */
  fixesAll(press: number): boolean {
    const { listed, masks, lateEnd } = this;
    const moved = this.moved[press]!;
    if (moved === 0) return false;
    for (let at = 0; at < lateEnd; at++) if ((masks[listed[at]!]! & moved) === 0) return false;
    for (let at = 0; at < lateEnd; at++) if (this.distanceAfter(listed[at]!, press) > this.left) return false;
    return true;
  }

  /** How many presses the due patterns need more after a press, in all, or `TOO_FAR` if any needs more. */
  pressureOf(press: number): number {
    const { listed, masks, left } = this;
    const moved = this.moved[press]!;
    let pressure = 0;
    for (let at = this.dueStart; at < listed.length; at++) {
      if ((masks[listed[at]!]! & moved) === 0) continue;
      const distance = this.distanceAfter(listed[at]!, press);
      if (distance > left) return TOO_FAR;
      pressure += distance - left;
    }
    return pressure;
  }

  /** Writes the cells of the pieces after a press. */
  move(press: number, into: Int32Array): void {
    const { targets, pieces, count } = this;
    const to = press * this.stride;
    for (let piece = 0; piece < count; piece++) into[piece] = targets[to + pieces[piece]!]!;
  }

  private distanceAfter(pattern: number, press: number): number {
    const { targets, pieces, patterns, table } = this;
    const to = press * this.stride;
    const at = pattern * SLOTS;
    return table.distances[
      table.rank(
        targets[to + pieces[patterns[at]!]!]!,
        targets[to + pieces[patterns[at + 1]!]!]!,
        targets[to + pieces[patterns[at + 2]!]!]!,
        targets[to + pieces[patterns[at + 3]!]!]!,
      )
    ]!;
  }
}

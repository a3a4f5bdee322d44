import type { MoveSet } from "../model/move-set.js";
import type { Counters, Work } from "../model/task.js";

/**
 * The most pieces in a pattern; a table for five takes longer to fill than it saves. A smaller pattern is filled up
 * with a cell past the board, which no press moves.
 */
export const SLOTS: number = 4;
export const NO_WAY: number = 255;

const PATTERNS_PER_SLICE: number = 4096;

/** The ways to choose `size` of `count` things. */
export function choose(count: number, size: number): number {
  return size === 0 ? 1 : (choose(count - 1, size - 1) * count) / size;
}

/** Every choice of `size` of the items, each filled up to {@link SLOTS} with `filler`. */
export function patternsOf(items: readonly number[], size: number, filler: number): number[][] {
  if (size === 0) return [Array<number>(SLOTS).fill(filler)];
  return items.flatMap((item, at) =>
    patternsOf(items.slice(0, at), size - 1, filler).map((pattern) =>
      Object.assign(pattern, { [size - 1]: item }),
    ),
  );
}

/**
 * A pattern is a few like pieces, alone on the board. The table has, for every pattern of one size, the fewest
 * presses that bring all of it onto cells where the objective has a piece. Presses that win do that for every
 * pattern on the board, so no solution is shorter than any of those entries.
 */
export class PatternTable {
  /** By a pattern's `rank`. They stop at 254, and are `NO_WAY` where there is no way. */
  readonly distances: Uint8Array;
  /** At `SLOTS * cell + place`, what a cell adds to the rank when so many of the pattern's cells come before it. */
  readonly weights: Int32Array;
  /** At `press * (cellCount + 1) + cell`, where that cell's piece comes from. */
  private readonly sources: Int32Array;
  /** The cells of the pattern that was last expanded. */
  private readonly cells: Int32Array;

  constructor(
    private readonly moveSet: MoveSet,
    readonly homes: readonly number[],
    readonly size: number,
  ) {
    const { cellCount, presses } = moveSet;
    this.distances = new Uint8Array(choose(cellCount, size)).fill(NO_WAY);
    this.weights = new Int32Array(SLOTS * (cellCount + 1));
    for (let cell = 0; cell < cellCount; cell++)
      for (let place = 0; place < size; place++) this.weights[SLOTS * cell + place] = choose(cell, place + 1);
    this.sources = Int32Array.from(presses.flatMap(({ image }) => [...image, cellCount]));
    this.cells = new Int32Array(SLOTS).fill(cellCount, size);
  }

  /** Numbers the patterns from 0. The cells may come in any order: their places are counted, with no branch. */
  rank(a: number, b: number, c: number, d: number): number {
    const { weights } = this;
    const ab = (a - b) >>> 31;
    const ac = (a - c) >>> 31;
    const ad = (a - d) >>> 31;
    const bc = (b - c) >>> 31;
    const bd = (b - d) >>> 31;
    const cd = (c - d) >>> 31;
    return (
      (weights[((a << 2) + 3 - ab - ac - ad) | 0]! +
        weights[((b << 2) + 2 + ab - bc - bd) | 0]! +
        weights[((c << 2) + 1 + ac + bc - cd) | 0]! +
        weights[((d << 2) + ad + bd + cd) | 0]!) |
      0
    );
  }

  /** Fills the table breadth first, backward from the objective's own patterns. */
  *fill(counters: Counters): Work<void> {
    const { distances } = this;
    for (const [a, b, c, d] of patternsOf(this.homes, this.size, this.moveSet.cellCount))
      distances[this.rank(a!, b!, c!, d!)] = 0;
    for (let distance = 0; distance < NO_WAY - 1; distance++) {
      if (!distances.includes(distance) || !distances.includes(NO_WAY)) return;
      for (let rank = distances.indexOf(distance); rank >= 0; rank = distances.indexOf(distance, rank + 1)) {
        this.expand(rank, distance);
        if (++counters.expanded % PATTERNS_PER_SLICE === 0) yield;
      }
    }
    // What is left may only be further, and must not pass for unreachable.
    for (let rank = 0; rank < distances.length; rank++)
      distances[rank] = Math.min(distances[rank]!, NO_WAY - 1);
  }

  private expand(rank: number, distance: number): void {
    const { distances, weights, sources, cells } = this;
    const { cellCount } = this.moveSet;
    // The cells of a rank, highest first. Each is sought from where it last was, which is seldom far off.
    for (let place = this.size - 1, rest = rank; place >= 0; place--) {
      let cell = cells[place]!;
      while (weights[SLOTS * cell + place]! > rest) cell--;
      while (cell + 1 < cellCount && weights[SLOTS * (cell + 1) + place]! <= rest) cell++;
      cells[place] = cell;
      rest -= weights[SLOTS * cell + place]!;
    }
    const a = cells[0]!;
    const b = cells[1]!;
    const c = cells[2]!;
    const d = cells[3]!;
    for (let at = 0; at < sources.length; at += cellCount + 1) {
      const before = this.rank(sources[at + a]!, sources[at + b]!, sources[at + c]!, sources[at + d]!);
      if (distances[before] === NO_WAY) distances[before] = distance + 1;
    }
  }
}

/**
 * The patterns of one board that have no press to spare, and so decide which presses are worth making.
 * A pattern is *late* if it needs more presses than will be left after the next, and *due* if it needs just those.
 * No other can be too far after a press that has an opposite, and with one that has none, it is caught a press later.
 */
export class CriticalPatterns {
  /** Every pattern, by the numbers of its pieces. */
  private readonly patterns: Int32Array;
  /** For each press and cell, where the piece goes. */
  private readonly targets: readonly Int32Array[];
  /** The board's cells in rising order, and then the cell past the board. */
  private readonly cells: Int32Array;
  /** Places in `patterns`: those of the late ones from the front, and of the due ones from the back. */
  private readonly listed: Int32Array;
  private lateEnd = 0;
  private dueStart = 0;
  private left = 0;

  constructor(
    { presses, cellCount }: MoveSet,
    private readonly table: PatternTable,
  ) {
    const { homes, size } = table;
    this.patterns = Int32Array.from(patternsOf([...homes.keys()], size, homes.length).flat());
    this.targets = presses.map(({ target }) => Int32Array.of(...target, cellCount));
    this.cells = Int32Array.of(...homes, cellCount);
    this.listed = new Int32Array(this.patterns.length / SLOTS);
  }

  /** Takes up a board that has `left` presses left after the next. */
  assess(pieces: readonly number[], left: number): void {
    const { cells, patterns, listed } = this;
    const { distances, weights } = this.table;
    cells.set(pieces);
    cells.sort();
    let lateEnd = 0;
    let dueStart = listed.length;
    for (let at = 0; at < patterns.length; at += SLOTS) {
      // The cells are in order, so this is their rank.
      const rank =
        weights[cells[patterns[at]!]! << 2]! +
        weights[(cells[patterns[at + 1]!]! << 2) | 1]! +
        weights[(cells[patterns[at + 2]!]! << 2) | 2]! +
        weights[(cells[patterns[at + 3]!]! << 2) | 3]!;
      const distance = distances[rank | 0]!;
      listed[lateEnd] = at;
      lateEnd += (left - distance) >>> 31;
      listed[dueStart - 1] = at;
      dueStart -= +(distance === left);
    }
    this.lateEnd = lateEnd;
    this.dueStart = dueStart;
    this.left = left;
  }

  /** Whether a press brings every late pattern within the presses left. */
  fixesAll(press: number): boolean {
    return this.slackOf(press, 0, this.lateEnd) >= 0;
  }

  /** The presses that the due patterns have to spare after a press, in all; or -1 if one has too few. */
  slackAfter(press: number): number {
    return this.slackOf(press, this.dueStart, this.listed.length);
  }

  private slackOf(press: number, first: number, end: number): number {
    const { cells, patterns, listed, table, left } = this;
    const target = this.targets[press]!;
    let slack = 0;
    for (let i = first; i < end; i++) {
      const at = listed[i]!;
      const rank = table.rank(
        target[cells[patterns[at]!]!]!,
        target[cells[patterns[at + 1]!]!]!,
        target[cells[patterns[at + 2]!]!]!,
        target[cells[patterns[at + 3]!]!]!,
      );
      if (table.distances[rank]! > left) return -1;
      slack += left - table.distances[rank]!;
    }
    return slack;
  }
}

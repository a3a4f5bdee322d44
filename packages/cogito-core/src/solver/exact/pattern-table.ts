import { type MoveSet, UNREACHABLE } from "../model/move-set.js";
import type { Counters, Work } from "../model/work.js";

/**
 * The most pieces in a pattern; a table for five takes longer to fill than it saves. A smaller pattern is filled up
 * with a cell past the board, which no press moves.
 */
export const SLOTS: number = 4;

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
  /** By a pattern's `rank`. They stop at 254, and are `UNREACHABLE` where there is no way. */
  readonly distances: Uint8Array;
  /** At `SLOTS * cell + place`, what a cell adds to the rank when so many of the pattern's cells come before it. */
  readonly weights: Int32Array;

  constructor(
    private readonly moveSet: MoveSet,
    readonly size: number,
  ) {
    const { cellCount } = moveSet;
    this.distances = new Uint8Array(choose(cellCount, size)).fill(UNREACHABLE);
    this.weights = new Int32Array(SLOTS * (cellCount + 1));
    for (let cell = 0; cell < cellCount; cell++)
      for (let place = 0; place < size; place++) this.weights[SLOTS * cell + place] = choose(cell, place + 1);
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
  *fill(homes: readonly number[], counters: Counters): Work<void> {
    const { distances, moveSet } = this;
    const sources = Int32Array.from(moveSet.presses.flatMap(({ image }) => [...image, moveSet.cellCount]));
    for (const [a, b, c, d] of patternsOf(homes, this.size, moveSet.cellCount))
      distances[this.rank(a!, b!, c!, d!)] = 0;
    for (let distance = 0; distance < UNREACHABLE - 1; distance++) {
      let rank = distances.indexOf(distance);
      if (rank < 0) return;
      while (rank >= 0) {
        rank = this.spread(rank, sources, counters);
        yield;
      }
    }
    // What is left may only be further, and must not pass for unreachable.
    for (let rank = 0; rank < distances.length; rank++)
      distances[rank] = Math.min(distances[rank]!, UNREACHABLE - 1);
  }

  /** Expands a slice of the patterns that are as far as the `first`. Gives the next of them, or -1. */
  private spread(first: number, sources: Int32Array, counters: Counters): number {
    const { distances, weights, size } = this;
    const { cellCount } = this.moveSet;
    const distance = distances[first]!;
    const cells = new Int32Array(SLOTS).fill(cellCount).fill(0, 0, size);
    let rank = first;
    for (let count = 0; count < PATTERNS_PER_SLICE && rank < distances.length; rank++) {
      if (distances[rank] !== distance) continue;
      count++;
      counters.expanded++;
      // The cells of a rank, highest first. Each is sought from where it last was, which is seldom far off.
      for (let place = size - 1, rest = rank; place >= 0; place--) {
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
        if (distances[before] === UNREACHABLE) distances[before] = distance + 1;
      }
    }
    return distances.indexOf(distance, rank);
  }
}

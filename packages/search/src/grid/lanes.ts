import type { Terrain } from "./terrain.js";

/**
 * The open cells as bits, laid out so that one straight direction runs toward higher bits, and 32 cells can be
 * scanned at a time (Harabor and Grastien, 2014). A wall surrounds the map.
 */
export class Lanes {
  readonly #words: Int32Array;
  /** The words from one lane to the next. */
  readonly #stride: number;
  readonly #origin: number;
  readonly #perX: number;
  readonly #perY: number;
  /** How far before an opening in a side wall a path may turn into it. */
  readonly #lead: number;

  /** `open` has a byte for each cell, and for those of the wall around the map. */
  constructor({ width, height, diagonals }: Terrain, open: Uint8Array, dx: number, dy: number) {
    const [length, count] = dx ? [width, height] : [height, width];
    this.#stride = (length + 33) >> 5;
    this.#words = new Int32Array(this.#stride * (count + 2));
    this.#origin = 32 * this.#stride + (dx + dy > 0 ? 1 : length);
    this.#perX = dx || 32 * this.#stride;
    this.#perY = dy || 32 * this.#stride;
    this.#lead = diagonals === "always" ? 1 : 0;
    const along = dx + dy * (width + 2);
    const first = dx + dy > 0 ? 0 : -along * (length + 1);
    for (let lane = 1; lane <= count; lane++) {
      fill(this.#words, lane * this.#stride, open, first + lane * (dx ? width + 2 : 1), along, length);
    }
  }

  bitOf(x: number, y: number): number {
    return this.#origin + x * this.#perX + y * this.#perY;
  }

  set(x: number, y: number, isOpen: boolean): void {
    const bit = this.bitOf(x, y);
    this.#words[bit >> 5] = (this.#words[bit >> 5]! & ~(1 << bit)) | (Number(isOpen) << bit);
  }

  /**
   * The steps from the bit `from` to the first cell that is the `goal`, that lies where a side wall ends, or that is
   * about `reach` away. It is 0 if a wall comes first.
   */
  scan(from: number, goal: number, reach: number): number {
    const words = this.#words;
    const stride = this.#stride;
    let word = from >> 5;
    let ahead = -2 << from;
    let leftCarry = 0;
    let rightCarry = 0;
    for (; ; word++) {
      const left = words[word - stride]!;
      const right = words[word + stride]!;
      const walls = ~words[word]! & ahead;
      let openings = ((left & ~((left << 1) | leftCarry)) | (right & ~((right << 1) | rightCarry))) & ahead;
      // An opening that is turned into from `from` itself was seen by the scan that ended there.
      if (this.#lead && word === (from + 1) >> 5) openings &= ~(1 << (from + 1));
      if (walls | openings || 32 * word - from > reach) {
        const wall = 32 * word + lowestBit(walls);
        const turn =
          walls | openings ? 32 * word + lowestBit(openings) - (openings && this.#lead) : 32 * word;
        if (goal > from && goal < wall && goal <= turn) return goal - from;
        return turn < wall ? turn - from : 0;
      }
      ahead = -1;
      leftCarry = left >>> 31;
      rightCarry = right >>> 31;
    }
  }
}

/** Packs the bytes that follow `place`, a step of `along` apart, into the bits from 1 to `length` of a lane. */
function fill(
  words: Int32Array,
  lane: number,
  open: Uint8Array,
  place: number,
  along: number,
  length: number,
): void {
  for (let bit = 1; bit <= length; bit++) words[lane + (bit >> 5)]! |= open[place + bit * along]! << bit;
}

/** The place of the lowest set bit, or 32 if there is none. */
function lowestBit(word: number): number {
  return 32 - Math.clz32(~word & (word - 1));
}

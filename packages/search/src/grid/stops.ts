import { lowestBit } from "./steps.js";

/**
 * The cells at which a jump in one straight direction stops, as bits. They are laid out so that the direction runs
 * toward higher bits, and 32 cells are scanned at a time (Harabor and Grastien, 2014).
 */
export class Stops {
  /** In pairs: a word of the cells that stop a jump, and a word of those among them that are no dead end. */
  readonly #words: Int32Array;
  readonly #origin: number;
  readonly #perX: number;
  readonly #perY: number;

  constructor(width: number, height: number, dx: number, dy: number) {
    const sign = dx + dy;
    this.#words = new Int32Array(2 * Math.ceil((width * height) / 32));
    this.#origin = sign > 0 ? 0 : width * height - 1;
    this.#perX = dx ? sign : sign * height;
    this.#perY = dx ? sign * width : sign;
  }

  add(x: number, y: number, leadsOn: number): void {
    const bit = this.#bitOf(x, y);
    this.#words[2 * (bit >> 5)]! |= 1 << bit;
    this.#words[2 * (bit >> 5) + 1]! |= leadsOn << bit;
  }

  remove(x: number, y: number): void {
    const bit = this.#bitOf(x, y);
    this.#words[2 * (bit >> 5)]! &= ~(1 << bit);
    this.#words[2 * (bit >> 5) + 1]! &= ~(1 << bit);
  }

  /** The steps from a cell to the next stop, or to a cell about `reach` away. It is 0 if the stop is a dead end. */
  scan(x: number, y: number, reach: number): number {
    const words = this.#words;
    const from = this.#bitOf(x, y);
    let word = from >> 5;
    let ahead = words[word << 1]! & (-2 << from);
    while (!ahead) {
      word++;
      const steps = (word << 5) - from;
      if (steps > reach) return steps;
      ahead = words[word << 1]!;
    }
    const stop = lowestBit(ahead);
    return (words[(word << 1) | 1]! >> stop) & 1 ? (word << 5) + stop - from : 0;
  }

  #bitOf(x: number, y: number): number {
    return (this.#origin + Math.imul(x, this.#perX) + Math.imul(y, this.#perY)) | 0;
  }
}

import type { Key } from "../problem.js";

/**
 * Finds a node by its state's key: a hash table with open addressing. It keeps each hash beside its node, so a
 * look-up seldom touches more than one cache line, where a `Map` touches several. Nor has it a `Map`'s limit on size.
 */
export class NodeIndex {
  /** Two numbers to a slot: the hash, and the node plus 1. */
  #slots: Int32Array = new Int32Array(16);
  readonly #keys: Key[] = [];
  /** The last look-up, which `add` goes on from. */
  #hash = 0;
  #place = 0;

  get(key: Key): number | undefined {
    const slots = this.#slots;
    const mask = slots.length - 2;
    const hash = hashOf(key);
    let place = hash & mask;
    while (slots[place + 1] && (slots[place] !== hash || this.#keys[slots[place + 1]! - 1] !== key)) {
      place = (place + 2) & mask;
    }
    this.#hash = hash;
    this.#place = place;
    return slots[place + 1] ? slots[place + 1]! - 1 : undefined;
  }

  /** Makes the next node, counting from 0, the one of this key, which must be the last that was looked up. */
  add(key: Key): void {
    const count = this.#keys.push(key);
    this.#slots[this.#place] = this.#hash;
    this.#slots[this.#place + 1] = count;
    if (3 * count > this.#slots.length) this.#grow();
  }

  #grow(): void {
    const old = this.#slots;
    const slots = new Int32Array(2 * old.length);
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (!old[from + 1]) continue;
      let place = old[from]! & mask;
      while (slots[place + 1]) place = (place + 2) & mask;
      slots[place] = old[from]!;
      slots[place + 1] = old[from + 1]!;
    }
    this.#slots = slots;
  }
}

function hashOf(key: Key): number {
  if (Number.isSafeInteger(key)) {
    // Four integers in a row stay side by side, since keys that are close tend to be reached together.
    const integer = key as number;
    return (mix(mix(0, integer / 2 ** 32), integer >> 2) << 3) | ((integer & 3) << 1);
  }
  // A bigint takes quadratic time to write in decimal.
  const text = typeof key === "bigint" ? key.toString(32) : String(key);
  let hash = text.length;
  for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
  return hash;
}

function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}

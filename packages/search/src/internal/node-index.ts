import type { Key } from "../problem.js";
import { checkKey } from "./checks.js";
import { Column } from "./column.js";

/**
 * Finds a node by its state's key: hash tables with open addressing. They keep each hash beside its node, so a
 * look-up seldom touches more than one cache line, where a `Map` touches several. Nor have they a `Map`'s limit on size.
 */
export class NodeIndex {
  count = 0;
  /** Each node's key, except for those that their hash identifies. */
  readonly #keys: Column<Key>;
  readonly #ownsKeys: boolean;
  /**
   * A hash's top bits choose one of 32 tables, which grow one at a time, so that no pause is long.
   * A slot is two numbers: the hash, and the node plus 1. After the slots comes their count.
   */
  #tables: Int32Array[] = [];
  /** The last look-up, which `add` goes on from. */
  #key: Key = 0;
  #hash = 0;
  #place = 0;

  /** A caller that keeps each node's key anyway passes that column. */
  constructor(keys?: Column<Key>) {
    this.#keys = keys ?? new Column();
    this.#ownsKeys = !keys;
  }

  /** The newest node with this key, or -1. */
  get(key: Key): number {
    const hash = hashOf(key);
    this.#tables[hash >>> 27] ??= new Int32Array(9);
    const slots = this.#tables[hash >>> 27]!;
    const mask = slots.length - 3;
    let place = hash & mask;
    while (
      slots[place + 1] &&
      (slots[place] !== hash || !(hash & 1 || this.#keys.get(slots[place + 1]! - 1) === key))
    ) {
      place = (place + 2) & mask;
    }
    this.#key = key;
    this.#hash = hash;
    this.#place = place;
    return slots[place + 1]! - 1;
  }

  /** Gives the next node, counting from 0, to the key that was last looked up. */
  add(): void {
    const hash = this.#hash;
    const slots = this.#tables[hash >>> 27]!;
    const end = slots.length - 1;
    if (!(hash & 1)) {
      checkKey(this.#key);
      if (this.#ownsKeys) this.#keys.set(this.count, this.#key);
    }
    slots[this.#place] = hash;
    slots[this.#place + 1] = ++this.count;
    if (3 * ++slots[end]! >= end) this.#tables[hash >>> 27] = doubled(slots);
  }

  clear(): void {
    this.#tables = [];
    this.count = 0;
  }
}

/** A map on that index. It refuses a faulty key as it is stored, and its entries cannot be deleted one by one. */
export class KeyMap<V> {
  /** The entries, in the order of their arrival. */
  readonly keys: Column<Key> = new Column();
  readonly values: Column<V> = new Column();
  readonly #index: NodeIndex = new NodeIndex(this.keys);

  get size(): number {
    return this.#index.count;
  }

  get(key: Key): V | undefined {
    const entry = this.#index.get(key);
    return entry < 0 ? undefined : this.values.get(entry);
  }

  set(key: Key, value: V): void {
    let entry = this.#index.get(key);
    if (entry < 0) {
      entry = this.size;
      this.#index.add();
      this.keys.set(entry, key);
    }
    this.values.set(entry, value);
  }

  clear(): void {
    this.#index.clear();
  }
}

function doubled(old: Int32Array): Int32Array {
  const end = old.length - 1;
  const slots = new Int32Array(2 * end + 1);
  const mask = slots.length - 3;
  for (let from = 0; from < end; from += 2) {
    if (!old[from + 1]) continue;
    let place = old[from]! & mask;
    while (slots[place + 1]) place = (place + 2) & mask;
    slots[place] = old[from]!;
    slots[place + 1] = old[from + 1]!;
  }
  slots[2 * end] = old[end]!;
  return slots;
}

/** An odd hash belongs to one key alone, a 32-bit integer that is not negative, which need not be kept or compared. */
function hashOf(key: Key): number {
  if (Number.isSafeInteger(key)) {
    // Four integers in a row stay side by side, since keys that are close tend to be reached together.
    const integer = key as number;
    const product = Math.imul(mix(0, integer / 2 ** 32) ^ (integer >> 2), 0x9e3779b1) << 3;
    return product ^ ((product >>> 17) << 3) ^ ((integer & 3) << 1) ^ +(integer >= 0 && integer < 2 ** 31);
  }
  // A bigint takes quadratic time to write in decimal.
  const text = typeof key === "bigint" ? key.toString(32) : String(key);
  let hash = text.length;
  for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
  return hash << 1;
}

function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}

import type { Key } from "../problem.js";

// V8 throws once a Map needs more than 2^24 slots, and deleted entries can take half of them.
const SHARD_SIZE = 8_000_000;

/** A map without `Map`'s limit on size. */
export class BigMap<V> {
  #newest: Map<Key, V> = new Map();
  #older: BigMap<V> | undefined;
  readonly #shardSize: number;

  constructor(shardSize: number = SHARD_SIZE) {
    this.#shardSize = shardSize;
  }

  get(key: Key): V | undefined {
    return this.#newest.get(key) ?? this.#older?.get(key);
  }

  /** A newer entry hides an older one with its key. */
  set(key: Key, value: V): void {
    if (this.#newest.set(key, value).size < this.#shardSize) return;
    const full = new BigMap<V>();
    full.#newest = this.#newest;
    full.#older = this.#older;
    this.#older = full;
    this.#newest = new Map();
  }

  delete(key: Key): void {
    this.#newest.delete(key);
    this.#older?.delete(key);
  }
}

import { SearchError } from "../error.js";
import { checkKey } from "../internal/checks.js";
import { KeyMap } from "../internal/node-index.js";
import { show } from "../internal/options.js";
import type { Key } from "../problem.js";

/** Costs by key; `Infinity` where none was set. */
export type CostTable = SparseCosts | DenseCosts;

/** A hash table, for any keys. */
export class SparseCosts extends KeyMap<number> {
  override get(key: Key): number {
    const cost = super.get(key);
    // A faulty key would pass for a dead end.
    if (cost === undefined) checkKey(key);
    return cost ?? Infinity;
  }
}

const UNSET = 255;

/** A flat array for keys from 0 to `size` − 1: a byte for each, until some cost does not fit in one. */
export class DenseCosts {
  /** Just one of these two is present. */
  bytes: Uint8Array | undefined;
  floats: Float64Array | undefined;
  readonly size: number;

  constructor(size: number) {
    this.size = size;
    this.bytes = new Uint8Array(size).fill(UNSET);
  }

  get(key: Key): number {
    if (typeof key !== "number") return this.#refuse(key);
    if (!this.bytes) return this.floats![key] ?? this.#refuse(key);
    const byte = this.bytes[key] ?? this.#refuse(key);
    return byte === UNSET ? Infinity : byte;
  }

  /** The key must have passed `get`. */
  set(key: Key, cost: number): void {
    if (this.bytes && !((cost & 255) === cost && cost < UNSET)) this.#widen(this.bytes);
    if (this.bytes) this.bytes[key as number] = cost;
    else this.floats![key as number] = cost;
  }

  #widen(bytes: Uint8Array): void {
    this.floats = Float64Array.from(bytes, (byte) => (byte === UNSET ? Infinity : byte));
    this.bytes = undefined;
  }

  #refuse(key: Key): never {
    const size = this.size;
    const message = `An abstract state has the key ${show(key)}. Make it an integer below the size, ${size}, or remove size.`;
    throw new SearchError("key-out-of-range", { key, size }, message);
  }
}

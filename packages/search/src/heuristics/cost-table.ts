import { SearchError } from "../error.js";
import { BigMap } from "../internal/big-map.js";
import type { Key } from "../problem.js";

/** Costs by key; `Infinity` where none was set. */
export interface CostTable {
  get(key: Key): number;
  set(key: Key, cost: number): void;
}

export class SparseCosts implements CostTable {
  readonly #costs: BigMap<number> = new BigMap();

  get(key: Key): number {
    return this.#costs.get(key) ?? Infinity;
  }

  set(key: Key, cost: number): void {
    this.#costs.set(key, cost);
  }
}

const UNSET = 255;

/** A flat array for keys from 0 to `size` − 1: a byte for each, until some cost does not fit in one. */
export class DenseCosts implements CostTable {
  #bytes: Uint8Array | undefined;
  #floats: Float64Array | undefined;
  readonly #size: number;

  constructor(size: number) {
    this.#size = size;
    this.#bytes = new Uint8Array(size).fill(UNSET);
  }

  get(key: Key): number {
    if (typeof key !== "number") return this.#refuse(key);
    if (!this.#bytes) return this.#floats![key] ?? this.#refuse(key);
    const byte = this.#bytes[key] ?? this.#refuse(key);
    return byte === UNSET ? Infinity : byte;
  }

  /** The key must have passed `get`. */
  set(key: Key, cost: number): void {
    if (this.#bytes && !(Number.isInteger(cost) && cost < UNSET)) {
      this.#floats = new Float64Array(this.#bytes).map((byte) => (byte === UNSET ? Infinity : byte));
      this.#bytes = undefined;
    }
    (this.#bytes ?? this.#floats!)[key as number] = cost;
  }

  #refuse(key: Key): never {
    const size = this.#size;
    const message = `An abstract state has the key ${key}. Make it an integer below the size, ${size}, or remove size.`;
    throw new SearchError("key-out-of-range", { key, size }, message);
  }
}

import { FloatColumn } from "./column.js";

/** A binary min-heap of ids that count from 0, ordered by priority and then by tie-breaker. */
export class Heap {
  size = 0;
  /** By place in the heap, which counts from 1. */
  #ids: Int32Array = new Int32Array(8);
  #priorities: Float64Array = new Float64Array(8);
  /** By id. The place of an id that is not in the heap is stale. */
  #places: Int32Array = new Int32Array(8);
  /** Whether priorities are equal cannot be predicted, so a heap that is given no tie-breakers never asks. */
  #ties: FloatColumn | undefined;

  /** The first id. The heap must not be empty. */
  get top(): number {
    return this.#ids[1]!;
  }

  /** The first id's priority, or `Infinity` if there is none. */
  get priority(): number {
    return this.size ? this.#priorities[1]! : Infinity;
  }

  has(id: number): boolean {
    const place = this.#places[id]!;
    return place > 0 && place <= this.size && this.#ids[place] === id;
  }

  /** Adds an id. One that is there already moves up, and must not belong further down. */
  push(id: number, priority: number, tie: number = 0): void {
    if (id >= this.#places.length || this.size + 2 >= this.#ids.length) this.#grow(id);
    if (tie !== 0) this.#ties ??= new FloatColumn();
    this.#ties?.set(id, tie);
    const place = this.has(id) ? this.#places[id]! : ++this.size;
    this.#priorities[place] = priority;
    this.#rise(place, id);
  }

  /** Removes the first id. The hole sinks to the bottom, since that is where the last entry mostly belongs. */
  pop(): void {
    const ids = this.#ids;
    const priorities = this.#priorities;
    const places = this.#places;
    const hasTies = this.#ties !== undefined;
    const last = this.size--;
    let place = 1;
    for (let child = 2; child < last; child = place << 1) {
      const left = priorities[child]!;
      const right = priorities[child | 1]!;
      // Nor can the lesser child be predicted, so it is computed and not branched on.
      child |= hasTies && left === right ? +this.#winsTie(ids[child | 1]!, ids[child]!) : +(right < left);
      priorities[place] = priorities[child]!;
      ids[place] = ids[child]!;
      places[ids[place]!] = place;
      place = child;
    }
    if (place === last) return;
    priorities[place] = priorities[last]!;
    this.#rise(place, ids[last]!);
  }

  clear(): void {
    this.#ties = undefined;
    this.size = 0;
  }

  /** Moves an id, whose priority stands at `place`, up to where it belongs. Of equals, it comes first. */
  #rise(place: number, id: number): void {
    const ids = this.#ids;
    const priorities = this.#priorities;
    const places = this.#places;
    const priority = priorities[place]!;
    for (let parent = place >> 1; parent; parent >>= 1) {
      const above = priorities[parent]!;
      if (above < priority || (this.#ties && above === priority && this.#winsTie(ids[parent]!, id))) break;
      priorities[place] = above;
      ids[place] = ids[parent]!;
      places[ids[place]!] = place;
      place = parent;
    }
    priorities[place] = priority;
    ids[place] = id;
    places[id] = place;
  }

  #winsTie(id: number, other: number): boolean {
    return this.#ties!.get(id) < this.#ties!.get(other);
  }

  #grow(id: number): void {
    this.#ids = withRoom(this.#ids, this.size + 2);
    this.#priorities = withRoom(this.#priorities, this.size + 2);
    this.#places = withRoom(this.#places, id);
  }
}

/**
 * Rounds a priority to 41 bits, which is within the tolerance of costs and rids it of noise, and puts the estimate in
 * the bits that this frees. A heap is much faster with one number to compare.
 */
export function packTieBreak(priority: number, estimate: number): number {
  const spread = priority * 4097;
  return (spread - (spread - priority) || priority) + estimate / 2 ** 41;
}

/**
 * The array, or a longer copy that has this index. The heap's inner loops are too hot for pages. Small arrays grow
 * eightfold, so that little is copied, and what is never written takes no memory.
 */
export function withRoom<Numbers extends Float64Array | Int32Array>(
  numbers: Numbers,
  index: number,
): Numbers {
  let { length } = numbers;
  if (index < length) return numbers;
  while (length <= index) length *= length < 2 ** 20 ? 8 : 2;
  const longer = new (numbers.constructor as new (length: number) => Numbers)(length);
  longer.set(numbers);
  return longer;
}

/** A binary min-heap of ids 0, 1, 2…, ordered by priority and then by tie-breaker, which can be changed. */
export class Heap {
  size = 0;
  /** Three numbers to an entry, side by side for the cache: priority, tie-breaker, id. */
  readonly #entries: number[] = [];
  /** Where each id's entry begins, or -1. */
  readonly #places: number[] = [];

  /** The first id. The heap must not be empty. */
  get top(): number {
    return this.#entries[2]! | 0;
  }

  /** The first id's priority, or `Infinity` if there is none. */
  get priority(): number {
    return this.size ? this.#entries[0]! : Infinity;
  }

  /** Adds an id, or moves it. */
  set(id: number, priority: number, tie: number): void {
    const place = this.#places[id] ?? -1;
    this.#settle(place < 0 ? 3 * this.size++ : place, priority, tie, id);
  }

  /** Removes the first id. */
  pop(): void {
    const entries = this.#entries;
    const last = 3 * --this.size;
    this.#places[this.top] = -1;
    if (last) this.#settle(0, entries[last]!, entries[last + 1]!, entries[last + 2]! | 0);
  }

  /** Moves the hole at `place` up or down to where the entry belongs. */
  #settle(place: number, priority: number, tie: number, id: number): void {
    const entries = this.#entries;
    const end = 3 * this.size;
    while (place > 0) {
      const parent = 3 * (((place - 3) / 6) | 0);
      if (this.#precedes(parent, priority, tie)) break;
      this.#write(place, entries[parent]!, entries[parent + 1]!, entries[parent + 2]! | 0);
      place = parent;
    }
    for (let child = 2 * place + 3; child < end; child = 2 * place + 3) {
      if (child + 3 < end && this.#precedes(child + 3, entries[child]!, entries[child + 1]!)) child += 3;
      if (!this.#precedes(child, priority, tie)) break;
      this.#write(place, entries[child]!, entries[child + 1]!, entries[child + 2]! | 0);
      place = child;
    }
    this.#write(place, priority, tie, id);
  }

  #precedes(place: number, priority: number, tie: number): boolean {
    const own = this.#entries[place]!;
    return own < priority || (own === priority && this.#entries[place + 1]! < tie);
  }

  #write(place: number, priority: number, tie: number, id: number): void {
    this.#entries[place] = priority;
    this.#entries[place + 1] = tie;
    this.#entries[place + 2] = id;
    this.#places[id] = place;
  }
}

/** A binary min-heap of integer ids, ordered by priority and then by tie-breaker. */
export class Heap {
  size = 0;
  /** Three numbers to an entry, side by side for the cache: priority, tie-breaker, id. */
  readonly #entries: number[] = [];

  /** The first id. The heap must not be empty. */
  get top(): number {
    return this.#entries[2]! | 0;
  }

  /** The first id's priority, or `Infinity` if there is none. */
  get priority(): number {
    return this.size ? this.#entries[0]! : Infinity;
  }

  push(id: number, priority: number, tie: number): void {
    this.#rise(3 * this.size++, priority, tie, id);
  }

  /** Removes the first id. The hole sinks to the bottom, since that is where the last entry mostly belongs. */
  pop(): void {
    const entries = this.#entries;
    const last = 3 * --this.size;
    let place = 0;
    for (let child = 3; child < last; child = 2 * place + 3) {
      if (precedes(entries, child + 3, entries[child]!, entries[child + 1]!)) child += 3;
      write(entries, place, entries[child]!, entries[child + 1]!, entries[child + 2]!);
      place = child;
    }
    if (place < last) this.#rise(place, entries[last]!, entries[last + 1]!, entries[last + 2]!);
  }

  /** Moves the hole at `place` up to where the entry belongs. */
  #rise(place: number, priority: number, tie: number, id: number): void {
    const entries = this.#entries;
    while (place > 0) {
      const parent = 3 * (((place - 3) / 6) | 0);
      if (precedes(entries, parent, priority, tie)) break;
      write(entries, place, entries[parent]!, entries[parent + 1]!, entries[parent + 2]!);
      place = parent;
    }
    write(entries, place, priority, tie, id);
  }
}

function precedes(entries: number[], place: number, priority: number, tie: number): boolean {
  return entries[place]! < priority || (entries[place] === priority && entries[place + 1]! < tie);
}

function write(entries: number[], place: number, priority: number, tie: number, id: number): void {
  entries[place] = priority;
  entries[place + 1] = tie;
  entries[place + 2] = id;
}

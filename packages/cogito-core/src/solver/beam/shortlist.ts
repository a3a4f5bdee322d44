const NO_THRESHOLD: number = 2 ** 30 - 1;
const STEPS: number = 128;
const CHILDREN: number = 2 ** 28;

/** Keeps the `width` children of lowest energy. Each is packed in one number, which sorts by energy. */
export class Shortlist {
  /** A child needs an energy below this to have a chance. */
  threshold: number = NO_THRESHOLD;
  private size = 0;
  private readonly entries: Float64Array;
  /** Hashes of boards met lately. A newer one overwrites an older, so its size is fixed. */
  private readonly seen: Int32Array;

  static readonly bytesPerNode: number = 2 * 8 + 64 * 4;

  constructor(private readonly width: number) {
    this.entries = new Float64Array(Math.ceil(width * 1.5) + 1);
    this.seen = new Int32Array(2 ** Math.ceil(Math.log2(width * 32)));
  }

  /** Whether a board has not been met yet. From now on it has. */
  isNew(hash: number): boolean {
    const slot = hash & (this.seen.length - 1);
    if (this.seen[slot] === hash) return false;
    this.seen[slot] = hash;
    return true;
  }

  offer(energy: number, parent: number, step: number): void {
    if (energy >= this.threshold) return;
    this.entries[this.size++] = Math.max(energy, 0) * CHILDREN + parent * STEPS + step;
    if (this.size === this.entries.length) this.trim();
  }

  /** Hands over the best children, lowest energy first, and starts afresh. Read them before the next offer. */
  take(): Float64Array {
    if (this.size > this.width) this.trim();
    const best = this.entries.subarray(0, this.size).sort();
    this.size = 0;
    this.threshold = NO_THRESHOLD;
    return best;
  }

  /** Drops all but the best `width`, by Hoare's selection. */
  private trim(): void {
    const { entries } = this;
    const last = this.width - 1;
    for (let low = 0, high = this.size - 1; low < high; ) {
      const pivot = entries[(low + high) >> 1]!;
      let i = low;
      let j = high;
      while (i <= j) {
        while (entries[i]! < pivot) i++;
        while (entries[j]! > pivot) j--;
        if (i > j) break;
        const held = entries[i]!;
        entries[i++] = entries[j]!;
        entries[j--] = held;
      }
      if (j < last) low = i;
      if (last < i) high = j;
    }
    this.size = this.width;
    this.threshold = energyOfEntry(entries[last]!);
  }
}

export function energyOfEntry(entry: number): number {
  return Math.floor(entry / CHILDREN);
}

/** The parent and the step of an entry, as one integer. */
export function linkOfEntry(entry: number): number {
  return entry - energyOfEntry(entry) * CHILDREN;
}

export function parentOfLink(link: number): number {
  return Math.floor(link / STEPS);
}

export function stepOfLink(link: number): number {
  return link % STEPS;
}

import type { Word } from "../model/move-set.js";
import { MOST_CELLS } from "../model/permutation.js";

/** A candidate this much longer than the shortest of its bucket has no chance. */
const MOST_EXTRA_LENGTH: number = 5;
/** The boards that are remembered, for each unit of width. */
const SEEN_PER_WIDTH: number = 64;

/** A partial solution in waiting: `word`, with `inner` yet to be put in at `position`. */
export interface Candidate {
  readonly word: Word;
  readonly position: number;
  readonly inner: Word;
  /** The length once it is put in, counting the cancellations foreseen. */
  readonly length: number;
  /** The hash of the board that it ends on. */
  readonly hash: number;
}

/** For each count of wrong cells, a bucket with the shortest candidates that end on different boards. */
export class Buckets {
  /** For each bucket, the length that a candidate must be under to get on. */
  readonly limits: Int32Array;
  /** The lowest bucket that has a candidate. */
  lowest: number = MOST_CELLS + 1;
  private readonly buckets: Candidate[][] = Array.from({ length: MOST_CELLS + 1 }, () => []);
  /** Pairs of a hash and the least length that was offered with it. A newer one overwrites an older. */
  private readonly seen: Int32Array;

  /** A bucket holds `width` candidates, times its `widening`. */
  constructor(
    private readonly width: number,
    limit: number,
    private readonly widening: (wrong: number) => number = () => 1,
  ) {
    this.limits = new Int32Array(MOST_CELLS + 1).fill(limit);
    this.seen = new Int32Array(2 << (32 - Math.clz32(width * SEEN_PER_WIDTH))).fill(limit);
  }

  /** The candidates of a bucket, shortest first. */
  bucket(wrong: number): readonly Candidate[] {
    return this.buckets[wrong]!;
  }

  /** Whether a candidate that ends on this board, and is no longer, was offered lately. */
  hasSeen(hash: number, length: number): boolean {
    const slot = this.slotOf(hash);
    return this.seen[slot] === hash && this.seen[slot + 1]! <= length;
  }

  offer(wrong: number, candidate: Candidate): void {
    const { limits, seen } = this;
    const { hash, length } = candidate;
    if (length >= limits[wrong]! || this.hasSeen(hash, length)) return;
    const bucket = this.buckets[wrong]!;
    const slot = this.slotOf(hash);
    if (seen[slot] === hash) {
      const twin = bucket.findIndex((other) => other.hash === hash);
      if (twin >= 0) bucket.splice(twin, 1);
    }
    seen[slot] = hash;
    seen[slot + 1] = length;
    let rank = bucket.length;
    for (; rank > 0 && bucket[rank - 1]!.length > length; rank--) bucket[rank] = bucket[rank - 1]!;
    bucket[rank] = candidate;
    this.lowest = Math.min(this.lowest, wrong);
    limits[wrong] = Math.min(limits[wrong]!, length + MOST_EXTRA_LENGTH);
    const room = wrong === 0 ? 1 : Math.ceil(this.width * this.widening(wrong));
    if (bucket.length > room) bucket.pop();
    if (bucket.length < room) return;
    // A full bucket also shuts out longer words that leave more cells wrong.
    const longest = bucket[room - 1]!.length;
    for (let worse = wrong; worse <= MOST_CELLS; worse++)
      if (limits[worse]! > longest) limits[worse] = longest;
  }

  private slotOf(hash: number): number {
    return (hash << 1) & (this.seen.length - 1);
  }
}

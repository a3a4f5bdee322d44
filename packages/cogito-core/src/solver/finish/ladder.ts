import type { Word } from "../model/mechanism.js";
import { MOST_CELLS } from "../model/permutation.js";

/** The last few cells are the hardest to mend, so their rungs are wider. */
const LOW_RUNGS: number = 4;
const LOW_RUNG_FACTOR: number = 3;

/** A draft in waiting: `word`, with `inner` yet to be put in at `position`. */
export interface Candidate {
  readonly word: Word;
  readonly position: number;
  readonly inner: Word;
  /** The length once it is put in, counting the cancellations foreseen. */
  readonly length: number;
  /** The hash of the board that it ends on. */
  readonly hash: number;
}

/** For each count of wrong cells, a rung with the `width` shortest candidates that end on different boards. */
export class Ladder {
  /** For each rung, the length that a candidate must be under to get on. */
  readonly limits: Int32Array;
  private readonly rungs: Candidate[][] = Array.from({ length: MOST_CELLS + 1 }, () => []);

  constructor(
    private readonly width: number,
    limit: number,
  ) {
    this.limits = new Int32Array(MOST_CELLS + 1).fill(limit);
  }

  /** The candidates of a rung, shortest first. */
  rung(wrong: number): readonly Candidate[] {
    return this.rungs[wrong]!;
  }

  offer(wrong: number, candidate: Candidate): void {
    if (candidate.length >= this.limits[wrong]!) return;
    const rung = this.rungs[wrong]!;
    const twin = rung.findIndex(({ hash }) => hash === candidate.hash);
    if (twin >= 0 && rung[twin]!.length <= candidate.length) return;
    if (twin >= 0) rung.splice(twin, 1);
    let rank = rung.length;
    while (rank > 0 && rung[rank - 1]!.length > candidate.length) rank--;
    rung.splice(rank, 0, candidate);
    const room = wrong === 0 ? 1 : this.width * (wrong <= LOW_RUNGS ? LOW_RUNG_FACTOR : 1);
    if (rung.length > room) rung.pop();
    if (rung.length < room) return;
    // A full rung also shuts out longer words that leave more cells wrong.
    for (let worse = wrong; worse <= MOST_CELLS; worse++) {
      this.limits[worse] = Math.min(this.limits[worse]!, rung.at(-1)!.length);
    }
  }
}

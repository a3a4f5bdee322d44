import type { Budget, Reason } from "@puzzles/search";
import type { Move } from "../../move.js";

/** What a search has spent so far. */
export class Counts {
  expanded: number = 0;
  generated: number = 0;
  stored: number = 0;
  peakStored: number = 0;
  /** In the units of `budgets.ts`. */
  work: number = 0;
  hasEndedDive: boolean = false;
}

/** What is known of the fewest moves. A search looks only for solutions that are shorter than `best`. */
export class Bounds {
  best: readonly Move[] | undefined;
  lower: number = 1;

  constructor(best: readonly Move[] | undefined) {
    this.best = best;
  }

  get upper(): number {
    return this.best?.length ?? Infinity;
  }

  offer(moves: readonly Move[] | undefined): void {
    if (moves && moves.length < this.upper) this.best = moves;
  }
}

/**
 * An exact search, which yields before each unit of work. It returns the reason why it gave up, or nothing once no
 * shorter solution is left to find.
 */
export type ExactSearch = Generator<void, Reason | undefined, Budget>;

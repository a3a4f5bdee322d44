import { UNREACHABLE, type Word } from "../model/move-set.js";
import type { Task } from "../model/task.js";
import type { Counters, Work } from "../model/work.js";
import { firstTableSize, PatternSearch } from "./pattern-search.js";
import { TwoEndedSearch } from "./two-ended.js";

/** A two-ended search of fewer boards is over before any table is filled. */
const FEW_BOARDS: number = 20_000;
/** Its next level costs about as much as this many entries of a table for each board that it has. */
const ENTRIES_PER_BOARD: number = 4;

/** The exact search: two-ended at first, and by patterns where those suit, once their table pays. */
export class Prover {
  readonly bytesPerBoard: number;
  private search: TwoEndedSearch | PatternSearch;

  /** The start must not be the goal. */
  constructor(
    private readonly task: Task,
    private readonly counters: Counters,
  ) {
    const search = new TwoEndedSearch(task, counters);
    this.search = search;
    this.bytesPerBoard = search.bytesPerBoard;
  }

  /** No solution is shorter. It is `Infinity` where there is none. */
  get lowerBound(): number {
    return this.search.lowerBound;
  }

  /** False once the search has no room to go on. */
  get canDeepen(): boolean {
    return this.search.canDeepen;
  }

  /**
   * Gives a solution of length `lowerBound`, or else raises the bound, within `maxStored` boards if it can.
   * No bound above `ceiling` will be asked for. That is `Infinity` while the board may be impossible.
   */
  *deepen(maxStored: number, ceiling: number): Work<Word | undefined> {
    const { search, task, counters, lowerBound } = this;
    if (search instanceof PatternSearch) return yield* search.deepen(maxStored);
    // Patterns count presses in a byte, and cannot tell that every board has been tried.
    const pays = search.stored >= Math.max(FEW_BOARDS, firstTableSize(task) / ENTRIES_PER_BOARD);
    if (pays && ceiling < UNREACHABLE) {
      this.search = new PatternSearch(task, counters, lowerBound);
      return yield* this.search.deepen(maxStored);
    }
    // The level that completes the proof need not be kept.
    return yield* search.deepen(lowerBound + 1 >= ceiling ? 0 : maxStored);
  }
}

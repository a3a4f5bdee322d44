import { isEven } from "../model/permutation.js";
import type { Incumbent, Task, Work } from "../model/task.js";
import { fitsCodes } from "./axis-boards.js";
import { AxisSearch } from "./axis-search.js";
import { type Axis, axesOf, tableOfAxis } from "./axis-table.js";
import { firstTableSize, PatternSearch } from "./pattern-search.js";
import { NO_WAY } from "./pattern-table.js";
import { TwoEndedSearch } from "./two-ended.js";

/** A two-ended search of fewer boards is over before any table of patterns is filled. */
const FEW_BOARDS: number = 20_000;
/** Its next level costs about as much as this many entries of a table for each board that it has. */
const ENTRIES_PER_BOARD: number = 4;
/** A 4×4 Loopover has a little fewer. With more, the tables are too large, or too weak to finish a proof. */
const MOST_ARRANGEMENTS: number = 2.1e13;
/** Tables that take more steps take many seconds to fill. */
const MOST_TABLE_WORK: number = 2e8;
/** The bound is weak where a random board would take more expansions than this. Then only a few are spent on it. */
const MOST_USUAL_WORK: number = 2e7;
const WORK_IF_WEAK: number = 2e5;

/** Proves any board: from both ends at first, and by patterns where those suit, once their table pays. */
export class Prover {
  private search: TwoEndedSearch | PatternSearch;

  /** The start must not be the goal. */
  constructor(private readonly incumbent: Incumbent) {
    this.search = new TwoEndedSearch(incumbent.task, incumbent);
  }

  /** Goes on until it has proved `bound`, or would need more than `maxStored` boards. */
  *prove(bound: number, maxStored: number): Work<void> {
    const { incumbent } = this;
    const fewestBoards = Math.max(FEW_BOARDS, firstTableSize(incumbent.task) / ENTRIES_PER_BOARD);
    while (!incumbent.isSettled && this.search.canDeepen && incumbent.lowerBound < bound) {
      const { search } = this;
      // Patterns count presses in a byte, and cannot tell that every board has been tried.
      if (search instanceof TwoEndedSearch && search.table.size >= fewestBoards && incumbent.length < NO_WAY)
        this.search = new PatternSearch(incumbent.task, incumbent, search.lowerBound);
      // The level that completes a two-ended proof need not be kept.
      const isLastLevel = this.search instanceof TwoEndedSearch && search.lowerBound + 1 >= incumbent.length;
      incumbent.offerSolution(yield* this.search.deepen(isLastLevel ? 0 : maxStored));
      incumbent.lowerBound = Math.max(incumbent.lowerBound, this.search.lowerBound);
    }
  }
}

/** Proves small boards by iterative deepening, under rules whose presses each slide rows alone or columns alone. */
export class AxisProver {
  private readonly tableWork: number = Infinity;
  private readonly passes: Work<void> | undefined;
  private expanded = 0;
  private mostWork = Infinity;

  constructor(private readonly incumbent: Incumbent) {
    const { task } = incumbent;
    // Patterns are the better bound where they apply.
    const suits = countArrangements(task) <= MOST_ARRANGEMENTS && firstTableSize(task) === Infinity;
    const axes = suits ? axesOf(task) : undefined;
    if (!axes?.every(fitsCodes)) return;
    this.tableWork = Math.max(axes[0].work, axes[1].work);
    this.passes = this.deepen(axes);
  }

  /** Goes on until it has expanded `work` boards in all, unless a table would take more steps than that. */
  *prove(work: number): Work<void> {
    const { incumbent, passes } = this;
    if (!passes || this.tableWork > Math.min(work, MOST_TABLE_WORK)) return;
    while (this.expanded < Math.min(work, this.mostWork) && !incumbent.isSettled) {
      const before = incumbent.expanded;
      if (passes.next().done) return;
      this.expanded += incumbent.expanded - before;
      yield;
    }
  }

  private *deepen(axes: readonly [Axis, Axis]): Work<void> {
    const { incumbent } = this;
    const { task } = incumbent;
    const tables = [yield* tableOfAxis(axes[0]), yield* tableOfAxis(axes[1])] as const;
    const mean = tables[0].meanDistance + tables[1].meanDistance;
    // As measured, the tree branches by 0.6 of the presses, and each press of the bound saves 0.8 of a level.
    const usualWork = countArrangements(task) / (0.6 * task.moveSet.presses.length) ** (0.8 * mean);
    // With many like pieces, many paths lead to the same board, and only the two-ended search notices.
    if (usualWork > MOST_USUAL_WORK || 2 * task.kinds <= task.goal.length) this.mostWork = WORK_IF_WEAK;
    // Most solutions keep some presses to spare until near their end, so such paths get a short pass of their own.
    const likelyBound = (left: number): number => Math.min(left, Math.floor((2 * left + mean / 2) / 3 + 0.1));
    const parity = parityOfSolutions(task);
    // Beyond twice the mean, the bound saves less than searching from both ends does.
    const mostLength = Math.floor(2 * mean);
    const search = new AxisSearch(task, axes, tables, mostLength, incumbent);
    for (let length = 1; length <= mostLength; length++) {
      if (length < Math.max(incumbent.lowerBound, search.startBound) || length % 2 === 1 - parity) continue;
      incumbent.lowerBound = length;
      if (incumbent.isSettled) return;
      incumbent.offerSolution(
        (yield* search.pass(length, likelyBound)) ?? (yield* search.pass(length, (left) => left)),
      );
      if (incumbent.isSettled) return;
      incumbent.lowerBound = Math.max(incumbent.lowerBound, length + 1);
    }
  }
}

function countArrangements({ goal, kinds }: Task): number {
  const seen = new Int32Array(kinds);
  return goal.reduce((count, kind, cell) => (count * (cell + 1)) / ++seen[kind]!, 1);
}

/** Where all pieces differ and every press is an odd permutation, all solutions are odd (1) or all even (0). */
function parityOfSolutions({ moveSet, start, goal, kinds }: Task): number {
  if (kinds < goal.length || moveSet.presses.some(({ image }) => isEven(image))) return NaN;
  return +!isEven(start.map((kind) => goal.indexOf(kind)));
}

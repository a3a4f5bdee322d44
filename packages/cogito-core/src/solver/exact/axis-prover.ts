import type { Incumbent } from "../model/incumbent.js";
import { isEven } from "../model/permutation.js";
import type { Task } from "../model/task.js";
import type { Work } from "../model/work.js";
import { fitsCodes } from "./axis-codes.js";
import { AxisSearch } from "./axis-search.js";
import { type Axis, axesOf, tableOfAxis } from "./axis-table.js";
import { firstTableSize } from "./pattern-search.js";

/** A 4×4 Loopover has a little fewer. With more, the tables are too large, or too weak to finish a proof. */
const MOST_ARRANGEMENTS: number = 2.1e13;
/** Tables that take more steps take many seconds to fill. */
const MOST_TABLE_WORK: number = 2e8;
/** The bound is weak where a random board would take more expansions than this. Then only a few are spent on it. */
const MOST_USUAL_WORK: number = 2e7;
const WORK_IF_WEAK: number = 2e5;

/** Proves small boards by iterative deepening, under rules whose presses each slide rows alone or columns alone. */
export class AxisProver {
  private readonly tableWork: number = Infinity;
  private readonly passes: Work<void> | undefined;
  private expanded = 0;
  private mostWork = Infinity;

  constructor(
    private readonly task: Task,
    private readonly incumbent: Incumbent,
  ) {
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
    const { task, incumbent } = this;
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

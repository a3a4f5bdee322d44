import type { MoveSet, Word } from "../model/move-set.js";
import type { Counters, Task, Work } from "../model/task.js";
import { AxisBoards } from "./axis-boards.js";
import type { Axis, AxisTable } from "./axis-table.js";

const BOARDS_PER_SLICE: number = 4096;

/**
 * Depth-first passes for a solution of a given length. Every press belongs to one axis, and changes no state of the
 * other. So a solution has at least as many presses of each axis as its table says, and a board is dropped when the
 * two together exceed the presses left.
 *
 * Words are also dropped that press an arrow to no effect, undo the last press, repeat a press further than its
 * opposite would need, or have two presses that commute out of order. Each can be rewritten as a word that is
 * shorter, or as long and earlier in that order. So the earliest of the shortest solutions is never dropped.
 */
export class AxisSearch {
  /** No solution is shorter, by the tables alone. */
  readonly startBound: number;
  private readonly rows: AxisBoards;
  private readonly columns: AxisBoards;
  /** The presses of each axis that may follow each press. The start counts as one press more. */
  private readonly followers: readonly { ofRows: Int32Array; ofColumns: Int32Array }[];
  private readonly mostRepeats: Int32Array;
  /** By the presses left, the press that led to the board. */
  private readonly path: Int32Array;
  /** The presses yet to be tried, each with the presses left after it, as `left << 8` plus the press. */
  private readonly stack: Int32Array;
  private top = 0;

  /** No pass may be longer than `mostLength`. */
  constructor(
    task: Task,
    axes: readonly [Axis, Axis],
    tables: readonly [AxisTable, AxisTable],
    mostLength: number,
    private readonly counters: Counters,
  ) {
    const { presses } = task.moveSet;
    const depths = mostLength + 1;
    this.rows = new AxisBoards(task, axes[0], tables[0], depths);
    this.columns = new AxisBoards(task, axes[1], tables[1], depths);
    this.startBound = this.rows.startBound + this.columns.startBound;
    this.followers = Array.from({ length: presses.length + 1 }, (_, last) => ({
      ofRows: Int32Array.from(axes[0].presses).filter((next) => mayFollow(task.moveSet, last, next)),
      ofColumns: Int32Array.from(axes[1].presses).filter((next) => mayFollow(task.moveSet, last, next)),
    }));
    this.mostRepeats = Int32Array.from(presses.keys(), (press) => countRepeats(task.moveSet, press));
    this.path = new Int32Array(depths);
    this.stack = new Int32Array(presses.length * depths);
  }

  /**
   * Gives a solution of `length` presses, where none is shorter. A board with `left` presses left may have a bound
   * of `mostBound(left)`. Only if that is `left` itself does finding nothing prove that there is none.
   */
  *pass(length: number, mostBound: (left: number) => number): Work<Word | undefined> {
    const mostBounds = Int32Array.from({ length }, (_, left) => mostBound(left));
    this.rows.begin(length);
    this.columns.begin(length);
    this.path[length] = this.followers.length - 1;
    this.top = 0;
    for (this.expand(length, mostBounds); this.top > 0; yield)
      if (this.advance(mostBounds)) return [...this.path.subarray(0, length)].reverse();
    return undefined;
  }

  /** Works off a slice of the stack, and says whether the path is then a solution. */
  private advance(mostBounds: Int32Array): boolean {
    const { stack, path, mostRepeats, rows, columns } = this;
    for (let count = 0; count < BOARDS_PER_SLICE && this.top > 0; count++) {
      const entry = stack[--this.top]!;
      const left = entry >> 8;
      const press = entry & 0xff;
      path[left] = press;
      let repeats = 1;
      while (path[left + repeats] === press) repeats++;
      if (repeats > mostRepeats[press]! || (rows.play(press, left) | columns.play(press, left)) === 0)
        continue;
      if (left > 0) this.expand(left, mostBounds);
      else if (rows.endsOnGoal() && columns.endsOnGoal()) return true;
    }
    return false;
  }

  /** Puts on the stack each press after which the bound still fits. */
  private expand(left: number, mostBounds: Int32Array): void {
    const { stack, rows, columns, counters } = this;
    const { ofRows, ofColumns } = this.followers[this.path[left]!]!;
    const most = mostBounds[left - 1]!;
    this.top = rows.pushFitting(left, ofRows, most - columns.bounds[left]!, stack, this.top);
    this.top = columns.pushFitting(left, ofColumns, most - rows.bounds[left]!, stack, this.top);
    counters.generated += ofRows.length + ofColumns.length;
    counters.expanded++;
  }
}

/** Presses that commute come in an order that has opposites side by side, so that no others can hide a pair. */
function mayFollow({ presses, commutes }: MoveSet, last: number, next: number): boolean {
  if (last === presses.length) return true;
  const pairOf = (press: number): number =>
    presses[press]!.reversible ? Math.min(press, presses[press]!.opposite) : press;
  if (pairOf(next) === pairOf(last)) return next === last;
  return !commutes[last]![next] || pairOf(next) > pairOf(last);
}

/** How often a press is worth making in a row. Half a full turn is left to the lower of two opposites. */
function countRepeats({ presses }: MoveSet, press: number): number {
  const { order, reversible, opposite } = presses[press]!;
  if (!reversible) return Math.min(order - 1, 2 ** 30);
  return (press <= opposite ? order : order - 1) >> 1;
}

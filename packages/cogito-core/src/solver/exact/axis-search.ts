import type { MoveSet, Word } from "../model/move-set.js";
import type { Task } from "../model/task.js";
import type { Counters, Work } from "../model/work.js";
import { AxisCodes, PARTS } from "./axis-codes.js";
import type { Axis, AxisTable } from "./axis-table.js";

const BOARDS_PER_SLICE: number = 4096;
/** An entry of the stack: the presses left after a press, that press, and the bounds of both axes after it. */
const ENTRY: number = 4;

/** What the search keeps for one axis. The last two go by the presses left. */
interface Side {
  readonly distances: Uint8Array;
  readonly shift: number;
  readonly codes: AxisCodes;
  readonly start: Int32Array;
  readonly goal: Int32Array;
  readonly startBound: number;
  /** The presses of this axis that may follow each press. The start counts as one press more. */
  readonly followers: readonly Int32Array[];
  readonly boards: Int32Array;
  readonly bounds: Int32Array;
}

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
  private readonly rows: Side;
  private readonly columns: Side;
  private readonly mostRepeats: Int32Array;
  /** By the presses left: the press that led to the board, and how often it has then been made in a row. */
  private readonly path: Int32Array;
  private readonly repeats: Int32Array;
  private readonly mostBounds: Int32Array;
  private readonly stack: Int32Array;

  /** No pass may be longer than `mostLength`. */
  constructor(
    private readonly task: Task,
    axes: readonly [Axis, Axis],
    tables: readonly [AxisTable, AxisTable],
    mostLength: number,
    private readonly counters: Counters,
  ) {
    const { presses } = task.moveSet;
    const depths = mostLength + 1;
    this.rows = createSide(task, axes[0], tables[0], depths);
    this.columns = createSide(task, axes[1], tables[1], depths);
    this.startBound = this.rows.startBound + this.columns.startBound;
    this.mostRepeats = Int32Array.from(presses.keys(), (press) => countRepeats(task.moveSet, press));
    this.path = new Int32Array(depths);
    this.repeats = new Int32Array(depths);
    this.mostBounds = new Int32Array(depths);
    this.stack = new Int32Array(ENTRY * presses.length * depths);
  }

  /**
   * Gives a solution of `length` presses, where none is shorter. A board with `left` presses left may have a bound
   * of `mostBound(left)`. Only if that is `left` itself does finding nothing prove that there is none.
   */
  *pass(length: number, mostBound: (left: number) => number): Work<Word | undefined> {
    for (let left = 0; left < length; left++) this.mostBounds[left] = mostBound(left);
    for (const { boards, bounds, start, startBound } of [this.rows, this.columns]) {
      boards.set(start, PARTS * length);
      bounds[length] = startBound;
    }
    this.path[length] = this.task.moveSet.presses.length;
    for (let top = this.expand(length, 0); top > 0; yield) {
      top = this.advance(top);
      if (top < 0) return [...this.path.subarray(0, length)].reverse();
    }
    return undefined;
  }

  /** Works off a slice of the stack. Gives its new top, or -1 if the path is a solution. */
  private advance(oldTop: number): number {
    const { stack, path, repeats, mostRepeats, rows, columns } = this;
    let top = oldTop;
    for (let count = 0; count < BOARDS_PER_SLICE && top > 0; count++) {
      top -= ENTRY;
      const left = stack[top]!;
      const press = stack[top + 1]!;
      path[left] = press;
      repeats[left] = press === path[left + 1] ? repeats[left + 1]! + 1 : 1;
      if (repeats[left]! > mostRepeats[press]!) continue;
      const at = PARTS * left;
      if ((rows.codes.play(press, rows.boards, at) | columns.codes.play(press, columns.boards, at)) === 0)
        continue;
      rows.bounds[left] = stack[top + 2]!;
      columns.bounds[left] = stack[top + 3]!;
      if (left > 0) top = this.expand(left, top);
      else if (endsOnGoal(rows) && endsOnGoal(columns)) return -1;
    }
    return top;
  }

  /** Puts on the stack each press after which the bound still fits. Gives the new top. */
  private expand(left: number, oldTop: number): number {
    const { stack, rows, columns, counters } = this;
    const last = this.path[left]!;
    let top = oldTop;
    for (let axis = 0; axis < 2; axis++) {
      const { codes, boards, followers, distances, shift } = axis === 0 ? rows : columns;
      const otherBound = (axis === 0 ? columns : rows).bounds[left]!;
      const most = this.mostBounds[left - 1]! - otherBound;
      const presses = followers[last]!;
      const a = boards[PARTS * left]!;
      const b = boards[PARTS * left + 1]!;
      const c = boards[PARTS * left + 2]!;
      const d = boards[PARTS * left + 3]!;
      for (let i = 0; i < presses.length; i++) {
        const bound = distances[codes.hashAfter(presses[i]!, a, b, c, d) >>> shift]!;
        if (bound > most) continue;
        stack[top] = left - 1;
        stack[top + 1] = presses[i]!;
        stack[top + 2 + axis] = bound;
        stack[top + 3 - axis] = otherBound;
        top += ENTRY;
      }
      counters.generated += presses.length;
    }
    counters.expanded++;
    return top;
  }
}

function createSide({ moveSet, start, goal }: Task, axis: Axis, table: AxisTable, depths: number): Side {
  const codes = new AxisCodes(moveSet, axis);
  return {
    distances: table.distances,
    shift: table.shift,
    codes,
    start: codes.encode(start),
    goal: codes.encode(goal),
    startBound: table.distances[codes.hashOf(start) >>> table.shift]!,
    followers: Array.from({ length: moveSet.presses.length + 1 }, (_, last) =>
      Int32Array.from(axis.presses.filter((next) => mayFollow(moveSet, last, next))),
    ),
    boards: new Int32Array(PARTS * depths),
    bounds: new Int32Array(depths),
  };
}

function endsOnGoal({ boards, goal }: Side): boolean {
  return goal.every((offset, part) => boards[part] === offset);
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

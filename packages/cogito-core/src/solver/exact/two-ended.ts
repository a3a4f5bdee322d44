import type { Word } from "../model/move-set.js";
import type { Permutation } from "../model/permutation.js";
import type { Counters, Task, Work } from "../model/task.js";
import { BoardTable } from "./board-table.js";

const BOARDS_PER_SLICE: number = 128;
/** A board's tag is the press that reached it, or `ROOT`, plus the `flag` of its end. */
const ROOT: number = 127;
const FROM_GOAL: number = 128;

interface End {
  readonly flag: number;
  /** What each press does on the way out from this end, and on the way back. */
  readonly outward: readonly Permutation[];
  readonly homeward: readonly Permutation[];
  /** The numbers of the deepest boards run from `first` up to `last`, which is not one of them. */
  first: number;
  last: number;
}

/**
 * Breadth-first search from the start and, by inverse permutations, from the goal. One end is deepened by a whole
 * level at a time, so the first meeting is a shortest solution. The start must not be the goal.
 */
export class TwoEndedSearch {
  /** No solution is shorter. It is `Infinity` once one end has run out of boards. */
  lowerBound = 1;
  /** False once a level has been searched but not kept. */
  canDeepen = true;
  readonly table: BoardTable;
  private readonly ends: readonly [End, End];

  constructor(
    private readonly task: Task,
    private readonly counters: Counters,
  ) {
    const forward = task.moveSet.presses;
    const backward = forward.map((press) => press.backward);
    this.table = new BoardTable(task);
    this.table.add(task.start, ROOT);
    this.table.add(task.goal, ROOT + FROM_GOAL);
    this.ends = [
      { flag: 0, outward: forward, homeward: backward, first: 0, last: 1 },
      { flag: FROM_GOAL, outward: backward, homeward: forward, first: 1, last: 2 },
    ];
  }

  /**
   * Deepens the end with fewer boards. Gives a solution of length `lowerBound`, or else raises the bound. New boards
   * are kept while there are fewer than `maxStored`; the level is searched to its end either way.
   */
  *deepen(maxStored: number): Work<Word | undefined> {
    const { table, counters } = this;
    const end = this.ends.reduce((a, b) => (a.last - a.first <= b.last - b.first ? a : b));
    const known = table.size;
    for (let first = end.first; first < end.last; first += BOARDS_PER_SLICE) {
      const last = Math.min(end.last, first + BOARDS_PER_SLICE);
      const children = (last - first) * end.outward.length;
      this.canDeepen &&= table.size + children <= maxStored;
      if (this.canDeepen) yield* table.reserve(children);
      for (let index = first; index < last; index++) {
        counters.expanded++;
        const solution = this.expand(end, index);
        if (solution) return solution;
      }
      counters.stored = table.size;
      yield;
    }
    [end.first, end.last] = [known, table.size];
    this.lowerBound = this.canDeepen && known === table.size ? Infinity : this.lowerBound + 1;
    return undefined;
  }

  private expand({ flag, outward }: End, index: number): Word | undefined {
    const { table } = this;
    const previous = table.tag(index) - flag;
    const commutes = this.task.moveSet.commutes[previous];
    table.select(index);
    for (let press = 0; press < outward.length; press++) {
      // Presses that commute are tried in rising order only. Of all the last presses that lead to a board,
      // the highest is never skipped: what made us skip it would be a higher one.
      if (press < previous && commutes?.[press]) continue;
      this.counters.generated++;
      const met = table.find(outward[press]!);
      if (met < 0) {
        if (this.canDeepen) table.addMissed(press + flag);
      } else if ((table.tag(met) & FROM_GOAL) !== flag) {
        const [near, far] = flag === FROM_GOAL ? [met, index] : [index, met];
        return [...this.wayHome(near).reverse(), press, ...this.wayHome(far)];
      }
    }
    return undefined;
  }

  /** The presses between a board and its end, the board's own first. */
  private wayHome(from: number): number[] {
    const { table } = this;
    const { flag, homeward } = this.ends[table.tag(from) & FROM_GOAL ? 1 : 0];
    const way: number[] = [];
    for (let index = from; table.tag(index) - flag !== ROOT; index = table.find(homeward[way.at(-1)!]!)) {
      way.push(table.tag(index) - flag);
      table.select(index);
    }
    return way;
  }
}

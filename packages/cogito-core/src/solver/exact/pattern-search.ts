import type { Word } from "../model/move-set.js";
import type { Cells } from "../model/permutation.js";
import type { Counters, Task, Work } from "../model/task.js";
import { BoardTable, bytesPerBoard } from "./board-table.js";
import { CriticalPatterns, choose, PatternTable, SLOTS } from "./pattern-table.js";

const BOARDS_PER_SLICE: number = 256;
/** With more, a board holds so many patterns that they cost more than they save. */
const MOST_PIECES: number = 10;
/** A larger table takes minutes to fill. */
const MOST_ENTRIES: number = 2 ** 24;
const FIRST_SIZE: number = 3;
/** The next pass expands some twelve boards for each of this one's, and a board costs as much as eight entries. */
const ENTRIES_PER_BOARD: number = 100;

interface Child {
  readonly press: number;
  readonly pieces: number[];
  readonly slack: number;
}

/** The cells that hold the scarcer of two kinds. */
function piecesOf(board: Cells): number[] {
  return [...board.keys()].filter((cell) => board[cell] === 1);
}

/** The entries of a task's first table; `Infinity` unless it has one kind of piece, and few of it. */
export function firstTableSize({ kinds, goal }: Task): number {
  const count = piecesOf(goal).length;
  return kinds === 2 && count <= MOST_PIECES ? choose(goal.length, Math.min(FIRST_SIZE, count)) : Infinity;
}

/**
 * Depth-first passes for a solution of one length after another. A board is dropped for either of two reasons:
 * one of its patterns needs more presses than are left, or it has been queued before with as many left.
 * The second loses nothing. Were there a queued board that wins in time, take the nearest to the objective: the
 * next board on its way passes every pattern, so it is queued with enough left, now or before, and is nearer.
 */
export class PatternSearch {
  /** False once the boards have outgrown their room. */
  canDeepen = true;
  private table: PatternTable | undefined;
  /** Each board that has been queued, tagged with the most presses that it had left. */
  private readonly queued: BoardTable;
  private expandedInPass = 0;

  /** No solution is shorter than `lowerBound`. */
  constructor(
    private readonly task: Task,
    private readonly counters: Counters,
    public lowerBound: number,
  ) {
    this.queued = new BoardTable(task);
  }

  /** Gives a solution of length `lowerBound`, or else raises the bound, unless that takes over `maxStored` boards. */
  *deepen(maxStored: number): Work<Word | undefined> {
    const { task } = this;
    const table = yield* this.fitTable((maxStored / 2) * bytesPerBoard(task));
    const critical = new CriticalPatterns(task.moveSet, table);
    const room = maxStored - table.distances.length / bytesPerBoard(task);
    this.expandedInPass = 0;
    const solution = yield* this.search(piecesOf(task.start), this.lowerBound, critical, room);
    if (!solution && this.canDeepen) this.lowerBound++;
    return solution;
  }

  /** Goes on to larger patterns once their table costs less than the next pass would without it. */
  private *fitTable(mostBytes: number): Work<PatternTable> {
    const { moveSet, goal } = this.task;
    const homes = piecesOf(goal);
    const size = this.table ? this.table.size + 1 : Math.min(FIRST_SIZE, homes.length);
    const entries = choose(moveSet.cellCount, size);
    const fits = size <= Math.min(SLOTS, homes.length) && entries <= Math.min(MOST_ENTRIES, mostBytes);
    const pays = entries < ENTRIES_PER_BOARD * this.expandedInPass;
    if (this.table && !(fits && pays)) return this.table;
    this.table = new PatternTable(moveSet, homes, size);
    yield* this.table.fill(this.counters);
    return this.table;
  }

  private *search(
    pieces: number[],
    left: number,
    critical: CriticalPatterns,
    room: number,
  ): Work<Word | undefined> {
    // Every pattern is home, so every piece is.
    if (left === 0) return [];
    if (this.expandedInPass++ % BOARDS_PER_SLICE === 0) {
      const children = BOARDS_PER_SLICE * this.task.moveSet.presses.length;
      this.counters.stored = this.queued.size;
      this.canDeepen = this.queued.size + children <= room;
      if (!this.canDeepen) return undefined;
      yield* this.queued.reserve(children);
      yield;
    }
    for (const child of this.expand(pieces, left - 1, critical)) {
      const rest = yield* this.search(child.pieces, left - 1, critical, room);
      if (rest || !this.canDeepen) return rest && [child.press, ...rest];
    }
    return undefined;
  }

  /** The children that may win with `left` presses. Those with the most slack come first, as they mostly do. */
  private expand(pieces: number[], left: number, critical: CriticalPatterns): Child[] {
    const { queued, counters } = this;
    const { presses } = this.task.moveSet;
    counters.expanded++;
    counters.generated += presses.length;
    critical.assess(pieces, left);
    const children: Child[] = [];
    for (let press = presses.length - 1; press >= 0; press--) {
      if (!critical.fixesAll(press)) continue;
      const { target } = presses[press]!;
      const child = pieces.map((cell) => target[cell]!);
      const known = queued.findPieces(child);
      if (known >= 0 && queued.tag(known) >= left) continue;
      const slack = critical.slackAfter(press);
      if (slack < 0) continue;
      if (known < 0) queued.addMissed(left);
      else queued.setTag(known, left);
      children.push({ press, pieces: child, slack });
    }
    return children.sort((a, b) => b.slack - a.slack);
  }
}

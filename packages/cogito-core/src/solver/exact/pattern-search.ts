import type { Word } from "../model/move-set.js";
import type { Cells } from "../model/permutation.js";
import type { Task } from "../model/task.js";
import type { Counters, Work } from "../model/work.js";
import { BoardTable } from "./board-table.js";
import { CriticalPatterns, TOO_FAR } from "./critical-patterns.js";
import { choose, PatternTable, SLOTS } from "./pattern-table.js";

const BOARDS_PER_SLICE: number = 256;
/** With more, a board holds so many patterns that they cost more than they save. */
const MOST_PIECES: number = 10;
/** A larger table takes minutes to fill. */
const MOST_ENTRIES: number = 2 ** 24;
const FIRST_SIZE: number = 3;
/** The next pass expands some twelve boards for each of this one's, and a board costs as much as eight entries. */
const ENTRIES_PER_BOARD: number = 100;
/** An entry of the stack: a board's pieces, then these. */
const LEFT: number = MOST_PIECES;
const PRESS: number = MOST_PIECES + 1;
const ENTRY: number = MOST_PIECES + 2;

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
  private readonly homes: readonly number[];
  private readonly child: Int32Array;
  private stack: Int32Array = new Int32Array();
  private top = 0;
  private readonly pressures: Int32Array;
  private lastPass = 0;

  /** No solution is shorter than `lowerBound`. */
  constructor(
    private readonly task: Task,
    private readonly counters: Counters,
    public lowerBound: number,
  ) {
    const { presses, cellCount } = task.moveSet;
    this.queued = new BoardTable(task.kinds, cellCount);
    this.homes = piecesOf(task.goal);
    this.child = new Int32Array(this.homes.length);
    this.pressures = new Int32Array(presses.length);
  }

  /** Gives a solution of length `lowerBound`, or else raises the bound, unless that takes over `maxStored` boards. */
  *deepen(maxStored: number): Work<Word | undefined> {
    const { counters, queued, task, lowerBound: length } = this;
    const table = yield* this.fitTable(maxStored / 2);
    const room = maxStored - table.distances.length / queued.bytesPerBoard;
    const critical = new CriticalPatterns(task.moveSet, table, this.homes.length);
    const branching = task.moveSet.presses.length;
    const before = counters.expanded;
    const way = new Uint8Array(length + 1);
    this.stack = new Int32Array(ENTRY * branching * (length + 1));
    this.stack.set(piecesOf(task.start));
    this.stack[LEFT] = length;
    this.top = ENTRY;
    while (this.top > 0) {
      this.canDeepen = queued.size + BOARDS_PER_SLICE * branching <= room;
      if (!this.canDeepen) return undefined;
      yield* queued.reserve(BOARDS_PER_SLICE * branching);
      for (let count = 0; count < BOARDS_PER_SLICE && this.top > 0; count++) {
        this.top -= ENTRY;
        const left = this.stack[this.top + LEFT]!;
        way[length - left] = this.stack[this.top + PRESS]!;
        // Every pattern is home, so every piece is.
        if (left === 0) return [...way.subarray(1)];
        this.expand(critical, left - 1);
      }
      counters.stored = queued.size;
      yield;
    }
    this.lastPass = counters.expanded - before;
    this.lowerBound++;
    return undefined;
  }

  /** Goes on to larger patterns once their table costs less than the next pass would without it. */
  private *fitTable(roomInBoards: number): Work<PatternTable> {
    const { moveSet } = this.task;
    const count = this.homes.length;
    const size = this.table ? this.table.size + 1 : Math.min(FIRST_SIZE, count);
    const entries = choose(moveSet.cellCount, size);
    const fits =
      size <= Math.min(SLOTS, count) &&
      entries <= Math.min(MOST_ENTRIES, roomInBoards * this.queued.bytesPerBoard);
    const pays = entries < ENTRIES_PER_BOARD * this.lastPass;
    if (this.table && !(fits && pays)) return this.table;
    this.table = new PatternTable(moveSet, size);
    yield* this.table.fill(this.homes, this.counters);
    return this.table;
  }

  /** Replaces the board that was just taken off the stack by its children, which have `left` presses left. */
  private expand(critical: CriticalPatterns, left: number): void {
    const { stack, child, pressures, queued, top: first } = this;
    critical.assess(stack, first, left);
    this.counters.expanded++;
    this.counters.generated += pressures.length;
    let count = 0;
    for (let press = 0; press < pressures.length; press++) {
      if (!critical.fixesAll(press)) continue;
      critical.move(press, child);
      const known = queued.findPieces(child);
      if (known >= 0 && queued.tag(known) >= left) continue;
      const pressure = critical.pressureOf(press);
      if (pressure === TOO_FAR) continue;
      if (known < 0) queued.addMissed(left);
      else queued.setTag(known, left);
      // The child under the least pressure goes on top, which finds a solution sooner where there is one.
      let place = count++;
      for (; place > 0 && pressures[place - 1]! < pressure; place--) pressures[place] = pressures[place - 1]!;
      pressures[place] = pressure;
      const entry = first + place * ENTRY;
      for (let at = first + count * ENTRY - 1; at >= entry + ENTRY; at--) stack[at] = stack[at - ENTRY]!;
      for (let piece = 0; piece < child.length; piece++) stack[entry + piece] = child[piece]!;
      stack[entry + LEFT] = left;
      stack[entry + PRESS] = press;
    }
    this.top = first + count * ENTRY;
  }
}

import type { Word } from "../model/mechanism.js";
import type { Cells } from "../model/permutation.js";
import type { Task } from "../model/task.js";
import type { Tally, Work } from "../model/work.js";
import { BoardTable } from "./board-table.js";
import { choose, PatternTable, SLOTS } from "./pattern-table.js";
import { Risks, TOO_FAR } from "./risks.js";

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
  private readonly strains: Int32Array;
  private lastPass = 0;

  /** No solution is shorter than `lowerBound`. */
  constructor(
    private readonly task: Task,
    private readonly tally: Tally,
    public lowerBound: number,
  ) {
    const { presses, cellCount } = task.mechanism;
    this.queued = new BoardTable(task.kinds, cellCount);
    this.homes = piecesOf(task.goal);
    this.child = new Int32Array(this.homes.length);
    this.strains = new Int32Array(presses.length);
  }

  /** Gives a solution of length `lowerBound`, or else raises the bound, unless that takes over `maxStored` boards. */
  *deepen(maxStored: number): Work<Word | undefined> {
    const { tally, queued, task, lowerBound: length } = this;
    const table = yield* this.fitTable(maxStored / 2);
    const room = maxStored - table.distances.length / queued.bytesPerBoard;
    const risks = new Risks(task.mechanism, table, this.homes.length);
    const branching = task.mechanism.presses.length;
    const before = tally.expanded;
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
        this.expand(risks, left - 1);
      }
      tally.stored = queued.size;
      yield;
    }
    this.lastPass = tally.expanded - before;
    this.lowerBound++;
    return undefined;
  }

  /** Goes on to larger patterns once their table costs less than the next pass would without it. */
  private *fitTable(roomInBoards: number): Work<PatternTable> {
    const { mechanism } = this.task;
    const count = this.homes.length;
    const size = this.table ? this.table.size + 1 : Math.min(FIRST_SIZE, count);
    const entries = choose(mechanism.cellCount, size);
    const fits =
      size <= Math.min(SLOTS, count) &&
      entries <= Math.min(MOST_ENTRIES, roomInBoards * this.queued.bytesPerBoard);
    const pays = entries < ENTRIES_PER_BOARD * this.lastPass;
    if (this.table && !(fits && pays)) return this.table;
    this.table = new PatternTable(mechanism, size);
    yield* this.table.fill(this.homes, this.tally);
    return this.table;
  }

  /** Replaces the board that was just taken off the stack by its children, which have `left` presses left. */
  private expand(risks: Risks, left: number): void {
    const { stack, child, strains, queued, top: first } = this;
    risks.assess(stack, first, left);
    this.tally.expanded++;
    this.tally.generated += strains.length;
    let count = 0;
    for (let press = 0; press < strains.length; press++) {
      if (!risks.mendsAll(press)) continue;
      risks.move(press, child);
      const known = queued.findPieces(child);
      if (known >= 0 && queued.tag(known) >= left) continue;
      const strain = risks.strainOf(press);
      if (strain === TOO_FAR) continue;
      if (known < 0) queued.addMissed(left);
      else queued.setTag(known, left);
      // The least strained child goes on top, which finds a solution sooner where there is one.
      let place = count++;
      for (; place > 0 && strains[place - 1]! < strain; place--) strains[place] = strains[place - 1]!;
      strains[place] = strain;
      const entry = first + place * ENTRY;
      for (let at = first + count * ENTRY - 1; at >= entry + ENTRY; at--) stack[at] = stack[at - ENTRY]!;
      for (let piece = 0; piece < child.length; piece++) stack[entry + piece] = child[piece]!;
      stack[entry + LEFT] = left;
      stack[entry + PRESS] = press;
    }
    this.top = first + count * ENTRY;
  }
}

import type { MoveSet, Word } from "../model/move-set.js";
import { type Cells, countDifferences } from "../model/permutation.js";
import type { Task } from "../model/task.js";
import type { Counters, Work } from "../model/work.js";
import { type Axis, type AxisTable, hashKey } from "./axis-table.js";

const BOARDS_PER_SLICE: number = 4096;
/** Six bits number all 37 kinds. */
const KIND_BITS: number = 6;
/** An entry of the stack: the presses left after a press, that press, and the hash of its axis after it. */
const ENTRY: number = 3;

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
  /** The presses that may follow each press, at `2 * press + axis`. The start counts as one press more. */
  private readonly followers: readonly Int32Array[];
  private readonly mostRepeats: Int32Array;
  private readonly axisOf: Uint8Array;
  /** Each press has `stride` arcs, filled up with ones that keep a spare cell past the board in place. */
  private readonly stride: number;
  private readonly sources: Int32Array;
  private readonly targets: Int32Array;
  /** At `arc << KIND_BITS | kind`, what a piece that travels along the arc adds to the hash of the press's axis. */
  private readonly changes: Int32Array;
  private readonly startHashes: readonly number[];
  /** The 32-bit integers that a board takes, with its spare cell. */
  private readonly words: number;

  constructor(
    private readonly task: Task,
    axes: readonly [Axis, Axis],
    private readonly tables: readonly [AxisTable, AxisTable],
    private readonly counters: Counters,
  ) {
    const { moveSet, start, kinds } = task;
    const { presses, cellCount } = moveSet;
    const hashOf = ({ weights, lineOf, labelOf }: Axis, cell: number, kind: number): number =>
      hashKey(weights[lineOf[cell]!]![labelOf[kind]!]!);
    this.words = (cellCount >> 2) + 1;
    this.stride = 4 * Math.ceil(Math.max(...presses.map(({ cells }) => cells.length)) / 4);
    this.sources = new Int32Array(presses.length * this.stride).fill(cellCount);
    this.targets = this.sources.slice();
    this.changes = new Int32Array(this.sources.length << KIND_BITS);
    this.axisOf = Uint8Array.from(presses.keys(), (press) => +axes[1].presses.includes(press));
    for (const [press, { cells, sources }] of presses.entries()) {
      const axis = axes[this.axisOf[press]!]!;
      this.sources.set(sources, press * this.stride);
      this.targets.set(cells, press * this.stride);
      for (const [i, cell] of cells.entries()) {
        for (let kind = 0; kind < kinds; kind++)
          this.changes[((press * this.stride + i) << KIND_BITS) | kind] =
            hashOf(axis, cell, kind) - hashOf(axis, sources[i]!, kind);
      }
    }
    this.followers = [...presses.keys(), presses.length].flatMap((last) =>
      axes.map((axis) => Int32Array.from(axis.presses.filter((next) => mayFollow(moveSet, last, next)))),
    );
    this.mostRepeats = Int32Array.from(presses.keys(), (press) => countRepeats(moveSet, press));
    this.startHashes = axes.map((axis) =>
      start.reduce((hash, kind, cell) => (hash + hashOf(axis, cell, kind)) | 0, 0),
    );
    this.startBound = tables.reduce(
      (sum, { distances, shift }, axis) => sum + distances[this.startHashes[axis]! >>> shift]!,
      0,
    );
  }

  /**
   * Gives a solution of `length` presses, where none is shorter. A board with `left` presses left may have a bound
   * of `mostBound(left)`. Only if that is `left` itself does finding nothing prove that there is none.
   */
  *pass(length: number, mostBound: (left: number) => number): Work<Word | undefined> {
    const { moveSet, start } = this.task;
    const boards = new Uint8Array(4 * this.words * (length + 1));
    const pass: Pass = {
      boards,
      boardWords: new Int32Array(boards.buffer),
      hashes: new Int32Array(2 * (length + 1)),
      path: new Int32Array(length + 1),
      repeats: new Int32Array(length + 1),
      mostBounds: Int32Array.from({ length }, (_, left) => mostBound(left)),
      stack: new Int32Array(ENTRY * (moveSet.presses.length * length + 1)),
      top: 0,
    };
    boards.set(start, 4 * this.words * length);
    pass.hashes.set(this.startHashes, 2 * length);
    pass.path[length] = moveSet.presses.length;
    this.expand(pass, length);
    while (pass.top > 0) {
      if (this.advance(pass)) return [...pass.path.subarray(0, length)].reverse();
      yield;
    }
    return undefined;
  }

  /** Works off a slice of the stack. Says whether the path is a solution. */
  private advance(pass: Pass): boolean {
    const { stack, path, repeats, hashes, boards } = pass;
    for (let count = 0; count < BOARDS_PER_SLICE && pass.top > 0; count++) {
      pass.top -= ENTRY;
      const left = stack[pass.top]!;
      const press = stack[pass.top + 1]!;
      path[left] = press;
      repeats[left] = press === path[left + 1] ? repeats[left + 1]! + 1 : 1;
      if (repeats[left]! > this.mostRepeats[press]! || !this.play(pass, left, press)) continue;
      const axis = this.axisOf[press]!;
      hashes[2 * left + axis] = stack[pass.top + 2]!;
      hashes[2 * left + 1 - axis] = hashes[2 * left + 3 - axis]!;
      if (left > 0) this.expand(pass, left);
      else if (countDifferences(this.task.goal, boards) === 0) return true;
    }
    return false;
  }

  /** Makes the board with `left` presses left from the one before. Says whether the two differ. */
  private play({ boards, boardWords }: Pass, left: number, press: number): boolean {
    const { words, stride, sources, targets } = this;
    const first = left * words;
    for (let at = first; at < first + words; at++) boardWords[at] = boardWords[at + words]!;
    const after = 4 * first;
    const before = after + 4 * words;
    let changed = 0;
    for (let arc = press * stride, end = arc + stride; arc < end; arc++) {
      const kind = boards[before + sources[arc]!]!;
      changed |= kind ^ boards[before + targets[arc]!]!;
      boards[after + targets[arc]!] = kind;
    }
    return changed !== 0;
  }

  /** Puts on the stack each press after which the bound still fits. */
  private expand(pass: Pass, left: number): void {
    const { stride, sources, changes, tables, counters } = this;
    const { boards, hashes, stack } = pass;
    const board = 4 * this.words * left;
    let { top } = pass;
    for (let axis = 0; axis < 2; axis++) {
      const { distances, shift } = tables[axis]!;
      const other = tables[1 - axis]!;
      const most =
        pass.mostBounds[left - 1]! - other.distances[hashes[2 * left + 1 - axis]! >>> other.shift]!;
      const presses = this.followers[2 * pass.path[left]! + axis]!;
      const before = hashes[2 * left + axis]!;
      for (let i = 0; i < presses.length; i++) {
        const press = presses[i]!;
        let hash = before;
        for (let arc = press * stride, end = arc + stride; arc < end; arc += 4) {
          hash =
            (hash +
              changes[(arc << KIND_BITS) | boards[board + sources[arc]!]!]! +
              changes[((arc + 1) << KIND_BITS) | boards[board + sources[arc + 1]!]!]! +
              changes[((arc + 2) << KIND_BITS) | boards[board + sources[arc + 2]!]!]! +
              changes[((arc + 3) << KIND_BITS) | boards[board + sources[arc + 3]!]!]!) |
            0;
        }
        stack[top] = left - 1;
        stack[top + 1] = press;
        stack[top + 2] = hash;
        // The entry is kept if it fits. A branch here would be guessed wrong too often.
        top += ENTRY & ~((most - distances[hash >>> shift]!) >> 31);
      }
      counters.generated += presses.length;
    }
    counters.expanded++;
    pass.top = top;
  }
}

/** The state of one pass. But for the stack, its arrays go by the presses left. */
interface Pass {
  readonly boards: Cells;
  readonly boardWords: Int32Array;
  /** At `2 * left + axis`. */
  readonly hashes: Int32Array;
  /** The press that led to each board, and how often it has then been made in a row. */
  readonly path: Int32Array;
  readonly repeats: Int32Array;
  readonly mostBounds: Int32Array;
  readonly stack: Int32Array;
  top: number;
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

import { type Cells, type Permutation, scramble } from "../model/permutation.js";
import type { Task, Work } from "../model/task.js";

const PAGE_BITS: number = 12;
const PAGE: number = 1 << PAGE_BITS;
const BOARDS_PER_SLICE: number = 4096;

/** The bits that number a task's kinds, the cells that one integer then holds, and the integers of a board. */
function packingOf({ kinds, goal }: Task): { bits: number; perWord: number; length: number } {
  const bits = Math.max(1, 32 - Math.clz32(kinds - 1));
  const perWord = Math.floor(32 / bits);
  return { bits, perWord, length: Math.ceil(goal.length / perWord) };
}

/** The most memory that a board takes, its tag and share of the slots included, also while they are doubled. */
export function bytesPerBoard(task: Task): number {
  return 4 * packingOf(task).length + 1 + 18;
}

/**
 * A set of boards, numbered in the order of their adding, each with a small tag. Boards are packed and compared in
 * full, so a proof can rest on it. To look one up, `select` a board and then `find` what a permutation makes of it.
 */
export class BoardTable {
  size = 0;
  /** The selected board. */
  private readonly board: Cells;
  private readonly bits: number;
  /** The integers of one packed board. */
  private readonly length: number;
  private readonly wordOf: Uint8Array;
  private readonly shiftOf: Uint8Array;
  private readonly selected: Int32Array;
  private readonly sought: Int32Array;
  private readonly pages: Int32Array[] = [];
  private readonly tagPages: Uint8Array[] = [];
  /** Open addressing: each slot holds a board's number plus one. */
  private slots: Int32Array = new Int32Array(1024);
  private freeSlot = 0;

  constructor(task: Task) {
    const { bits, perWord, length } = packingOf(task);
    this.bits = bits;
    this.length = length;
    this.board = new Uint8Array(task.goal.length);
    this.wordOf = this.board.map((_, cell) => Math.floor(cell / perWord));
    this.shiftOf = this.board.map((_, cell) => (cell % perWord) * this.bits);
    this.selected = new Int32Array(this.length);
    this.sought = new Int32Array(this.length);
  }

  /** Adds a board that is not in the table yet. There must be room for it. */
  add(board: Cells, tag: number): void {
    this.sought.fill(0);
    for (const [cell, kind] of board.entries())
      this.sought[this.wordOf[cell]!]! |= kind << this.shiftOf[cell]!;
    this.findSought();
    this.addMissed(tag);
  }

  select(index: number): void {
    const { board, selected, wordOf, shiftOf } = this;
    this.read(index, selected);
    const mask = (1 << this.bits) - 1;
    for (let cell = 0; cell < board.length; cell++)
      board[cell] = (selected[wordOf[cell]!]! >>> shiftOf[cell]!) & mask;
  }

  /** The number of the board that `permutation` makes of the selected one, or -1. */
  find({ cells, sources }: Permutation): number {
    const { board, selected, sought, wordOf, shiftOf, length } = this;
    for (let i = 0; i < length; i++) sought[i] = selected[i]!;
    for (let i = 0; i < cells.length; i++) {
      const cell = cells[i]!;
      sought[wordOf[cell]!]! ^= (board[cell]! ^ board[sources[i]!]!) << shiftOf[cell]!;
    }
    return this.findSought();
  }

  /** The number of the board that has kind 1 on these cells and kind 0 on the rest, or -1. */
  findPieces(cells: readonly number[]): number {
    const { sought, wordOf, shiftOf, length } = this;
    for (let i = 0; i < length; i++) sought[i] = 0;
    for (let i = 0; i < cells.length; i++) sought[wordOf[cells[i]!]!]! |= 1 << shiftOf[cells[i]!]!;
    return this.findSought();
  }

  private findSought(): number {
    const { sought, slots, length } = this;
    const mask = slots.length - 1;
    for (let slot = hashOf(sought) & mask; ; slot = (slot + 1) & mask) {
      const index = slots[slot]! - 1;
      if (index < 0) {
        this.freeSlot = slot;
        return -1;
      }
      const page = this.pages[index >> PAGE_BITS]!;
      const at = (index & (PAGE - 1)) * length;
      let same = 0;
      while (same < length && page[at + same] === sought[same]) same++;
      if (same === length) return index;
    }
  }

  /** Adds the board that was just sought and missed. There must be room for it. */
  addMissed(tag: number): void {
    const { sought, length } = this;
    const offset = this.size & (PAGE - 1);
    if (offset === 0) {
      this.pages.push(new Int32Array(PAGE * length));
      this.tagPages.push(new Uint8Array(PAGE));
    }
    const page = this.pages[this.size >> PAGE_BITS]!;
    for (let i = 0; i < length; i++) page[offset * length + i] = sought[i]!;
    this.setTag(this.size, tag);
    this.slots[this.freeSlot] = ++this.size;
  }

  tag(index: number): number {
    return this.tagPages[index >> PAGE_BITS]![index & (PAGE - 1)]!;
  }

  setTag(index: number, tag: number): void {
    this.tagPages[index >> PAGE_BITS]![index & (PAGE - 1)] = tag;
  }

  /** Makes room for `count` more boards. */
  *reserve(count: number): Work<void> {
    let capacity = this.slots.length;
    while (3 * (this.size + count) > 2 * capacity) capacity *= 2;
    if (capacity === this.slots.length) return;
    const slots = new Int32Array(capacity);
    for (let index = 0; index < this.size; index++) {
      this.read(index, this.sought);
      let slot = hashOf(this.sought) & (capacity - 1);
      while (slots[slot] !== 0) slot = (slot + 1) & (capacity - 1);
      slots[slot] = index + 1;
      if (index % BOARDS_PER_SLICE === 0) yield;
    }
    this.slots = slots;
  }

  private read(index: number, into: Int32Array): void {
    const page = this.pages[index >> PAGE_BITS]!;
    const at = (index & (PAGE - 1)) * into.length;
    for (let i = 0; i < into.length; i++) into[i] = page[at + i]!;
  }
}

function hashOf(packed: Int32Array): number {
  let hash = 0;
  for (let i = 0; i < packed.length; i++) hash = scramble(hash ^ packed[i]!);
  return hash;
}

import { hashCells, PIECE_HASHES } from "../model/hash.js";
import type { Press } from "../model/mechanism.js";
import { CELLS } from "../model/permutation.js";
import type { Task } from "../model/task.js";
import { energyOf, kernelOf, overlap, ROW, UNIT } from "./energy.js";
import type { Shortlist } from "./shortlist.js";

const PAIRS: number = ROW / 2;
/** Potentials are stored above this, so that neither half of a 32-bit sum borrows from the other. */
const BIAS: number = 0x8000;
/** About the least energy that one changed cell adds by itself. It rules out most presses cheaply. */
const LEAST_SELF_ENERGY: number = 1.5 * UNIT;

const changedCells: Uint8Array = new Uint8Array(CELLS);
const lostKinds: Uint8Array = new Uint8Array(CELLS);
const wonKinds: Uint8Array = new Uint8Array(CELLS);

/** The boards of one depth of the beam, each with the potential that makes scoring its children cheap. */
export class Layer {
  size = 0;
  readonly energies: Int32Array;
  readonly wrongCounts: Uint8Array;
  private readonly hashes: Int32Array;
  private readonly boards: Uint8Array;
  /** For each board, kind and cell: the kernel times the charges. */
  private readonly potentials: Uint16Array;
  private readonly potentialPairs: Int32Array;
  private readonly kernel: Uint16Array;
  private readonly kernelPairs: Int32Array;
  /** With two kinds the charges mirror each other, so kind 0 is left out and kind 1 counts twice. */
  private readonly firstCharged: number;

  static bytesPerBoard(kinds: number): number {
    return CELLS + 9 + kinds * ROW * 2;
  }

  constructor(
    private readonly task: Task,
    width: number,
  ) {
    this.energies = new Int32Array(width);
    this.wrongCounts = new Uint8Array(width);
    this.hashes = new Int32Array(width);
    this.boards = new Uint8Array(width * CELLS);
    this.potentials = new Uint16Array(width * task.kinds * ROW);
    this.potentialPairs = new Int32Array(this.potentials.buffer);
    this.kernel = kernelOf(task.mechanism);
    this.kernelPairs = new Int32Array(this.kernel.buffer);
    this.firstCharged = task.kinds === 2 ? 1 : 0;
  }

  /** Makes the task's start this layer's only board. */
  begin(): void {
    const { start, goal, kinds } = this.task;
    this.size = 1;
    this.boards.set(goal);
    this.potentials.fill(BIAS, 0, kinds * ROW);
    this.hashes[0] = hashCells(goal);
    this.energies[0] = energyOf(this.kernel, start, goal);
    for (let cell = 0; cell < CELLS; cell++) this.put(0, cell, start[cell]!);
  }

  /** Adds the board that `press` makes of a board of the layer above. */
  addChild(above: Layer, parent: number, { cells, sources }: Press, energy: number): void {
    const index = this.size++;
    const { boards, potentialPairs } = this;
    const stride = this.task.kinds * PAIRS;
    const from = parent * CELLS;
    const parentBoards = above.boards;
    const parentPairs = above.potentialPairs;
    for (let i = 0, to = index * CELLS; i < CELLS; i++) boards[to + i] = parentBoards[from + i]!;
    for (let i = 0, to = index * stride, at = parent * stride; i < stride; i++) {
      potentialPairs[to + i] = parentPairs[at + i]!;
    }
    this.energies[index] = energy;
    this.hashes[index] = above.hashes[parent]!;
    this.wrongCounts[index] = above.wrongCounts[parent]!;
    for (let i = 0; i < cells.length; i++) this.put(index, cells[i]!, parentBoards[from + sources[i]!]!);
  }

  /** Offers the shortlist each child of a board that might get onto it. */
  offerChildren(index: number, shortlist: Shortlist): void {
    const { boards, potentials } = this;
    const { presses } = this.task.mechanism;
    const board = index * CELLS;
    const potential = index * this.task.kinds * ROW;
    const weight = 2 << this.firstCharged;
    for (let press = 0; press < presses.length; press++) {
      const { cells, sources } = presses[press]!;
      let pull = 0;
      let changes = 0;
      for (let i = 0; i < cells.length; i++) {
        const cell = cells[i]!;
        const lost = boards[board + cell]!;
        const won = boards[board + sources[i]!]!;
        pull += potentials[potential + won * ROW + cell]! - potentials[potential + lost * ROW + cell]!;
        changes += +(lost !== won);
      }
      const linear = this.energies[index]! + weight * pull;
      if (changes > 0 && linear + changes * LEAST_SELF_ENERGY < shortlist.threshold) {
        this.offerChild(index, press, linear, shortlist);
      }
    }
  }

  /** Completes a child's energy with that of its changed cells among themselves. */
  private offerChild(index: number, press: number, linear: number, shortlist: Shortlist): void {
    const { boards, kernel } = this;
    const { cells, sources } = this.task.mechanism.presses[press]!;
    let hash = this.hashes[index]!;
    let changes = 0;
    for (let i = 0; i < cells.length; i++) {
      const cell = cells[i]!;
      const lost = boards[index * CELLS + cell]!;
      const won = boards[index * CELLS + sources[i]!]!;
      hash ^= PIECE_HASHES[lost * CELLS + cell]! ^ PIECE_HASHES[won * CELLS + cell]!;
      changedCells[changes] = cell;
      lostKinds[changes] = lost;
      wonKinds[changes] = won;
      changes += +(lost !== won);
    }
    if (!shortlist.isNew(hash)) return;
    let half = changes * kernel[0]!;
    for (let i = 1; i < changes; i++) {
      const row = changedCells[i]! * ROW;
      const lost = lostKinds[i]!;
      const won = wonKinds[i]!;
      for (let j = 0; j < i; j++) {
        half += kernel[row + changedCells[j]!]! * overlap(lost, won, lostKinds[j]!, wonKinds[j]!);
      }
    }
    shortlist.offer(linear + 2 * half, index, press);
  }

  private put(index: number, cell: number, won: number): void {
    const lost = this.boards[index * CELLS + cell]!;
    if (lost === won) return;
    const { potentialPairs, kernelPairs, firstCharged } = this;
    const { goal, kinds } = this.task;
    this.boards[index * CELLS + cell] = won;
    this.hashes[index]! ^= PIECE_HASHES[lost * CELLS + cell]! ^ PIECE_HASHES[won * CELLS + cell]!;
    this.wrongCounts[index]! += +(lost === goal[cell]) - +(won === goal[cell]);
    const row = cell * PAIRS;
    if (won >= firstCharged) {
      const at = (index * kinds + won) * PAIRS;
      for (let i = 0; i < PAIRS; i++)
        potentialPairs[at + i] = (potentialPairs[at + i]! + kernelPairs[row + i]!) | 0;
    }
    if (lost >= firstCharged) {
      const at = (index * kinds + lost) * PAIRS;
      for (let i = 0; i < PAIRS; i++)
        potentialPairs[at + i] = (potentialPairs[at + i]! - kernelPairs[row + i]!) | 0;
    }
  }
}

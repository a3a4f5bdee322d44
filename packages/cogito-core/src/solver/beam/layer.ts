import { PIECE_HASHES } from "../model/hash.js";
import { CELLS } from "../model/permutation.js";
import type { Task } from "../model/task.js";
import { energyOf, kernelOf, overlap, ROW } from "./energy.js";
import type { Shortlist } from "./shortlist.js";
import type { StepTable } from "./steps.js";

const PAIRS: number = ROW / 2;
/** Potentials are stored above this, so that neither half of a 32-bit sum borrows from the other. */
const BIAS: number = 0x8000;
/** About the least energy that one changed cell adds by itself. It rules out most steps cheaply. */
const LEAST_SELF_ENERGY: number = 190;
/** A node's board comes first, then its target. Each takes a padded row, so a node is whole integers. */
const NODE: number = 2 * ROW;

const changedCells: Uint8Array = new Uint8Array(CELLS);
const lostKinds: Uint8Array = new Uint8Array(CELLS);
const wonKinds: Uint8Array = new Uint8Array(CELLS);

/**
 * The nodes of one depth of the beam. A node is a board that first presses lead to, a target from which last
 * presses lead to the goal, and the potential between the two, which makes scoring its children cheap.
 */
export class Layer {
  size = 0;
  readonly energies: Int32Array;
  readonly wrongCounts: Uint8Array;
  private readonly hashes: Int32Array;
  private readonly pieces: Uint8Array;
  private readonly pieceWords: Int32Array;
  /** For each node, kind and cell: the kernel times the charges. */
  private readonly potentials: Uint16Array;
  private readonly potentialPairs: Int32Array;
  private readonly kernel: Uint16Array;
  private readonly kernelPairs: Int32Array;
  /** For each step, about the least that it changes the energy of the node in hand. */
  private readonly leastChanges: Int32Array;
  /** With two kinds the charges mirror each other, so kind 0 is left out and kind 1 counts twice. */
  private readonly firstCharged: number;

  static bytesPerNode(kinds: number): number {
    return NODE + 9 + kinds * ROW * 2;
  }

  constructor(
    private readonly task: Task,
    private readonly moves: StepTable,
    width: number,
  ) {
    this.energies = new Int32Array(width);
    this.wrongCounts = new Uint8Array(width);
    this.hashes = new Int32Array(width);
    this.pieces = new Uint8Array(width * NODE);
    this.pieceWords = new Int32Array(this.pieces.buffer);
    this.potentials = new Uint16Array(width * task.kinds * ROW);
    this.potentialPairs = new Int32Array(this.potentials.buffer);
    this.kernel = kernelOf(task.mechanism);
    this.kernelPairs = new Int32Array(this.kernel.buffer);
    this.leastChanges = new Int32Array(moves.steps.length);
    this.firstCharged = task.kinds === 2 ? 1 : 0;
  }

  /** Makes the task itself this layer's only node. */
  begin(): void {
    const { start, goal, kinds } = this.task;
    this.size = 1;
    this.pieces.set(goal);
    this.pieces.set(goal, ROW);
    this.potentials.fill(BIAS, 0, kinds * ROW);
    this.energies[0] = energyOf(this.kernel, start, goal);
    for (let cell = 0; cell < CELLS; cell++) this.put(0, 0, cell, start[cell]!);
  }

  /** Adds the node that a step makes of one in the layer above. */
  addChild(above: Layer, parent: number, step: number, energy: number): void {
    const index = this.size++;
    const { cells, sources, side } = this.moves.steps[step]!;
    const stride = this.task.kinds * PAIRS;
    copy(above.pieceWords, parent * PAIRS, this.pieceWords, index * PAIRS, PAIRS);
    copy(above.potentialPairs, parent * stride, this.potentialPairs, index * stride, stride);
    this.energies[index] = energy;
    this.hashes[index] = above.hashes[parent]!;
    this.wrongCounts[index] = above.wrongCounts[parent]!;
    const from = parent * NODE + side * ROW;
    for (let i = 0; i < cells.length; i++)
      this.put(index, side, cells[i]!, above.pieces[from + sources[i]!]!);
  }

  /**
   * Offers the shortlist each child of a node that might get onto it. The sieve goes piece by piece, not step by
   * step, so a sparse board is cheap.
   */
  offerChildren(index: number, shortlist: Shortlist): void {
    const { pieces, potentials, firstCharged, leastChanges } = this;
    const { sides, routeStarts, routeSteps, routeCells } = this.moves;
    for (let side = 0; side < sides; side++) {
      const board = index * NODE + side * ROW;
      const twice = side ? -2 : 2;
      for (let cell = 0; cell < CELLS; cell++) {
        const kind = pieces[board + cell]!;
        if (kind < firstCharged) continue;
        const potential = (index * this.task.kinds + kind) * ROW;
        const here = potentials[potential + cell]!;
        const end = routeStarts[side * CELLS + cell + 1]!;
        for (let route = routeStarts[side * CELLS + cell]!; route < end; route++) {
          const to = routeCells[route]!;
          const pull = Math.imul(twice, potentials[potential + to]! - here);
          leastChanges[routeSteps[route]!]! += pull + (-(pieces[board + to] !== kind) & LEAST_SELF_ENERGY);
        }
      }
    }
    const energy = this.energies[index]!;
    for (let step = 0; step < leastChanges.length; step++) {
      if (energy + (leastChanges[step]! << firstCharged) < shortlist.threshold)
        this.offerChild(index, step, shortlist);
      leastChanges[step] = 0;
    }
  }

  /** A child's energy is its parent's, the pull on the changed cells, and their energy among themselves. */
  private offerChild(index: number, step: number, shortlist: Shortlist): void {
    const { pieces, potentials, kernel } = this;
    const { cells, sources, side } = this.moves.steps[step]!;
    const board = index * NODE + side * ROW;
    const potential = index * this.task.kinds * ROW;
    let changes = 0;
    for (let i = 0; i < cells.length; i++) {
      const lost = pieces[board + cells[i]!]!;
      const won = pieces[board + sources[i]!]!;
      changedCells[changes] = cells[i]!;
      lostKinds[changes] = lost;
      wonKinds[changes] = won;
      changes += +(lost !== won);
    }
    let hash = this.hashes[index]!;
    let pull = 0;
    for (let i = 0; i < changes; i++) {
      const cell = changedCells[i]!;
      hash ^= hashOfTrade(side, cell, lostKinds[i]!, wonKinds[i]!);
      pull +=
        potentials[potential + wonKinds[i]! * ROW + cell]! -
        potentials[potential + lostKinds[i]! * ROW + cell]!;
    }
    if (changes === 0 || !shortlist.isNew(hash)) return;
    let half = ((side ? -pull : pull) << this.firstCharged) + changes * kernel[0]!;
    for (let i = 1; i < changes; i++) {
      const row = changedCells[i]! * ROW;
      const lost = lostKinds[i]!;
      const won = wonKinds[i]!;
      for (let j = 0; j < i; j++) {
        half += kernel[row + changedCells[j]!]! * overlap(lost, won, lostKinds[j]!, wonKinds[j]!);
      }
    }
    shortlist.offer(this.energies[index]! + 2 * half, index, step);
  }

  private put(index: number, side: number, cell: number, won: number): void {
    const { pieces } = this;
    const lost = pieces[index * NODE + side * ROW + cell]!;
    if (lost === won) return;
    const other = pieces[index * NODE + (1 - side) * ROW + cell]!;
    pieces[index * NODE + side * ROW + cell] = won;
    this.hashes[index]! ^= hashOfTrade(side, cell, lost, won);
    this.wrongCounts[index]! += +(lost === other) - +(won === other);
    this.charge(index, won, cell, side ? -1 : 1);
    this.charge(index, lost, cell, side ? 1 : -1);
  }

  private charge(index: number, kind: number, cell: number, sign: number): void {
    if (kind < this.firstCharged) return;
    const { potentialPairs, kernelPairs } = this;
    const at = (index * this.task.kinds + kind) * PAIRS;
    const row = cell * PAIRS;
    for (let i = 0; i < PAIRS; i++) {
      potentialPairs[at + i] = (potentialPairs[at + i]! + Math.imul(sign, kernelPairs[row + i]!)) | 0;
    }
  }
}

function hashOfTrade(side: number, cell: number, lost: number, won: number): number {
  return PIECE_HASHES[(2 * lost + side) * CELLS + cell]! ^ PIECE_HASHES[(2 * won + side) * CELLS + cell]!;
}

/** For so few numbers a loop is quicker than `set`, which would need a view made for it. */
function copy(source: Int32Array, from: number, target: Int32Array, to: number, count: number): void {
  for (let i = 0; i < count; i++) target[to + i] = source[from + i]!;
}

import { PIECE_HASHES } from "../model/hash.js";
import { MOST_CELLS } from "../model/permutation.js";
import type { Task } from "../model/task.js";
import { energyOf, kernelOf, overlap, rowLength } from "./energy.js";
import type { Shortlist } from "./shortlist.js";
import type { StepTable } from "./steps.js";

/** Potentials are stored above this, so that neither half of a 32-bit sum borrows from the other. */
const BIAS: number = 0x8000;
/** About the least energy that one changed cell adds by itself. It rules out most steps cheaply. */
const LEAST_SELF_ENERGY: number = 190;

const changedCells: Uint8Array = new Uint8Array(MOST_CELLS);
const lostKinds: Uint8Array = new Uint8Array(MOST_CELLS);
const wonKinds: Uint8Array = new Uint8Array(MOST_CELLS);

/**
 * The nodes of one depth of the beam. A node is a board that first presses lead to, a target from which last
 * presses lead to the goal, and the potential between the two, which makes scoring its children cheap.
 */
export class Layer {
  size = 0;
  readonly energies: Int32Array;
  readonly wrongCounts: Uint16Array;
  private readonly hashes: Int32Array;
  /** The length of a padded row. */
  private readonly row: number;
  /** A node's board comes first, then its target. Each takes a padded row, so a node is whole integers. */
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

  static bytesPerNode({ kinds, start }: Task): number {
    return 2 * (1 + kinds) * rowLength(start.length) + 10;
  }

  constructor(
    private readonly task: Task,
    private readonly moves: StepTable,
    width: number,
  ) {
    const row = rowLength(task.start.length);
    this.row = row;
    this.energies = new Int32Array(width);
    this.wrongCounts = new Uint16Array(width);
    this.hashes = new Int32Array(width);
    this.pieces = new Uint8Array(width * 2 * row);
    this.pieceWords = new Int32Array(this.pieces.buffer);
    this.potentials = new Uint16Array(width * task.kinds * row);
    this.potentialPairs = new Int32Array(this.potentials.buffer);
    this.kernel = kernelOf(task.moveSet);
    this.kernelPairs = new Int32Array(this.kernel.buffer);
    this.leastChanges = new Int32Array(moves.steps.length);
    this.firstCharged = task.kinds === 2 ? 1 : 0;
  }

  /** Makes the task itself this layer's only node. */
  begin(): void {
    const { row } = this;
    const { start, goal, kinds } = this.task;
    this.size = 1;
    this.pieces.set(goal);
    this.pieces.set(goal, row);
    this.potentials.fill(BIAS, 0, kinds * row);
    this.energies[0] = energyOf(this.kernel, start, goal);
    for (let cell = 0; cell < start.length; cell++) this.put(0, 0, cell, start[cell]!);
  }

  /** Adds the node that a step makes of one in the layer above. */
  addChild(above: Layer, parent: number, step: number, energy: number): void {
    const index = this.size++;
    const { cells, sources, side } = this.moves.steps[step]!;
    const { row } = this;
    const pairs = row >> 1;
    const stride = this.task.kinds * pairs;
    copy(above.pieceWords, parent * pairs, this.pieceWords, index * pairs, pairs);
    copy(above.potentialPairs, parent * stride, this.potentialPairs, index * stride, stride);
    this.energies[index] = energy;
    this.hashes[index] = above.hashes[parent]!;
    this.wrongCounts[index] = above.wrongCounts[parent]!;
    const from = parent * 2 * row + side * row;
    for (let i = 0; i < cells.length; i++)
      this.put(index, side, cells[i]!, above.pieces[from + sources[i]!]!);
  }

  /**
   * Offers the shortlist each child of a node that might get onto it. The sieve goes piece by piece, not step by
   * step, so a sparse board is cheap.
   */
  offerChildren(index: number, shortlist: Shortlist): void {
    const { pieces, potentials, firstCharged, leastChanges, row } = this;
    const { cellCount } = this.task.moveSet;
    const { sides, routeStarts, routeSteps, routeCells } = this.moves;
    for (let side = 0; side < sides; side++) {
      const board = index * 2 * row + side * row;
      const twice = side ? -2 : 2;
      for (let cell = 0; cell < cellCount; cell++) {
        const kind = pieces[board + cell]!;
        if (kind < firstCharged) continue;
        const potential = (index * this.task.kinds + kind) * row;
        const here = potentials[potential + cell]!;
        const end = routeStarts[side * cellCount + cell + 1]!;
        for (let route = routeStarts[side * cellCount + cell]!; route < end; route++) {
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
    const { pieces, potentials, kernel, row } = this;
    const { cells, sources, side } = this.moves.steps[step]!;
    const board = index * 2 * row + side * row;
    const potential = index * this.task.kinds * row;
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
        potentials[potential + wonKinds[i]! * row + cell]! -
        potentials[potential + lostKinds[i]! * row + cell]!;
    }
    if (changes === 0 || !shortlist.isNew(hash)) return;
    let half = ((side ? -pull : pull) << this.firstCharged) + changes * kernel[0]!;
    for (let i = 1; i < changes; i++) {
      const near = changedCells[i]! * row;
      const lost = lostKinds[i]!;
      const won = wonKinds[i]!;
      for (let j = 0; j < i; j++) {
        half += kernel[near + changedCells[j]!]! * overlap(lost, won, lostKinds[j]!, wonKinds[j]!);
      }
    }
    shortlist.offer(this.energies[index]! + 2 * half, index, step);
  }

  private put(index: number, side: number, cell: number, won: number): void {
    const { pieces, row } = this;
    const lost = pieces[index * 2 * row + side * row + cell]!;
    if (lost === won) return;
    const other = pieces[index * 2 * row + (1 - side) * row + cell]!;
    pieces[index * 2 * row + side * row + cell] = won;
    this.hashes[index]! ^= hashOfTrade(side, cell, lost, won);
    this.wrongCounts[index]! += +(lost === other) - +(won === other);
    this.charge(index, won, cell, side ? -1 : 1);
    this.charge(index, lost, cell, side ? 1 : -1);
  }

  private charge(index: number, kind: number, cell: number, sign: number): void {
    if (kind < this.firstCharged) return;
    const { potentialPairs, kernelPairs } = this;
    const pairs = this.row >> 1;
    const at = (index * this.task.kinds + kind) * pairs;
    const near = cell * pairs;
    for (let i = 0; i < pairs; i++) {
      potentialPairs[at + i] = (potentialPairs[at + i]! + Math.imul(sign, kernelPairs[near + i]!)) | 0;
    }
  }
}

function hashOfTrade(side: number, cell: number, lost: number, won: number): number {
  return (
    PIECE_HASHES[(2 * lost + side) * MOST_CELLS + cell]! ^ PIECE_HASHES[(2 * won + side) * MOST_CELLS + cell]!
  );
}

/** For so few numbers a loop is quicker than `set`, which would need a view made for it. */
function copy(source: Int32Array, from: number, target: Int32Array, to: number, count: number): void {
  for (let i = 0; i < count; i++) target[to + i] = source[from + i]!;
}

import { FlatLists } from "../model/flat-lists.js";
import type { Word } from "../model/move-set.js";
import { type Cells, MOST_CELLS, type Permutation, PIECE_HASHES } from "../model/permutation.js";
import type { Task } from "../model/task.js";
import { energyOf, kernelOf, overlap } from "./energy.js";

/** About the least energy that one changed cell adds by itself. It rules out most steps cheaply. */
const LEAST_SELF_ENERGY: number = 190;
const NO_THRESHOLD: number = 2 ** 30 - 1;

const changedCells: Uint8Array = new Uint8Array(MOST_CELLS);
const lostKinds: Uint8Array = new Uint8Array(MOST_CELLS);
const wonKinds: Uint8Array = new Uint8Array(MOST_CELLS);
/** For each step, about the least that it changes the energy of the node in hand. */
const leastChanges: Int32Array = new Int32Array(MOST_CELLS);

/** A press made on a node's board (side 0), or taken back from its target (side 1). */
export interface Step extends Permutation {
  readonly press: number;
  readonly side: number;
}

export interface StepTable {
  readonly sides: number;
  readonly steps: readonly Step[];
  /** At `side * cellCount + cell`, the steps that move that piece, each as `step << 8` plus where it goes. */
  readonly routes: FlatLists;
}

export function tabulateSteps({ moveSet: { presses, identity } }: Task, sides: number): StepTable {
  const steps: Step[] = [];
  const routes = new FlatLists();
  for (let side = 0; side < sides; side++) {
    const lists = Array.from(identity, (): number[] => []);
    for (const [press, forward] of presses.entries()) {
      const { cells, sources } = side === 0 ? forward : forward.backward;
      for (const [i, from] of sources.entries()) lists[from]!.push((steps.length << 8) | cells[i]!);
      steps.push({ cells, sources, press, side });
    }
    for (const list of lists) routes.add(list);
  }
  return { sides, steps, routes };
}

interface Child {
  readonly energy: number;
  readonly parent: BeamNode;
  readonly step: Step;
}

/** Keeps the `width` children of lowest energy. */
export class Shortlist {
  /** A child needs an energy below this to have a chance. */
  threshold: number = NO_THRESHOLD;
  private readonly children: Child[] = [];
  /** Hashes of boards met lately. A newer one overwrites an older, so its size is fixed. */
  private readonly seen: Int32Array;

  constructor(private readonly width: number) {
    this.seen = new Int32Array(2 ** Math.ceil(Math.log2(width * 32)));
  }

  /** Whether a board has not been met yet. From now on it has. */
  isNew(hash: number): boolean {
    const slot = hash & (this.seen.length - 1);
    if (this.seen[slot] === hash) return false;
    this.seen[slot] = hash;
    return true;
  }

  offer(energy: number, parent: BeamNode, step: Step): void {
    if (energy >= this.threshold) return;
    this.children.push({ energy: Math.max(energy, 0), parent, step });
    if (this.children.length > Math.ceil(1.5 * this.width)) this.threshold = this.trim().at(-1)!.energy;
  }

  /** Hands over the best children, lowest energy first, and starts afresh. */
  take(): Child[] {
    this.threshold = NO_THRESHOLD;
    return this.trim().splice(0);
  }

  private trim(): Child[] {
    this.children.sort((a, b) => a.energy - b.energy).splice(this.width);
    return this.children;
  }
}

/**
 * A board that the first presses of a word lead to, a target from which its last presses lead to the goal, and the
 * potential between the two, which makes scoring its children cheap. Nodes are reused, since they are large.
 */
export class BeamNode {
  word: Word = [];
  energy = 0;
  wrong = 0;
  /** How many of the word's presses lead to the board. */
  private middle = 0;
  private hash = 0;
  /** The board, then the target. */
  private readonly pieces: Cells;
  /** At `kind * cellCount + cell`, the kernel times the charges. */
  private readonly potentials: Int16Array;
  private readonly kernel: Int16Array;
  private readonly cellCount: number;

  constructor({ moveSet, kinds }: Task) {
    this.cellCount = moveSet.cellCount;
    this.pieces = new Uint8Array(2 * this.cellCount);
    this.potentials = new Int16Array(kinds * this.cellCount);
    this.kernel = kernelOf(moveSet);
  }

  static root(task: Task): BeamNode {
    const node = new BeamNode(task);
    node.pieces.set([...task.goal, ...task.goal]);
    node.energy = energyOf(node.kernel, task.start, task.goal);
    for (const [cell, kind] of task.start.entries()) node.put(0, cell, kind);
    return node;
  }

  /** Makes this the node that a step leads to from `parent`. */
  setChild(parent: BeamNode, { cells, sources, press, side }: Step, energy: number): void {
    const word = [...parent.word];
    word.splice(parent.middle, 0, press);
    this.word = word;
    this.middle = parent.middle + 1 - side;
    this.energy = energy;
    this.hash = parent.hash;
    this.wrong = parent.wrong;
    this.pieces.set(parent.pieces);
    this.potentials.set(parent.potentials);
    for (let i = 0; i < cells.length; i++)
      this.put(side, cells[i]!, parent.pieces[side * this.cellCount + sources[i]!]!);
  }

  /** Offers each child that might get onto the shortlist. It goes piece by piece, so a sparse board is cheap. */
  offerChildren({ sides, steps, routes }: StepTable, shortlist: Shortlist): void {
    const { pieces, potentials, cellCount } = this;
    // With two kinds the charges mirror each other, so kind 0 is left out and kind 1 counts twice.
    const firstCharged = potentials.length === 2 * cellCount ? 1 : 0;
    const { starts, items } = routes;
    for (let side = 0; side < sides; side++) {
      const board = side * cellCount;
      const twice = side ? -2 : 2;
      for (let cell = 0; cell < cellCount; cell++) {
        const kind = pieces[board + cell]!;
        if (kind < firstCharged) continue;
        const here = potentials[kind * cellCount + cell]!;
        for (let route = starts[board + cell]!, end = starts[board + cell + 1]!; route < end; route++) {
          const to = items[route]! & 0xff;
          const pull = Math.imul(twice, potentials[kind * cellCount + to]! - here);
          leastChanges[items[route]! >> 8]! += pull + (-(pieces[board + to] !== kind) & LEAST_SELF_ENERGY);
        }
      }
    }
    for (let step = 0; step < steps.length; step++) {
      if (this.energy + (leastChanges[step]! << firstCharged) < shortlist.threshold)
        this.offerChild(steps[step]!, shortlist);
      leastChanges[step] = 0;
    }
  }

  /** A child's energy is its parent's, the pull on the changed cells, and their energy among themselves. */
  private offerChild(step: Step, shortlist: Shortlist): void {
    const { pieces, potentials, kernel, cellCount } = this;
    const { cells, sources, side } = step;
    let changes = 0;
    for (let i = 0; i < cells.length; i++) {
      const lost = pieces[side * cellCount + cells[i]!]!;
      const won = pieces[side * cellCount + sources[i]!]!;
      changedCells[changes] = cells[i]!;
      lostKinds[changes] = lost;
      wonKinds[changes] = won;
      changes += +(lost !== won);
    }
    let { hash } = this;
    let pull = 0;
    for (let i = 0; i < changes; i++) {
      const cell = changedCells[i]!;
      hash ^= hashOfTrade(side, cell, lostKinds[i]!, wonKinds[i]!);
      pull += potentials[wonKinds[i]! * cellCount + cell]! - potentials[lostKinds[i]! * cellCount + cell]!;
    }
    if (changes === 0 || !shortlist.isNew(hash)) return;
    let half = (side ? -pull : pull) + changes * kernel[0]!;
    for (let i = 1; i < changes; i++) {
      const near = changedCells[i]! * cellCount;
      const lost = lostKinds[i]!;
      const won = wonKinds[i]!;
      for (let j = 0; j < i; j++)
        half += kernel[near + changedCells[j]!]! * overlap(lost, won, lostKinds[j]!, wonKinds[j]!);
    }
    shortlist.offer(this.energy + 2 * half, this, step);
  }

  private put(side: number, cell: number, won: number): void {
    const { pieces, potentials, kernel, cellCount } = this;
    const lost = pieces[side * cellCount + cell]!;
    if (lost === won) return;
    const opposite = pieces[(1 - side) * cellCount + cell]!;
    pieces[side * cellCount + cell] = won;
    this.hash ^= hashOfTrade(side, cell, lost, won);
    this.wrong += +(lost === opposite) - +(won === opposite);
    // A piece on the target is a charge of the opposite sign.
    const raised = (side ? lost : won) * cellCount;
    const lowered = (side ? won : lost) * cellCount;
    for (let other = 0; other < cellCount; other++) {
      const nearness = kernel[cell * cellCount + other]!;
      potentials[raised + other]! += nearness;
      potentials[lowered + other]! -= nearness;
    }
  }
}

function hashOfTrade(side: number, cell: number, lost: number, won: number): number {
  return (
    PIECE_HASHES[(2 * lost + side) * MOST_CELLS + cell]! ^ PIECE_HASHES[(2 * won + side) * MOST_CELLS + cell]!
  );
}

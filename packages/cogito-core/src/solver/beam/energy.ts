import { type MoveSet, perMoveSet } from "../model/move-set.js";
import type { Cells } from "../model/permutation.js";

/** A row of the kernel or of a potential is padded to an even length, so that two cells add in one step. */
export function rowLength(cellCount: number): number {
  return cellCount + (cellCount % 2);
}

/** The kernel's drop from a cell to one that is a press away. */
export const UNIT: number = 100;

const EXPONENT: number = 0.5;
const FAR: number = 16;

/** At `p * rowLength + q`, how near two cells are: a constant, less a root of the presses between them. */
export const kernelOf: (moveSet: MoveSet) => Uint16Array = perMoveSet(({ distances, cellCount }) => {
  const drop = (presses: number): number => Math.round(UNIT * presses ** EXPONENT);
  const row = rowLength(cellCount);
  const kernel = new Uint16Array(cellCount * row);
  for (let p = 0; p < cellCount; p++) {
    for (let q = 0; q < cellCount; q++) {
      kernel[p * row + q] =
        drop(FAR) - drop(Math.min(FAR, distances[p * cellCount + q]!, distances[q * cellCount + p]!));
    }
  }
  return kernel;
});

/**
 * The energy distance between two boards. For each kind, a surplus piece is a positive charge and a missing
 * one a negative charge; the energy falls as opposite charges approach, and is 0 when all have cancelled.
 */
export function energyOf(kernel: Uint16Array, board: Cells, goal: Cells): number {
  const wrong: number[] = [];
  const row = rowLength(board.length);
  let half = 0;
  for (let p = 0; p < board.length; p++) {
    if (board[p] === goal[p]) continue;
    half += kernel[p * row + p]!;
    for (const q of wrong) half += kernel[p * row + q]! * overlap(goal[p]!, board[p]!, goal[q]!, board[q]!);
    wrong.push(p);
  }
  return 2 * half;
}

/** The product of the charges, summed over the kinds, of two cells that each trade one kind for another. */
export function overlap(lost: number, won: number, otherLost: number, otherWon: number): number {
  return +(lost === otherLost) + +(won === otherWon) - +(lost === otherWon) - +(won === otherLost);
}

import { type MoveSet, perMoveSet } from "../model/move-set.js";
import type { Cells } from "../model/permutation.js";

/** The kernel's drop from a cell to one that is a press away. */
export const UNIT: number = 100;

const FAR: number = 16;

/** At `p * cellCount + q`, how near two cells are: a constant, less the square root of the presses between them. */
export const kernelOf: (moveSet: MoveSet) => Int16Array = perMoveSet(({ distances, cellCount }) => {
  const drop = (presses: number): number => Math.round(UNIT * Math.sqrt(presses));
  return Int16Array.from(distances, (there, at) => {
    const back = distances[(at % cellCount) * cellCount + Math.floor(at / cellCount)]!;
    return drop(FAR) - drop(Math.min(FAR, there, back));
  });
});

/**
 * The energy distance between two boards. For each kind, a surplus piece is a positive charge and a missing
 * one a negative charge; the energy falls as opposite charges approach, and is 0 when all have cancelled.
 */
export function energyOf(kernel: Int16Array, board: Cells, goal: Cells): number {
  const wrong: number[] = [];
  let half = 0;
  for (let p = 0; p < board.length; p++) {
    if (board[p] === goal[p]) continue;
    half += kernel[0]!;
    for (const q of wrong)
      half += kernel[p * board.length + q]! * overlap(goal[p]!, board[p]!, goal[q]!, board[q]!);
    wrong.push(p);
  }
  return 2 * half;
}

/** The product of the charges, summed over the kinds, of two cells that each trade one kind for another. */
export function overlap(lost: number, won: number, otherLost: number, otherWon: number): number {
  return +(lost === otherLost) + +(won === otherWon) - +(lost === otherWon) - +(won === otherLost);
}

import type { Game } from "../../game.js";
import { sizeOf } from "../../size.js";
import { type MoveSet, moveSetOf, type Word } from "./move-set.js";
import type { Cells } from "./permutation.js";

/** A board to turn into another. */
export interface Task {
  readonly moveSet: MoveSet;
  readonly start: Cells;
  readonly goal: Cells;
  /** Pieces are numbered from 0 up to this, the most plentiful first. An empty cell is a kind too. */
  readonly kinds: number;
}

/** A word that leaves `wrong` cells unlike the goal. With none wrong it is a solution. */
export interface PartialSolution {
  readonly word: Word;
  readonly wrong: number;
}

/** The bits that number `kinds` kinds. */
export function bitsPerCell(kinds: number): number {
  return Math.max(1, 32 - Math.clz32(kinds - 1));
}

/** The task of winning a game from its position. */
export function taskOf({ setup, board }: Game): Task {
  const goal = setup.goal.join("");
  const count = (piece: string): number => goal.split(piece).length;
  const pieces = [...new Set(goal)].sort((a, b) => count(b) - count(a));
  const number = (cells: string): Cells => Uint8Array.from(cells, (piece) => pieces.indexOf(piece));
  return {
    moveSet: moveSetOf(setup.rule, sizeOf(setup.goal)),
    start: number(board.join("")),
    goal: number(goal),
    kinds: pieces.length,
  };
}

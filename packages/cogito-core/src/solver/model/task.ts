import type { Game } from "../../game.js";
import { sizeOf } from "../../size.js";
import { type MoveSet, moveSetOf, type Word } from "./move-set.js";
import { type Cells, countDifferences, permute } from "./permutation.js";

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

/** A computation that pauses after each short slice, so that it can share a thread with a page. */
export type Work<T> = Generator<void, T, void>;

/** The counts that every part of the tuned solver adds to. Building a table counts nothing. */
export interface Counters {
  expanded: number;
  generated: number;
  /** The boards held by the part that is running. */
  stored: number;
}

/** What the tuned solver has so far. Its parts write to it, and a limit may read it at any pause. */
export class Incumbent implements Counters {
  expanded = 0;
  generated = 1;
  /** The start is held, even by a search that stores no other board. */
  stored = 1;
  lowerBound = 0;
  /** The shortest solution or, while there is none, the word that leaves the fewest cells wrong. */
  best: PartialSolution;

  constructor(readonly task: Task) {
    this.best = { word: [], wrong: countDifferences(task.start, task.goal) };
  }

  /** The length of the shortest solution, or `Infinity`. */
  get length(): number {
    return this.best.wrong === 0 ? this.best.word.length : Infinity;
  }

  /** Whether there is nothing left to prove. */
  get isSettled(): boolean {
    return this.lowerBound >= this.length;
  }

  offer(partial: PartialSolution): void {
    if ((partial.wrong - this.best.wrong || partial.word.length - this.best.word.length) < 0)
      this.best = this.untilWon(partial);
  }

  offerSolution(word: Word | undefined): void {
    if (word) this.offer({ word, wrong: 0 });
  }

  /** A won game takes no more presses, so a word that passes through the goal ends there. */
  private untilWon(partial: PartialSolution): PartialSolution {
    const { moveSet, start, goal } = this.task;
    const board = start.slice();
    for (const [index, press] of partial.word.entries()) {
      permute(board, moveSet.presses[press]!);
      if (countDifferences(board, goal) === 0) return { word: partial.word.slice(0, index + 1), wrong: 0 };
    }
    return partial;
  }
}

import type { Word } from "./move-set.js";
import { countDifferences, permute } from "./permutation.js";
import type { PartialSolution, Task } from "./task.js";
import type { Counters } from "./work.js";

/** What the tuned solver has so far. Its parts write to it, and a limit may read it at any pause. */
export class Incumbent implements Counters {
  expanded = 0;
  generated = 1;
  /** The start is held, even by a search that stores no other board. */
  stored = 1;
  lowerBound = 0;
  /** The shortest solution or, while there is none, the word that leaves the fewest cells wrong. */
  best: PartialSolution;

  constructor(protected readonly task: Task) {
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

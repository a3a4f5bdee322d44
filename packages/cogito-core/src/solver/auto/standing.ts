import type { Word } from "../model/mechanism.js";
import { countDifferences, permute } from "../model/permutation.js";
import type { Draft, Task } from "../model/task.js";
import type { Tally } from "../model/work.js";

/** What the tuned solver has so far. Its parts write to it, and a limit may read it at any pause. */
export class Standing implements Tally {
  expanded = 0;
  generated = 1;
  stored = 0;
  lowerBound = 0;
  /** The shortest solution or, while there is none, the word that leaves the fewest cells wrong. */
  best: Draft;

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

  offer(draft: Draft): void {
    if ((draft.wrong - this.best.wrong || draft.word.length - this.best.word.length) < 0)
      this.best = this.untilWon(draft);
  }

  offerSolution(word: Word | undefined): void {
    if (word) this.offer({ word, wrong: 0 });
  }

  /** A won game takes no more presses, so a word that passes through the goal ends there. */
  private untilWon(draft: Draft): Draft {
    const { mechanism, start, goal } = this.task;
    const board = start.slice();
    for (const [index, press] of draft.word.entries()) {
      permute(board, mechanism.presses[press]!);
      if (countDifferences(board, goal) === 0) return { word: draft.word.slice(0, index + 1), wrong: 0 };
    }
    return draft;
  }
}

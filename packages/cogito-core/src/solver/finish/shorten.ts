import type { Word } from "../model/mechanism.js";
import { type Cells, countDifferences } from "../model/permutation.js";
import type { Draft, Task } from "../model/task.js";
import { afterWord } from "../model/words.js";
import type { Work } from "../model/work.js";

const LONGEST_CUT: number = 10;
const MOST_WRONG: number = 10;

/** Shorter words that nearly solve the task: the solution without a stretch, or without the two ends of one. */
export function* cutsOf({ mechanism, start }: Task, solution: Word): Work<Draft[]> {
  const boards: Cells[] = [start];
  for (const press of solution) boards.push(afterWord(mechanism, boards.at(-1)!, [press]));
  const cut = start.slice();
  const drafts: Draft[] = [];
  for (let from = 0; from < solution.length; from++) {
    for (let to = from + 1; to <= Math.min(solution.length, from + LONGEST_CUT); to++) {
      for (const kept of to - from > 2 ? [[], solution.slice(from + 1, to - 1)] : [[]]) {
        const wrong = countDifferences(afterWord(mechanism, boards[from]!, kept, cut), boards[to]!);
        if (wrong <= MOST_WRONG)
          drafts.push({ word: [...solution.slice(0, from), ...kept, ...solution.slice(to)], wrong });
      }
    }
    yield;
  }
  return drafts;
}

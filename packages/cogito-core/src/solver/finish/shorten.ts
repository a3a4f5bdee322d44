import type { Word } from "../model/move-set.js";
import { type Cells, countDifferences, permuted } from "../model/permutation.js";
import type { PartialSolution, Task, Work } from "../model/task.js";
import { afterWord, joinWords } from "../model/words.js";

const LONGEST_CUT: number = 10;
const MOST_MISPLACED_ADDED: number = 10;
/** About the presses that fixing a misplaced piece takes. Cuts are ranked by it. */
const PRESSES_PER_MISPLACED: number = 1.3;
/** Of each generation of cuts, so many become partial solutions, and the first few of those are cut again. */
const CUTS_KEPT: number = 60;
const CUT_AGAIN: number = 3;

/** `word` with `kept` in place of the presses from `from` up to `to`. */
interface Cut extends PartialSolution {
  readonly from: number;
  readonly to: number;
  readonly kept: Word;
  readonly rank: number;
}

/**
 * Makes partial solutions from a whole one, by up to `generations` cuts that each save many presses and misplace
 * few pieces. They are often shorter than those that the solution was made from.
 */
export function* cutsOf(task: Task, solution: Word, generations: number): Work<PartialSolution[]> {
  const partials = new Map<string, PartialSolution>();
  let parents: PartialSolution[] = [{ word: solution, wrong: 0 }];
  for (let generation = 0; generation < generations; generation++) {
    const cuts: Cut[] = [];
    for (const parent of parents) yield* findCuts(task, parent, cuts);
    parents = [];
    for (const { word, from, to, kept, wrong } of cuts.sort((a, b) => a.rank - b.rank).slice(0, CUTS_KEPT)) {
      const partial = { word: joinWords(task.moveSet, word.slice(0, from), kept, word.slice(to)), wrong };
      const key = partial.word.join();
      if (parents.length < CUT_AGAIN && !partials.has(key)) parents.push(partial);
      partials.set(key, partial);
    }
  }
  return [...partials.values()];
}

/** A cut takes out a stretch of presses, or the two ends of one. */
function* findCuts({ moveSet, start, goal }: Task, parent: PartialSolution, cuts: Cut[]): Work<void> {
  const { word } = parent;
  const has: Cells[] = [start];
  const needs: Cells[] = [goal];
  for (const [index, press] of word.entries()) {
    has.push(permuted(has[index]!, moveSet.presses[press]!));
    needs.push(permuted(needs[index]!, moveSet.presses[word.at(-1 - index)!]!.backward));
  }
  needs.reverse();
  const board = start.slice();
  for (let from = 0; from < word.length; from++) {
    for (let to = from + 1; to <= Math.min(word.length, from + LONGEST_CUT); to++) {
      for (const kept of to - from > 2 ? [[], word.slice(from + 1, to - 1)] : [[]]) {
        const wrong = countDifferences(afterWord(moveSet, has[from]!, kept, board), needs[to]!);
        const rank = word.length - (to - from) + kept.length + PRESSES_PER_MISPLACED * wrong;
        if (wrong <= parent.wrong + MOST_MISPLACED_ADDED) cuts.push({ word, wrong, from, to, kept, rank });
      }
    }
    yield;
  }
}

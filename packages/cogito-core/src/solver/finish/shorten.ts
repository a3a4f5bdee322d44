import type { Word } from "../model/mechanism.js";
import { type Cells, countDifferences, permuted } from "../model/permutation.js";
import type { Draft, Task } from "../model/task.js";
import { afterWord, joinWords } from "../model/words.js";
import type { Work } from "../model/work.js";

const LONGEST_CUT: number = 10;
const MOST_STRAYS_ADDED: number = 10;
/** About the presses that mending a stray takes. Cuts are ranked by it. */
const PRESSES_PER_STRAY: number = 1.3;
/** Of each generation of cuts, so many become drafts, and the first few of those are cut again. */
const CUTS_KEPT: number = 60;
const CUT_AGAIN: number = 3;

/** `word` with `kept` in place of the presses from `from` up to `to`. */
interface Cut extends Draft {
  readonly from: number;
  readonly to: number;
  readonly kept: Word;
  readonly rank: number;
}

/**
 * Climbs back up the ladder from a solution, by up to `generations` cuts that each save many presses for few strays.
 * The drafts on the way are often shorter than those that the finish came down by.
 */
export function* cutsOf(task: Task, solution: Word, generations: number = 1): Work<Draft[]> {
  const drafts = new Map<string, Draft>();
  let parents: Draft[] = [{ word: solution, wrong: 0 }];
  for (let generation = 0; generation < generations; generation++) {
    const cuts: Cut[] = [];
    for (const parent of parents) yield* findCuts(task, parent, cuts);
    parents = [];
    for (const { word, from, to, kept, wrong } of cuts.sort((a, b) => a.rank - b.rank).slice(0, CUTS_KEPT)) {
      const draft = { word: joinWords(task.mechanism, word.slice(0, from), kept, word.slice(to)), wrong };
      const key = draft.word.join();
      if (parents.length < CUT_AGAIN && !drafts.has(key)) parents.push(draft);
      drafts.set(key, draft);
    }
  }
  return [...drafts.values()];
}

/** A cut takes out a stretch of presses, or the two ends of one. */
function* findCuts({ mechanism, start, goal }: Task, parent: Draft, cuts: Cut[]): Work<void> {
  const { word } = parent;
  const has: Cells[] = [start];
  const needs: Cells[] = [goal];
  for (const [index, press] of word.entries()) {
    has.push(permuted(has[index]!, mechanism.presses[press]!));
    needs.push(permuted(needs[index]!, mechanism.presses[word.at(-1 - index)!]!.backward));
  }
  needs.reverse();
  const board = start.slice();
  for (let from = 0; from < word.length; from++) {
    for (let to = from + 1; to <= Math.min(word.length, from + LONGEST_CUT); to++) {
      for (const kept of to - from > 2 ? [[], word.slice(from + 1, to - 1)] : [[]]) {
        const wrong = countDifferences(afterWord(mechanism, has[from]!, kept, board), needs[to]!);
        const rank = word.length - (to - from) + kept.length + PRESSES_PER_STRAY * wrong;
        if (wrong <= parent.wrong + MOST_STRAYS_ADDED) cuts.push({ word, wrong, from, to, kept, rank });
      }
    }
    yield;
  }
}

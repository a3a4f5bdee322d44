import { hashCells } from "../model/hash.js";
import type { Word } from "../model/move-set.js";
import type { PartialSolution, Task } from "../model/task.js";
import { afterWord } from "../model/words.js";
import type { Counters, Work } from "../model/work.js";
import { Buckets } from "./buckets.js";
import { CandidateRanker } from "./candidate-ranker.js";
import type { MacroIndex } from "./macro-index.js";
import { EVERY_MACRO, MacroMatcher } from "./macro-matcher.js";
import type { Macro } from "./macro-table.js";
import { MAX_POSITIONS } from "./misplaced-pieces.js";
import { SPAN } from "./position-window.js";

/** Partial solutions with this many more wrong cells than the nearest one are not worth finishing. */
const BUCKETS_ABOVE: number = 20;
/** The candidates that are rated for each that goes on. Rating is far cheaper than fitting macros. */
const RATED_PER_KEPT: number = 12;
/** The beam's words may be this much longer than a bucket's, as their misplaced pieces lie nearer each other. */
const LENGTH_MARGIN: number = 5;
/** The bucket that has the width asked for. Lower ones are cheaper to search and harder to fix, so they are wider. */
const MIDDLE_BUCKET: number = 10;
const WIDEST_BUCKET: number = 4;
/** Up to this bucket the whole index is tried. Higher ones have cheap macros enough. */
const FULL_REACH_BUCKET: number = 5.5;
const LEAST_REACH: number = 0.07;
/** A partial solution is dropped unless the limit leaves it so many presses for each misplaced piece. */
const LEAST_PRESSES_PER_MISPLACED: number = 0.6;
/** Where nothing leads down from a bucket and the limit is this far off, every macro is tried, promising or not. */
const ROOM_TO_RETRY: number = 20;

export interface InsertionSettings {
  /** The macros that are tried everywhere. */
  readonly macros: readonly Macro[];
  /** Many more, which are tried only where they look promising. */
  readonly index?: MacroIndex;
  /** About how many partial solutions go on from each bucket. */
  readonly width: number;
  /** Only words shorter than this are of interest. */
  readonly limit: number;
}

/**
 * Finishes partial solutions by putting macros in between their presses. Every insertion lowers the count of wrong
 * cells. So the buckets are taken from the highest count to the lowest, and from each the words go on that promise
 * the shortest solutions. Gives the words under the limit that came nearest to the goal, best first.
 */
export function* insertMacros(
  task: Task,
  partials: readonly PartialSolution[],
  { macros, index, width, limit }: InsertionSettings,
  counters: Counters,
): Work<PartialSolution[]> {
  const { moveSet, start } = task;
  const buckets = new Buckets(width * RATED_PER_KEPT, limit, widening);
  for (let wrong = 0; wrong <= start.length; wrong++)
    buckets.limits[wrong]! -= Math.floor(LEAST_PRESSES_PER_MISPLACED * wrong);
  const matcher = new MacroMatcher(task, macros, index, buckets);
  const ranker = new CandidateRanker(task);
  const fewest = partials.reduce((least, { wrong }) => Math.min(least, wrong), start.length);
  function* fitAll(words: readonly Word[], wrong: number, reach: number): Work<void> {
    for (const word of words) {
      const end = afterWord(moveSet, start, word);
      const parent = { word, wrong, end, hash: hashCells(end) };
      for (let last = word.length; last >= 0 && last > word.length - MAX_POSITIONS; last -= SPAN) {
        counters.generated += matcher.fit(parent, last, reach);
        yield;
      }
      counters.expanded++;
    }
  }
  let nearest: PartialSolution[] = [];
  for (let wrong = Math.min(start.length, fewest + BUCKETS_ABOVE); wrong >= 0; wrong--) {
    const longest = buckets.limits[wrong]!;
    const made = buckets.bucket(wrong).filter(({ length }) => length <= longest);
    const given = partials
      .filter(
        (partial) =>
          partial.wrong === wrong && partial.word.length < Math.min(limit, longest + LENGTH_MARGIN),
      )
      .map(({ word }) => ({ word, position: 0, inner: [] }));
    const words = yield* ranker.choose([...made, ...given], width * widening(wrong));
    if (words.length === 0) continue;
    nearest = words.map((word) => ({ word, wrong }));
    if (wrong === 0) break;
    yield* fitAll(words, wrong, Math.floor((index?.count ?? 0) * reachOf(wrong)));
    const isStuck = wrong <= fewest && buckets.lowest >= wrong && words[0]!.length + ROOM_TO_RETRY < limit;
    if (isStuck && index) yield* fitAll(words, wrong, EVERY_MACRO);
  }
  return nearest;
}

function widening(wrong: number): number {
  const ratio = MIDDLE_BUCKET / Math.max(wrong, WIDEST_BUCKET);
  return Math.sqrt(ratio * Math.sqrt(ratio));
}

/** The share of the index that is tried on a bucket. */
function reachOf(wrong: number): number {
  const ratio = Math.min(1, FULL_REACH_BUCKET / wrong);
  return Math.max(LEAST_REACH, ratio * Math.sqrt(ratio));
}

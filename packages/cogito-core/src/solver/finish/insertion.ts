import type { Word } from "../model/move-set.js";
import { parityFixer } from "../model/parity.js";
import { hashCells } from "../model/permutation.js";
import type { Counters, PartialSolution, Task, Work } from "../model/task.js";
import { afterWord, insertWord } from "../model/words.js";
import { Buckets, type Candidate } from "./buckets.js";
import type { MacroIndex } from "./macro-index.js";
import { EVERY_MACRO, MacroMatcher } from "./macro-matcher.js";
import { MisplacedPieces } from "./misplaced-pieces.js";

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
/** What a wrong parity adds to a rating. */
const PARITY_PRESSES: number = 3;
/** What each better word from the same parent adds. Such words are alike, and would soon fill the bucket. */
const SIBLING_PRESSES: number = 0.45;
/** A partial solution rated so much worse than the best is dropped, however much room there is. */
const MOST_BEHIND: number = 6;
const RATINGS_PER_SLICE: number = 8;

export interface InsertionSettings {
  readonly index: MacroIndex;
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
  { index, width, limit }: InsertionSettings,
  counters: Counters,
): Work<PartialSolution[]> {
  const { start } = task;
  const buckets = new Buckets(width * RATED_PER_KEPT, limit, widening);
  for (let wrong = 0; wrong <= start.length; wrong++)
    buckets.limits[wrong]! -= Math.floor(LEAST_PRESSES_PER_MISPLACED * wrong);
  const matcher = new MacroMatcher(task, index, buckets, counters);
  const choose = rankerOf(task);
  const fewest = partials.reduce((least, { wrong }) => Math.min(least, wrong), start.length);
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
    const words = yield* choose([...made, ...given], width * widening(wrong));
    if (words.length === 0) continue;
    nearest = words.map((word) => ({ word, wrong }));
    if (wrong === 0) break;
    for (const word of words) yield* matcher.fit(word, Math.floor(index.count * reachOf(wrong)));
    const isStuck = wrong <= fewest && buckets.lowest >= wrong && words[0]!.length + ROOM_TO_RETRY < limit;
    if (isStuck) for (const word of words) yield* matcher.fit(word, EVERY_MACRO);
  }
  return nearest;
}

interface Rated {
  readonly word: Word;
  readonly parent: Word;
  /** The length, plus a guess at the presses to come. */
  rating: number;
}

const byRating = (a: Rated, b: Rated): number => a.rating - b.rating;

/** Gives the words of about `count` candidates that end on different boards, the most promising first. */
type Ranker = (candidates: readonly Omit<Candidate, "length" | "hash">[], count: number) => Work<Word[]>;

function rankerOf(task: Task): Ranker {
  const { moveSet, start } = task;
  const misplaced = new MisplacedPieces(task);
  const fixParity = parityFixer(task);
  const end = start.slice();
  return function* (candidates, count) {
    const byBoard = new Map<number, Rated>();
    for (const [index, { word: parent, position, inner }] of candidates.entries()) {
      const word = insertWord(moveSet, parent, position, inner);
      misplaced.follow(word, afterWord(moveSet, start, word, end));
      const rating =
        word.length + misplaced.finishEstimate() + PARITY_PRESSES * (fixParity(end)?.length ?? 0);
      const hash = hashCells(end);
      if (rating < (byBoard.get(hash)?.rating ?? Infinity)) byBoard.set(hash, { word, parent, rating });
      if (index % RATINGS_PER_SLICE === 0) yield;
    }
    const ranked = [...byBoard.values()].sort(byRating);
    const children = new Map<Word, number>();
    for (const rated of ranked) {
      const better = children.get(rated.parent) ?? 0;
      children.set(rated.parent, better + 1);
      rated.rating += SIBLING_PRESSES * better;
    }
    return ranked
      .sort(byRating)
      .filter(({ rating }, rank) => rank < count && rating <= ranked[0]!.rating + MOST_BEHIND)
      .map(({ word }) => word);
  };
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

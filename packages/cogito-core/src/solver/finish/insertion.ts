import { hashCells } from "../model/hash.js";
import type { Word } from "../model/mechanism.js";
import type { Cells } from "../model/permutation.js";
import type { Draft, Task } from "../model/task.js";
import { afterWord, insertWord } from "../model/words.js";
import type { Tally, Work } from "../model/work.js";
import { Fitter } from "./fitter.js";
import { Ladder } from "./ladder.js";
import type { MacroIndex } from "./macro-index.js";
import type { Macro } from "./macro-table.js";
import { parityMender } from "./parity.js";
import { MAX_POSITIONS, Strays } from "./strays.js";
import { SPAN } from "./timeline.js";

/** Drafts with this many more wrong cells than the nearest one are not worth finishing. */
const RUNGS_ABOVE: number = 12;
/** The candidates that are rated for each that goes on. Rating is far cheaper than fitting macros. */
const RATED_PER_KEPT: number = 6;
/** A draft rated so many presses worse than the best of its rung is dropped. */
const MOST_BEHIND: number = 2.5;
/** What a wrong parity adds to a draft's rating. */
const PARITY_PRESSES: number = 3;
/** The rung that has the width asked for. Lower ones are cheaper to search and harder to mend, so they are wider. */
const MIDDLE_RUNG: number = 10;
const WIDEST_RUNG: number = 4;
/** Up to this rung the whole index is tried. Higher ones have cheap macros enough. */
const FULL_REACH_RUNG: number = 5.5;
const LEAST_REACH: number = 0.07;
const RATINGS_PER_SLICE: number = 8;

export interface InsertionSettings {
  /** The macros that are tried everywhere. */
  readonly macros: readonly Macro[];
  /** Many more, which are tried only where they look promising. */
  readonly index?: MacroIndex;
  /** About how many drafts go on from each rung. */
  readonly width: number;
  /** Only words shorter than this are of interest. */
  readonly limit: number;
}

/**
 * Finishes drafts by putting macros in between their presses. It is a beam down the ladder: every insertion lowers
 * the count of wrong cells, and from each rung the drafts go on that promise the shortest solutions.
 * Gives the drafts under the limit that came nearest to the goal, best first.
 */
export function* insertMacros(
  task: Task,
  drafts: readonly Draft[],
  { macros, index, width, limit }: InsertionSettings,
  tally: Tally,
): Work<Draft[]> {
  const { mechanism, start } = task;
  const ladder = new Ladder(width * RATED_PER_KEPT, limit, widening);
  const fitter = new Fitter(task, macros, index, ladder);
  const rate = rater(task);
  const end = start.slice();
  let fewest = start.length;
  for (const { word, wrong } of drafts) {
    fewest = Math.min(fewest, wrong);
    if (word.length >= ladder.limits[wrong]!) continue;
    const hash = hashCells(afterWord(mechanism, start, word, end));
    ladder.offer(wrong, { word, position: 0, inner: [], length: word.length, hash });
    yield;
  }
  let nearest: Draft[] = [];
  for (let wrong = Math.min(start.length, fewest + RUNGS_ABOVE); wrong >= 0; wrong--) {
    const rated: (Draft & { hash: number; rating: number })[] = [];
    for (const { word: outer, position, inner, length, hash } of ladder.rung(wrong)) {
      if (length > ladder.limits[wrong]!) break;
      const word = insertWord(mechanism, outer, position, inner);
      const rating = rate(word, afterWord(mechanism, start, word, end));
      if (rated.push({ word, wrong, hash, rating }) % RATINGS_PER_SLICE === 0) yield;
    }
    if (rated.length === 0) continue;
    rated.sort((a, b) => a.rating - b.rating);
    const parents = rated.filter(
      ({ rating }, rank) => rank < width * widening(wrong) && rating <= rated[0]!.rating + MOST_BEHIND,
    );
    nearest = parents;
    const reach = (index?.count ?? 0) * reachOf(wrong);
    for (const { word, hash } of wrong > 0 ? parents : []) {
      const parent = { word, wrong, hash, end: afterWord(mechanism, start, word, end) };
      const { length } = word;
      for (let last = length; last >= 0 && last > length - MAX_POSITIONS; last -= SPAN) {
        tally.generated += fitter.fit(parent, last, reach | 0);
        yield;
      }
      tally.expanded++;
    }
  }
  return nearest;
}

function widening(wrong: number): number {
  const ratio = MIDDLE_RUNG / Math.max(wrong, WIDEST_RUNG);
  return Math.sqrt(ratio * Math.sqrt(ratio));
}

/** The share of the index that is tried on a rung. */
function reachOf(wrong: number): number {
  const ratio = Math.min(1, FULL_REACH_RUNG / wrong);
  return Math.max(LEAST_REACH, ratio * Math.sqrt(ratio));
}

/** Rates drafts of one rung: the lower, the shorter a solution that it promises. */
function rater(task: Task): (word: Word, end: Cells) => number {
  const strays = new Strays(task);
  const mendParity = parityMender(task);
  return (word, end) => {
    strays.follow(word, end);
    return word.length + strays.handicap() + PARITY_PRESSES * (mendParity(end)?.length ?? 0);
  };
}

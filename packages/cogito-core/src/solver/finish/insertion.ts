import { hashCells } from "../model/hash.js";
import type { Word } from "../model/mechanism.js";
import type { Draft, Task } from "../model/task.js";
import { afterWord } from "../model/words.js";
import type { Tally, Work } from "../model/work.js";
import { Chooser } from "./chooser.js";
import { EVERY_MACRO, Fitter } from "./fitter.js";
import { Ladder } from "./ladder.js";
import type { MacroIndex } from "./macro-index.js";
import type { Macro } from "./macro-table.js";
import { MAX_POSITIONS } from "./strays.js";
import { SPAN } from "./timeline.js";

/** Drafts with this many more wrong cells than the nearest one are not worth finishing. */
const RUNGS_ABOVE: number = 20;
/** The candidates that are rated for each that goes on. Rating is far cheaper than fitting macros. */
const RATED_PER_KEPT: number = 12;
/** A beam's drafts may be this much longer than the ladder's own, as their strays lie nearer each other. */
const GRACE: number = 5;
/** The rung that has the width asked for. Lower ones are cheaper to search and harder to mend, so they are wider. */
const MIDDLE_RUNG: number = 10;
const WIDEST_RUNG: number = 4;
/** Up to this rung the whole index is tried. Higher ones have cheap macros enough. */
const FULL_REACH_RUNG: number = 5.5;
const LEAST_REACH: number = 0.07;
/** A draft is dropped unless the limit leaves it so many presses for each stray. */
const LEAST_PRESSES_PER_STRAY: number = 0.6;
/** Where nothing leads down from a rung and the limit is this far off, every macro is tried, promising or not. */
const ROOM_TO_RETRY: number = 20;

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
  for (let wrong = 0; wrong <= start.length; wrong++)
    ladder.limits[wrong]! -= Math.floor(LEAST_PRESSES_PER_STRAY * wrong);
  const fitter = new Fitter(task, macros, index, ladder);
  const chooser = new Chooser(task);
  const fewest = drafts.reduce((least, { wrong }) => Math.min(least, wrong), start.length);
  function* fitAll(words: readonly Word[], wrong: number, reach: number): Work<void> {
    for (const word of words) {
      const end = afterWord(mechanism, start, word);
      const parent = { word, wrong, end, hash: hashCells(end) };
      for (let last = word.length; last >= 0 && last > word.length - MAX_POSITIONS; last -= SPAN) {
        tally.generated += fitter.fit(parent, last, reach);
        yield;
      }
      tally.expanded++;
    }
  }
  let nearest: Draft[] = [];
  for (let wrong = Math.min(start.length, fewest + RUNGS_ABOVE); wrong >= 0; wrong--) {
    const longest = ladder.limits[wrong]!;
    const made = ladder.rung(wrong).filter(({ length }) => length <= longest);
    const given = drafts
      .filter((draft) => draft.wrong === wrong && draft.word.length < Math.min(limit, longest + GRACE))
      .map(({ word }) => ({ word, position: 0, inner: [] }));
    const words = yield* chooser.choose([...made, ...given], width * widening(wrong));
    if (words.length === 0) continue;
    nearest = words.map((word) => ({ word, wrong }));
    if (wrong === 0) break;
    yield* fitAll(words, wrong, Math.floor((index?.count ?? 0) * reachOf(wrong)));
    const isStuck = wrong <= fewest && ladder.lowest >= wrong && words[0]!.length + ROOM_TO_RETRY < limit;
    if (isStuck && index) yield* fitAll(words, wrong, EVERY_MACRO);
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

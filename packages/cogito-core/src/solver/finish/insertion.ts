import { hashCells } from "../model/hash.js";
import { CELLS } from "../model/permutation.js";
import type { Draft, Task } from "../model/task.js";
import { afterWord, insertWord } from "../model/words.js";
import type { Tally, Work } from "../model/work.js";
import { Ladder } from "./ladder.js";
import { ARC_CELL, type Macro } from "./macros.js";
import { SPAN, Timeline } from "./timeline.js";

/** Drafts with this many more wrong cells than the nearest one are not worth finishing. */
const RUNGS_ABOVE: number = 20;
const MACROS_PER_SLICE: number = 2000;
/** Only the last positions of a very long word are tried. */
const MAX_POSITIONS: number = 4 * SPAN;

export interface InsertionSettings {
  readonly macros: readonly Macro[];
  /** The drafts kept for each count of wrong cells. */
  readonly width: number;
  /** Only words shorter than this are of interest. */
  readonly limit: number;
}

/** The draft that is being improved. */
interface Parent extends Draft {
  readonly hash: number;
}

/**
 * Finishes drafts by putting macros in between their presses. It is a beam over the count of wrong cells: every
 * insertion lowers the count, and for each count the shortest words go on.
 * Gives the draft that came nearest to the goal, if any was under the limit.
 */
export function* insertMacros(
  task: Task,
  drafts: readonly Draft[],
  { macros, width, limit }: InsertionSettings,
  tally: Tally,
): Work<Draft | undefined> {
  const { mechanism, start } = task;
  const ladder = new Ladder(width, limit);
  const timeline = new Timeline(task);
  for (const { word, wrong } of drafts) {
    const hash = hashCells(afterWord(mechanism, start, word));
    ladder.offer(wrong, { word, position: 0, inner: [], length: word.length, hash });
  }
  const top = Math.min(CELLS, Math.min(...drafts.map(({ wrong }) => wrong)) + RUNGS_ABOVE);
  let nearest: Draft | undefined;
  for (let wrong = top; wrong >= 0; wrong--) {
    for (const [rank, candidate] of ladder.rung(wrong).entries()) {
      if (candidate.length > ladder.limits[wrong]!) break;
      const word = insertWord(mechanism, candidate.word, candidate.position, candidate.inner);
      if (rank === 0) nearest = { word, wrong };
      if (wrong === 0) break;
      const parent = { word, wrong, hash: candidate.hash };
      const end = afterWord(mechanism, start, word);
      for (let last = word.length; last >= 0 && last > word.length - MAX_POSITIONS; last -= SPAN) {
        timeline.load(word, end, last);
        for (let first = 0; first < macros.length; first += MACROS_PER_SLICE) {
          tally.generated += tryMacros(macros, first, parent, timeline, ladder);
          yield;
        }
      }
      tally.expanded++;
    }
  }
  return nearest;
}

/** The least gain with which a word of `length` would get on the ladder; more than `wrong` if there is none. */
function neededGain({ limits }: Ladder, wrong: number, length: number): number {
  let gain = 1;
  while (gain <= wrong && (length >= limits[wrong - gain]! || wrong - gain === 1)) gain++;
  return gain;
}

/** Tries one slice of the macros at all of the timeline's positions at once. Gives the count that were scored. */
function tryMacros(
  macros: readonly Macro[],
  first: number,
  parent: Parent,
  timeline: Timeline,
  ladder: Ladder,
): number {
  const { wrong, wrongAfter, present, cancelsBefore, cancelsAfter } = timeline;
  const end = Math.min(macros.length, first + MACROS_PER_SLICE);
  let scored = 0;
  for (let index = first; index < end; index++) {
    const macro = macros[index]!;
    const { arcs, word } = macro;
    const before = cancelsBefore[word[0]!]!;
    // A single press can cancel only once.
    const after = cancelsAfter[word[word.length - 1]!]! & (word.length > 1 ? -1 : ~before);
    const length = parent.word.length + word.length;
    const least = neededGain(ladder, parent.wrong, length - (before & after ? 4 : before | after ? 2 : 0));
    if (least > parent.wrong || least > arcs.length) continue;
    // Counts in unary: `mended2` has the positions where at least two cells are put right, and so on.
    let [mended1, mended2, mended3, mended4, broken1, broken2, broken3] = [0, 0, 0, 0, 0, 0, 0];
    for (let i = 0; i < arcs.length; i++) {
      const was = wrong[arcs[i]! & ARC_CELL]!;
      const becomes = wrongAfter[arcs[i]!]!;
      const mended = was & ~becomes;
      const broken = becomes & ~was;
      mended4 |= mended3 & mended;
      mended3 |= mended2 & mended;
      mended2 |= mended1 & mended;
      mended1 |= mended;
      broken3 |= broken2 & broken;
      broken2 |= broken1 & broken;
      broken1 |= broken;
    }
    const gains1 = (mended1 & ~broken1) | (mended2 & ~broken2) | (mended3 & ~broken3) | mended4;
    const gains2 = (mended2 & ~broken1) | (mended3 & ~broken2) | mended4;
    const gains3 = (mended3 & ~broken1) | mended4;
    let hopeful = present & (least === 1 ? gains1 : least === 2 ? gains2 : least === 3 ? gains3 : mended4);
    for (; hopeful !== 0; hopeful &= hopeful - 1) {
      const bit = 31 - Math.clz32(hopeful & -hopeful);
      const cancelled = ((before >>> bit) & 1) + ((after >>> bit) & 1);
      offer(macro, bit, length - 2 * cancelled, parent, timeline, ladder);
      scored++;
    }
  }
  return scored;
}

function offer(
  macro: Macro,
  bit: number,
  length: number,
  parent: Parent,
  timeline: Timeline,
  ladder: Ladder,
): void {
  const wrong = parent.wrong - timeline.gain(macro, bit);
  if (wrong >= parent.wrong || length >= ladder.limits[wrong]!) return;
  const hash = parent.hash ^ timeline.hashChange(macro, bit);
  ladder.offer(wrong, { word: parent.word, position: timeline.first + bit, inner: macro.word, length, hash });
}

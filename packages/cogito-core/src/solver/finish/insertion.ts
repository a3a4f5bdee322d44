import { hashCells } from "../model/hash.js";
import type { Draft, Task } from "../model/task.js";
import { afterWord, insertWord } from "../model/words.js";
import type { Tally, Work } from "../model/work.js";
import { Ladder } from "./ladder.js";
import { ARC_CELL, type Macro } from "./macros.js";
import { SPAN, Timeline } from "./timeline.js";

/** Drafts with this many more wrong cells than the nearest one are not worth finishing. */
const RUNGS_ABOVE: number = 10;
const MACROS_PER_SLICE: number = 4000;
/** A macro's first and last press may each cancel one of the word's. */
const MOST_CANCELLED: number = 4;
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
 * Gives the drafts under the limit that came nearest to the goal, shortest first.
 */
export function* insertMacros(
  task: Task,
  drafts: readonly Draft[],
  { macros, width, limit }: InsertionSettings,
  tally: Tally,
): Work<Draft[]> {
  const { mechanism, start } = task;
  const ladder = new Ladder(width, limit);
  const timeline = new Timeline(task);
  for (const { word, wrong } of drafts) {
    if (word.length >= ladder.limits[wrong]!) continue;
    const hash = hashCells(afterWord(mechanism, start, word));
    ladder.offer(wrong, { word, position: 0, inner: [], length: word.length, hash });
    yield;
  }
  const top = Math.min(start.length, Math.min(...drafts.map(({ wrong }) => wrong)) + RUNGS_ABOVE);
  let nearest: Draft[] = [];
  for (let wrong = top; wrong >= 0; wrong--) {
    for (const [rank, candidate] of ladder.rung(wrong).entries()) {
      if (candidate.length > ladder.limits[wrong]!) break;
      const word = insertWord(mechanism, candidate.word, candidate.position, candidate.inner);
      if (rank === 0) nearest = [];
      nearest.push({ word, wrong });
      if (wrong === 0) break;
      const parent = { word, wrong, hash: candidate.hash };
      const end = afterWord(mechanism, start, word);
      for (let last = word.length; last >= 0 && last > word.length - MAX_POSITIONS; last -= SPAN) {
        timeline.load(word, end, last);
        for (let first = 0; first < macros.length; first += MACROS_PER_SLICE) {
          tryMacros(macros, first, parent, timeline, ladder);
          yield;
        }
      }
      tally.expanded++;
      tally.generated += macros.length;
    }
  }
  return nearest;
}

/** Tries one slice of the macros, each at all of the timeline's positions at once. */
function tryMacros(
  macros: readonly Macro[],
  first: number,
  parent: Parent,
  timeline: Timeline,
  ladder: Ladder,
): void {
  const { wrong, wrongAfter, present, cancelsBefore, cancelsAfter } = timeline;
  const { limits } = ladder;
  const end = Math.min(macros.length, first + MACROS_PER_SLICE);
  for (let index = first; index < end; index++) {
    const macro = macros[index]!;
    const { arcs, word } = macro;
    const length = parent.word.length + word.length;
    if (length - MOST_CANCELLED >= limits[Math.max(0, parent.wrong - arcs.length)]!) continue;
    // For each position, a four-bit counter that goes up for a mended cell and down for a broken one.
    let ones = 0;
    let twos = 0;
    let fours = 0;
    let negative = 0;
    for (let i = 0; i < arcs.length; i++) {
      const down = wrongAfter[arcs[i]!]!;
      const toOnes = down ^ wrong[arcs[i]! & ARC_CELL]!;
      const toTwos = toOnes & (ones ^ down);
      const toFours = toTwos & (twos ^ down);
      negative ^= toFours & (fours ^ down);
      fours ^= toFours;
      twos ^= toTwos;
      ones ^= toOnes;
    }
    let gaining = present & ~negative & (ones | twos | fours);
    if (gaining === 0) continue;
    const before = cancelsBefore[word[0]!]!;
    // A single press can cancel only once.
    const after = cancelsAfter[word[word.length - 1]!]! & (word.length > 1 ? -1 : ~before);
    for (; gaining !== 0; gaining &= gaining - 1) {
      const bit = 31 - Math.clz32(gaining & -gaining);
      const gain = ((ones >>> bit) & 1) + 2 * ((twos >>> bit) & 1) + 4 * ((fours >>> bit) & 1);
      const shortened = length - 2 * (((before >>> bit) & 1) + ((after >>> bit) & 1));
      if (shortened < limits[Math.max(0, parent.wrong - gain)]!)
        offer(macro, bit, shortened, parent, timeline, ladder);
    }
  }
}

function offer(
  macro: Macro,
  bit: number,
  length: number,
  parent: Parent,
  timeline: Timeline,
  ladder: Ladder,
): void {
  // The counter can wrap round, so the gain is counted again.
  const wrong = parent.wrong - timeline.gain(macro, bit);
  if (wrong >= parent.wrong) return;
  const hash = parent.hash ^ timeline.hashChange(macro, bit);
  ladder.offer(wrong, { word: parent.word, position: timeline.first + bit, inner: macro.word, length, hash });
}

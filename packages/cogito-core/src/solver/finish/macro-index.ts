import type { FlatLists } from "../model/flat-lists.js";
import type { Work } from "../model/task.js";
import { ARC_CELL, ARC_SHIFT } from "./layout.js";

const MACROS_PER_SLICE: number = 5000;
const LONGEST_SLIDE: number = 2;

/** Macros by number, best first. A macro is a short word that moves few cells. */
export interface Macros {
  readonly words: FlatLists;
  readonly arcs: FlatLists;
}

/** For each arc, the macros that have it. Its entries run from `starts[arc]` up to the next, the best macro first. */
export interface MacroIndex extends Macros {
  /** How many of the macros it covers. */
  readonly count: number;
  /** The shortest macros. They often fix cells by sliding like pieces along, which no single arc shows. */
  readonly slides: readonly number[];
  readonly starts: Int32Array;
  readonly macros: Int32Array;
  /** Where the piece that fills the arc's first cell comes from, and where that of its last cell goes, as an arc. */
  readonly neighbours: Uint16Array;
}

/** Indexes the first `count` macros, by a counting sort. */
export function* indexMacros({ words, arcs }: Macros, count: number, cellCount: number): Work<MacroIndex> {
  const { items } = arcs;
  const entries = arcs.starts[count]!;
  const starts = new Int32Array((cellCount << ARC_SHIFT) + 1);
  for (let at = 0; at < entries; at++) starts[items[at]!]!++;
  for (let arc = 1; arc < starts.length; arc++) starts[arc]! += starts[arc - 1]!;
  const slides: number[] = [];
  const macros = new Int32Array(entries);
  const neighbours = new Uint16Array(entries);
  const previous = new Uint8Array(cellCount);
  const next = new Uint8Array(cellCount);
  // Each arc's entries are filled from the back, which leaves `starts` at their front.
  function enter(macro: number): void {
    if (words.lengthOf(macro) <= LONGEST_SLIDE) slides.unshift(macro);
    for (let at = arcs.starts[macro]!; at < arcs.starts[macro + 1]!; at++) {
      previous[items[at]! & ARC_CELL] = items[at]! >> ARC_SHIFT;
      next[items[at]! >> ARC_SHIFT] = items[at]! & ARC_CELL;
    }
    for (let at = arcs.starts[macro]!; at < arcs.starts[macro + 1]!; at++) {
      const arc = items[at]!;
      const entry = --starts[arc]!;
      macros[entry] = macro;
      neighbours[entry] = (previous[arc >> ARC_SHIFT]! << ARC_SHIFT) | next[arc & ARC_CELL]!;
    }
  }
  for (let macro = count - 1; macro >= 0; macro--) {
    enter(macro);
    if (macro % MACROS_PER_SLICE === 0) yield;
  }
  return { words, arcs, count, slides, starts, macros, neighbours };
}

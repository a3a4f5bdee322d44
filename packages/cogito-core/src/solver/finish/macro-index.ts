import type { Work } from "../model/work.js";
import { ARC_CELL, ARC_SHIFT, type Macro, type MacroTable } from "./macro-table.js";

const MACROS_PER_SLICE: number = 5000;
const LONGEST_SLIDE: number = 2;

/** For each arc, the macros that have it. Its entries run from `starts[arc]` up to the next, the best macro first. */
export interface MacroIndex {
  readonly table: MacroTable;
  /** How many of the table's macros it covers. */
  readonly count: number;
  /** The shortest macros. They often fix cells by sliding like pieces along, which no single arc shows. */
  readonly slides: readonly Macro[];
  readonly starts: Int32Array;
  readonly macros: Int32Array;
  /** Where the piece that fills the arc's first cell comes from, and where that of its last cell goes, as an arc. */
  readonly neighbours: Uint16Array;
}

/** Indexes the first `count` macros of a table, by a counting sort. */
export function* indexMacros(table: MacroTable, count: number, cellCount: number): Work<MacroIndex> {
  const { arcs, arcStarts, wordStarts } = table;
  const entries = arcStarts[count]!;
  const starts = new Int32Array((cellCount << ARC_SHIFT) + 1);
  for (let at = 0; at < entries; at++) starts[arcs[at]!]!++;
  for (let arc = 1; arc < starts.length; arc++) starts[arc]! += starts[arc - 1]!;
  const slides: Macro[] = [];
  for (let macro = 0; macro < count; macro++)
    if (wordStarts[macro + 1]! - wordStarts[macro]! <= LONGEST_SLIDE) slides.push(table.at(macro));
  const index = {
    table,
    count,
    slides,
    starts,
    macros: new Int32Array(entries),
    neighbours: new Uint16Array(entries),
  };
  for (let end = count; end > 0; end -= MACROS_PER_SLICE) {
    enter(index, Math.max(0, end - MACROS_PER_SLICE), end);
    yield;
  }
  return index;
}

const previous: Uint8Array = new Uint8Array(ARC_CELL + 1);
const next: Uint8Array = new Uint8Array(ARC_CELL + 1);

/** Each arc's entries are filled from the back, which leaves `starts` at their front. */
function enter(
  { table: { arcs, arcStarts }, starts, macros, neighbours }: MacroIndex,
  first: number,
  end: number,
): void {
  for (let macro = end - 1; macro >= first; macro--) {
    for (let at = arcStarts[macro]!; at < arcStarts[macro + 1]!; at++) {
      previous[arcs[at]! & ARC_CELL] = arcs[at]! >> ARC_SHIFT;
      next[arcs[at]! >> ARC_SHIFT] = arcs[at]! & ARC_CELL;
    }
    for (let at = arcStarts[macro]!; at < arcStarts[macro + 1]!; at++) {
      const arc = arcs[at]!;
      const entry = --starts[arc]!;
      macros[entry] = macro;
      neighbours[entry] = (previous[arc >> ARC_SHIFT]! << ARC_SHIFT) | next[arc & ARC_CELL]!;
    }
  }
}

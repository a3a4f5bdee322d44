// The position to solve, as the host states it: a framed grid, as in src/grid.ts.
import { FRAME } from "../src/frame";
import { takeTable } from "./support/memory";

const MAX_PLACES = (256 + 2 * FRAME) * (256 + FRAME) + FRAME;

/** A byte for each place of the grid: its colour, and its marks. The host writes both. */
export const COLORS = takeTable<u8>(MAX_PLACES);
export const MARKS = takeTable<u8>(MAX_PLACES);

export let height = 0;
export let width = 0;
export let colorCount = 0;
export let start = 0;
export let modes = 0;
/** Without jokers, the colour of the cells that no flood can reach, or -1 if there are none. */
export let lastColor = -1;

export function setBoard(rows: i32, columns: i32, colors: i32, place: i32, modeBits: i32, last: i32): void {
  height = rows;
  width = columns;
  colorCount = colors;
  start = place;
  modes = modeBits;
  lastColor = last;
}

export function gridPlace(row: i32, column: i32): i32 {
  return (row + FRAME) * (width + FRAME) + column + FRAME;
}

export function colorBit(color: i32): u64 {
  assert(color >= 0 && color < colorCount);
  return (<u64>1) << color;
}

export function allColors(): u64 {
  return ~(<u64>0) >> (64 - colorCount);
}

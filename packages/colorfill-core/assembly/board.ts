// The position to solve, as the host states it: a framed grid, as in src/grid.ts.
import { FRAME } from "../src/frame";
import { MAX_COLORS, MAX_PLACES } from "../src/solver/kernel/layout";

/** A byte for each place of the grid: its colour, and its marks. The host writes both. */
export const COLORS: usize = memory.data(MAX_PLACES, 16);
export const MARKS: usize = memory.data(MAX_PLACES, 16);

export let height: u32 = 0;
export let width: u32 = 0;
export let colorCount: u32 = 0;
export let start: u32 = 0;
export let modes: u32 = 0;
/** The distance between the grid's rows, and its whole size. */
export let gridPitch: u32 = 0;
export let gridSize: u32 = 0;

export function setBoard(rows: u32, columns: u32, colors: u32, startPlace: u32, modeBits: u32): void {
  height = rows;
  width = columns;
  colorCount = colors;
  start = startPlace;
  modes = modeBits;
  gridPitch = columns + FRAME;
  gridSize = gridPlace(rows + FRAME, 0);
  assert(gridSize <= <u32>MAX_PLACES && start < gridSize && colors >= 2 && colors <= <u32>MAX_COLORS);
}

export function gridPlace(row: u32, column: u32): u32 {
  return (row + FRAME) * gridPitch + column + FRAME;
}

export function colorBit(color: u32): u64 {
  assert(color < colorCount);
  return (<u64>1) << color;
}

export function allColors(): u64 {
  return ~(<u64>0) >> (64 - colorCount);
}

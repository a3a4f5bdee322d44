// The position to solve, as the host states it.

/** Modes are bits, so that a search may have both. */
export const ORTHOGONAL: u32 = 1;
export const KNIGHT: u32 = 2;
export const BOTH: u32 = 3;

/** Added to a cell's colour if it holds a joker. */
export const JOKER: u32 = 64;
/** Added to a move's colour in Knight Mode. */
export const KNIGHT_MOVE: u32 = 64;
export const MAX_COLORS: u32 = 36;

/** A byte for each cell in reading order. The host writes it. */
export const CELLS: usize = memory.data(256 * 256, 16);

export let height: u32 = 0;
export let width: u32 = 0;
export let colorCount: u32 = 0;
export let start: u32 = 0;
export let modes: u32 = 0;

export function setBoard(rows: u32, columns: u32, colors: u32, startCell: u32, modeBits: u32): void {
  height = rows;
  width = columns;
  colorCount = colors;
  start = startCell;
  modes = modeBits;
}

export function colorBit(color: u32): u64 {
  return (<u64>1) << color;
}

export function allColors(): u64 {
  return colorBit(colorCount) - 1;
}

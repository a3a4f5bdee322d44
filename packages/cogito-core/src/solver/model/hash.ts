import { type Cells, MOST_CELLS } from "./permutation.js";

/** Spreads the bits of a 32-bit integer. */
export function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return twice ^ (twice >>> 16);
}

/** A fixed random number for each `kind * MOST_CELLS + cell`. */
export const PIECE_HASHES: Int32Array = new Int32Array(MOST_CELLS ** 2).map((_, i) => scramble(i + 1));

/** Tells boards apart well enough for a heuristic search. No proof rests on it. */
export function hashCells(board: Cells): number {
  let hash = 0;
  for (let cell = 0; cell < board.length; cell++) hash ^= PIECE_HASHES[board[cell]! * MOST_CELLS + cell]!;
  return hash;
}

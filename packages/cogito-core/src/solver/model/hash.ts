import { CELLS, type Cells } from "./permutation.js";

/** Spreads the bits of a 32-bit integer. */
export function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return twice ^ (twice >>> 16);
}

/** A fixed random number for each `kind * CELLS + cell`. */
export const PIECE_HASHES: Int32Array = Int32Array.from({ length: CELLS * CELLS }, (_, i) => scramble(i + 1));

/** Tells boards apart well enough for a heuristic search. No proof rests on it. */
export function hashCells(board: Cells): number {
  let hash = 0;
  for (let cell = 0; cell < CELLS; cell++) hash ^= PIECE_HASHES[board[cell]! * CELLS + cell]!;
  return hash;
}

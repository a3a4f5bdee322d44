import { PuzzleError, quote } from "@puzzles/kit";

/** An arrow: the way it points and its line, from 1. `"R3"` and `"L3"` are on row 3, `"D3"` and `"U3"` on column 3. */
export type Move = string;

/** Checks an arrow's spelling, and returns it in capitals. The rule decides whether the arrow exists. */
export function checkMove(move: Move): Move {
  if (typeof move === "string" && /^[RLDU][1-9]$/i.test(move)) return move.toUpperCase();
  const shown = quote(move);
  const message = `${shown} is not an arrow: write R, L, D or U and a line from 1 to 9, such as R3`;
  throw new PuzzleError("invalid-move", { move: shown }, message);
}

import { PuzzleError, quote } from "@puzzles/kit/internal";
import { countLines, LARGEST_SIZE, type Size } from "./size.js";

/** An arrow: the way it points and its line, from 1. `"R3"` and `"L3"` are on row 3, `"D3"` and `"U3"` on column 3. */
export type Move = string;

/** Checks an arrow's spelling, and returns it in capitals. The board and the rule decide whether it exists. */
export function checkMove(move: Move): Move {
  return checkArrow(move, LARGEST_SIZE);
}

/** As {@link checkMove}, and its line must be on a board of this size. */
export function checkArrow(move: Move, size: Size): Move {
  const arrow = typeof move === "string" && /^[RLDU][1-9]\d?$/i.test(move) ? move.toUpperCase() : undefined;
  if (arrow && Number(arrow.slice(1)) <= countLines(size, "RL".includes(arrow[0]!) ? "row" : "column"))
    return arrow;
  const [height, width] = size;
  const ways =
    height === width
      ? `R, L, D or U and a line from 1 to ${height}`
      : `R or L and a row from 1 to ${height}, or D or U and a column from 1 to ${width}`;
  const shown = quote(move);
  const message = `${shown} is not an arrow: write ${ways}, such as R${Math.min(3, height)}`;
  throw new PuzzleError("invalid-move", { move: shown }, message);
}

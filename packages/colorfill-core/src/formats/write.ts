import { checkObject, PuzzleError } from "@puzzles/kit";
import { type BoardOptions, checkSetup } from "../setup.js";
import { checkFormat, type Format } from "./options.js";
import { formatGameId } from "./tatham.js";

/**
 * Writes a board, without a final line end. Only `"json"`, the default, holds the whole setup:
 * `"tatham"` holds the cells and the allowance, and `"grid"` and `"lines"` the cells alone.
 * @throws PuzzleError for jokers outside `"json"`, and for a start off the corner in `"tatham"`.
 */
export function formatBoard(setup: BoardOptions, format: Format = "json"): string {
  const checked = checkSetup(checkObject("setup", setup));
  if (checkFormat(format) === "json") return JSON.stringify(checked);
  if (checked.jokers.length > 0) {
    throw new PuzzleError(
      "format-without-jokers",
      { format },
      `the format ${format} cannot hold jokers; only json can`,
    );
  }
  return format === "tatham" ? formatGameId(checked) : checked.board.join(format === "grid" ? "\n" : "");
}

import { checkObject, PuzzleError } from "@puzzles/kit";
import { type BoardOptions, checkSetup } from "../setup.js";
import { checkFormat, type Format, type WriteOptions } from "./options.js";
import { formatGameId } from "./tatham.js";

/**
 * Writes a board, without a final line end. Only `"json"`, the default, holds the whole setup:
 * `"tatham"` holds the cells and the allowance, and `"grid"` and `"lines"` the cells alone.
 * @throws PuzzleError for jokers or `allowedModes` outside `"json"`, and for holes or a start off the corner in `"tatham"`.
 */
export function formatBoard(
  setup: BoardOptions,
  format: Format = "json",
  options: WriteOptions = {},
): string {
  const checked = checkSetup(checkObject("setup", setup));
  if (checkFormat(format) === "json") return JSON.stringify(checked);
  // Side moves are all that Flood has.
  const losesModes = checked.allowedModes && (format !== "tatham" || checked.allowedModes !== "orthogonal");
  if (checked.jokers.length > 0 || losesModes) {
    const [code, what] = checked.jokers.length > 0 ? ["jokers", "jokers"] : ["modes", "the allowed modes"];
    const message = `the format ${format} cannot hold ${what}; only json can`;
    throw new PuzzleError(`format-without-${code}`, { format }, message);
  }
  return format === "tatham"
    ? formatGameId(checked, options)
    : checked.board.join(format === "grid" ? "\n" : "");
}

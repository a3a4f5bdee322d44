import { checkKnown, checkObject, PuzzleError } from "@puzzles/kit/internal";
import { checkFormatOptions } from "@puzzles/kit/reading";
import { type BoardOptions, checkSetup, parModes, type Setup } from "../setup.js";
import { type Format, formats, type WriteOptions } from "./options.js";
import { formatGameId } from "./tatham.js";

/**
 * Writes a board, without a final line end. Only `"json"`, the default, holds the whole setup:
 * `"tatham"` holds the cells and the move limit, and `"grid"` and `"lines"` the cells alone.
 * @throws PuzzleError outside `"json"` for jokers, or for `allowedModes` that name knight moves; and in
 * `"tatham"` for holes, or for a start that is not in the corner.
 * @example
 * ```ts
 * import { formatBoard } from "@puzzles/colorfill-core/formats";
 *
 * console.log(formatBoard({ board: ["RB", "BG"] }, "lines")); // => RBBG
 * ```
 */
export function formatBoard(
  setup: BoardOptions,
  format: Format = "json",
  options: WriteOptions = {},
): string {
  checkKnown(checkObject("options", options), ["onNote"]);
  checkFormatOptions({ ...options, format }, formats);
  const checked = checkSetup(checkObject("setup", setup));
  if (format === "json") return JSON.stringify(checked);
  checkHolds(checked, format);
  // Flood has only side moves, so an ID loses nothing by not naming them.
  if (format === "tatham") return formatGameId(checked, options);
  const noteLoss = (code: string, what: string): void =>
    options.onNote?.({ code, message: `the format ${format} cannot hold ${what}, so it is left out` });
  if (checked.allowedModes === "orthogonal")
    noteLoss("modes-left-out", "the rule that allows only side moves");
  if (checked.start.some((place) => place > 0)) noteLoss("start-left-out", "the starting point");
  return checked.board.join(format === "grid" ? "\n" : "");
}

/** Throws where the text would be read back as another puzzle. */
function checkHolds(setup: Setup, format: Format): void {
  if (setup.jokers.length === 0 && parModes(setup) === "orthogonal") return;
  const [code, what] = setup.jokers.length > 0 ? ["jokers", "jokers"] : ["modes", "the allowed modes"];
  const message = `the format ${format} cannot hold ${what}; only json can`;
  throw new PuzzleError(`format-without-${code}`, { format }, message);
}

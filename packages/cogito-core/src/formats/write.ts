import { checkKnown, checkObject, PuzzleError } from "@puzzles/kit/internal";
import { checkFormatOptions } from "@puzzles/kit/reading";
import { blockGoal } from "../goals.js";
import { limits } from "../limits.js";
import { type BoardOptions, checkSetup, ownSize } from "../setup.js";
import { sizeOf } from "../size.js";
import { type Format, formats, type WriteOptions } from "./options.js";

/**
 * Writes a board, without a final line end. Only `"json"`, the default, holds the whole setup:
 * `"grid"` holds the rule, the cells and the objective, and `"lines"` the cells alone.
 * @throws PuzzleError for a custom rule outside `"json"`, and in `"lines"` for any objective but the centre block.
 * @example
 * ```ts
 * import { formatBoard } from "@puzzles/cogito-core/formats";
 *
 * console.log(formatBoard({ rule: 1, board: ["#..", "...", "..."] }, "lines")); // => #../.../...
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
  const { rule, board, goal } = checked;
  if (format === "json") return JSON.stringify(checked);
  if (typeof rule !== "number") {
    const message = `the format ${format} cannot hold a custom rule; only json can`;
    throw new PuzzleError("format-without-tables", { format }, message);
  }
  if (format === "grid") return [`Rule ${rule}`, ...board, "", "Objective", ...goal].join("\n");
  const [height, width] = sizeOf(board);
  // A small square on one line would pass for a row.
  const isPlain = height === width && height * width > limits.side;
  if (goal.join("") === blockGoal(ownSize(board)).join("")) return board.join(isPlain ? "" : "/");
  const message = "the format lines cannot hold this objective; json and grid can";
  throw new PuzzleError("format-without-objective", { format }, message);
}

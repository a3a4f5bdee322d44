import { checkObject, PuzzleError } from "@puzzles/kit";
import { describeLevel } from "../levels.js";
import { type BoardOptions, checkSetup } from "../setup.js";
import { checkFormat, type Format } from "./options.js";

/**
 * Writes a board, without a final line end. Only `"json"`, the default, holds the whole setup:
 * `"grid"` holds the rule, the cells and the objective, and `"lines"` the cells alone.
 * @throws PuzzleError for a custom rule outside `"json"`, and in `"lines"` for any objective but the centre block.
 */
export function formatBoard(setup: BoardOptions, format: Format = "json"): string {
  const checked = checkSetup(checkObject("setup", setup));
  const { rule, board, goal } = checked;
  if (checkFormat(format) === "json") return JSON.stringify(checked);
  if (typeof rule !== "number") {
    throw new PuzzleError(
      "format-without-tables",
      { format },
      `the format ${format} cannot hold a custom rule; only json can`,
    );
  }
  if (format === "grid") return [`Rule ${rule}`, ...board, "", "Objective", ...goal].join("\n");
  if (goal.join("") === describeLevel(1).goal.join("")) return board.join("");
  throw new PuzzleError(
    "format-without-objective",
    { format },
    "the format lines cannot hold this objective; json and grid can",
  );
}

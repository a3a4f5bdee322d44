import { assertExclusive, checkPar, type Options, PuzzleError } from "@puzzles/kit/internal";
import { checkBoard, checkSamePieces, measure } from "./board.js";
import { blockGoal } from "./goals.js";
import { checkLevel, describeLevel } from "./levels.js";
import { checkRule, type Rule } from "./rule-table.js";
import { checkSize, isLevelSize, LEVEL_SIDE, LEVEL_SIZE, type Size, sizeOf } from "./size.js";

/** All that fixes a game before its first move. The same JSON serves records, saves and links. */
export interface Setup {
  readonly rule: Rule;
  /** From 2 to 16 rows of 2 to 16 cells: `.` is empty, and a piece is `#`, a capital letter or a digit from 1 to 9. */
  readonly board: readonly string[];
  /** The objective, written like the board. */
  readonly goal: readonly string[];
  /** The level's number, if the game is one. */
  readonly level?: number;
  /** The fewest moves that a solver found, if one was asked. */
  readonly par?: number;
}

/** A board of your own, with a `rule` or a `level`. Any {@link Setup} is one. */
export interface BoardOptions {
  /** The rows, in either letter case, with the same size and pieces as the objective. */
  readonly board: readonly string[];
  /** Default: the level's. */
  readonly rule?: Rule;
  /** Default: the level's, or without a level a centred block, a third of each side. */
  readonly goal?: readonly string[];
  /** Default: none. */
  readonly level?: number;
  /** Default: none. */
  readonly par?: number;
}

export const SETUP_KEYS: readonly (keyof Setup)[] = ["rule", "board", "goal", "level", "par"];

/** Validates a setup with a board, and fills in its defaults. The result shares nothing with the input. */
export function checkSetup(options: Options): Setup {
  if (options.rule == null && options.level == null) {
    throw new PuzzleError("missing-rule", {}, "a board needs its rule: a number from 1 to 12, or a table");
  }
  const { rule, goal, level } = checkTask(options);
  const board = checkBoard("board", options.board, sizeOf(goal));
  checkSamePieces(board, goal);
  return { rule, board, goal, ...(level !== undefined && { level }), ...checkPar(options.par) };
}

/** Reads the rule and the objective, which default to the level's, or to rule 1 and a block. */
export function checkTask(options: Options): Pick<Setup, "rule" | "goal" | "level"> {
  const level = options.level == null ? undefined : checkLevel(options.level);
  const defaults = level === undefined ? undefined : describeLevel(level);
  const size = options.size == null ? undefined : checkSize(options.size);
  if (defaults && size && !isLevelSize(size)) assertExclusive("level", options, ["size"]);
  const goal = checkBoard(
    "goal",
    options.goal ?? defaults?.goal ?? blockGoal(size ?? ownSize(options.board)),
    size,
  );
  return { rule: checkRule(options.rule ?? defaults?.rule ?? 1, sizeOf(goal)), goal, level };
}

// With nothing else to go by, a board that is one row off a level's has more likely lost or doubled that row.
export function ownSize(board: unknown): Size {
  if (board == null) return LEVEL_SIZE;
  const [height, width] = measure("board", board);
  return width === LEVEL_SIDE && Math.abs(height - LEVEL_SIDE) === 1 ? LEVEL_SIZE : [height, width];
}

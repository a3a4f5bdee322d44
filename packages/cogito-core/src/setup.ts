import { checkPar, PuzzleError, refuseBeside } from "@puzzles/kit";
import { checkBoard, checkSamePieces } from "./board.js";
import { checkLevel, describeLevel } from "./levels.js";
import { checkRule, type Rule } from "./rule-table.js";

/** All that fixes a game before its first move. The same JSON serves records, saves and links. */
export interface Setup {
  readonly rule: Rule;
  /** Nine rows of nine cells: `.` is empty, and a piece is `#`, a capital letter or a digit from 1 to 9. */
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
  /** Nine rows, in either letter case, with the same pieces as the objective. */
  readonly board: readonly string[];
  /** Default: the level's. */
  readonly rule?: Rule;
  /** Default: the level's, or without a level the centre block. */
  readonly goal?: readonly string[];
  /** Default: none. */
  readonly level?: number;
  /** Default: none. */
  readonly par?: number;
}

export const SETUP_KEYS: readonly (keyof Setup)[] = ["rule", "board", "goal", "level", "par"];

/** Validates a setup with a board, and fills in its defaults. The result shares nothing with the input. */
export function checkSetup(options: Readonly<Record<string, unknown>>): Setup {
  refuseBeside("board", options, ["shuffles"]);
  if (options.rule == null && options.level == null) {
    throw new PuzzleError("missing-rule", {}, "a board needs its rule: a number from 1 to 12, or a table");
  }
  const { rule, goal, level } = checkTask(options);
  const board = checkBoard("board", options.board);
  checkSamePieces(board, goal);
  return { rule, board, goal, ...(level !== undefined && { level }), ...checkPar(options.par) };
}

/** Reads the rule and the objective, which default to the level's, or to those of level 1. */
export function checkTask(
  options: Readonly<Record<string, unknown>>,
): Pick<Setup, "rule" | "goal" | "level"> {
  const level = options.level == null ? undefined : checkLevel(options.level);
  const defaults = describeLevel(level ?? 1);
  return {
    rule: checkRule(options.rule ?? defaults.rule),
    goal: checkBoard("goal", options.goal ?? defaults.goal),
    level,
  };
}

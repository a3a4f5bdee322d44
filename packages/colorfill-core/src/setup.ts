import {
  checkField,
  checkPar,
  checkSetting,
  checkSetupKeys,
  type Options,
  PuzzleError,
} from "@puzzles/kit/internal";
import * as v from "valibot";
import { type Cell, cellsOf, checkBoard, checkBoardColors, HOLE, indexOf, sizeOf } from "./board.js";
import { type Modes, type MoveParts, nameOfModes } from "./move.js";
import { checkPalette, paletteOf } from "./palette.js";
import { settings } from "./settings.js";

/**
 * The moves that a game allows, which are also those that its par counts. `"any"` is the original game: every move
 * may be played, but par counts side moves only.
 */
export type AllowedModes = Modes | "any";

/** All that fixes a game before its first move. The same JSON serves records, saves and links. */
export interface Setup {
  /** The rows from the top, with one colour in capitals for each cell, and `.` for a hole. */
  readonly board: readonly string[];
  /** The palette, with one character for each colour. */
  readonly colors: string;
  /** Where the flood starts. */
  readonly start: Cell;
  /** The cells that hold a joker. */
  readonly jokers: readonly Cell[];
  /** The most moves that may be played, or `null` for any number. */
  readonly allowance: number | null;
  /** The moves that may be played. If it is absent, it is `"any"`. */
  readonly allowedModes?: AllowedModes;
  /** The fewest moves that a solver found, if one was asked. */
  readonly par?: number;
}

/** A board of your own. Any {@link Setup} is one. */
export interface BoardOptions {
  /** The rows from the top, in either letter case, with up to 64 colours. A `.` is a hole. */
  readonly board: readonly string[];
  /** The palette, as its letters or as a count. Default: the colours on the board. */
  readonly colors?: string | number;
  /** Default: `[0, 0]`. */
  readonly start?: Cell;
  /** Default: none. */
  readonly jokers?: readonly Cell[];
  /** Default: `null`, for any number of moves. */
  readonly allowance?: number | null;
  /** The moves that may be played. Default: `"any"`, but `"orthogonal"` in `deal` and wherever a difficulty is asked for. */
  readonly allowedModes?: AllowedModes | undefined;
  /** Default: none. */
  readonly par?: number;
}

export const SETUP_KEYS: readonly (keyof Setup)[] = [
  "board",
  "colors",
  "start",
  "jokers",
  "allowance",
  "allowedModes",
  "par",
];

const WHOLE: v.GenericSchema<number> = v.pipe(v.number(), v.integer());
const CELL: v.GenericSchema<[number, number]> = v.strictTuple([WHOLE, WHOLE]);

/** Validates a setup with a board, and fills in its defaults. The result shares nothing with the input. */
export function checkSetup(options: Options): Setup {
  const { allowance = null, allowedModes } = options;
  const board = checkBoard(options.board);
  const colors = options.colors == null ? paletteOf(board) : checkPalette(options.colors, "brought");
  checkBoardColors(board, colors);
  return {
    board,
    colors,
    start: checkCell("start", options.start ?? settings.start.default, board),
    jokers: checkJokers(options.jokers ?? [], board),
    allowance: checkSetting("allowance", settings.allowance, allowance),
    ...(allowedModes != null && {
      allowedModes: checkSetting<AllowedModes>("allowedModes", settings.allowedModes, allowedModes),
    }),
    ...checkPar(options.par),
  };
}

/** Asking for a difficulty names the modes, since leaps would beat a par that counts side moves. */
export function withNamedModes(options: Options): Options {
  const asksForDifficulty = (options.targetPar ?? options.difficulty ?? options.winRate) != null;
  return asksForDifficulty ? { ...options, allowedModes: options.allowedModes ?? "orthogonal" } : options;
}

/** The moves that a setup lets the player make. */
export function playableModes(setup: Setup): Modes {
  const allowedModes = allowedModesOf(setup);
  return allowedModes === "any" ? "both" : allowedModes;
}

/** The moves that a setup's par counts, and that a solver uses unless it is told otherwise. */
export function parModes(setup: Setup): Modes {
  const allowedModes = allowedModesOf(setup);
  return allowedModes === "any" ? "orthogonal" : allowedModes;
}

function allowedModesOf(setup: Setup): AllowedModes {
  checkSetupKeys(setup, "colors");
  return setup.allowedModes ?? "any";
}

/** Throws unless the setup allows every move of these modes. */
export function checkAllowed(setup: Setup, modes: Modes): void {
  const { allowedModes = "any" } = setup;
  if (allowedModes === "any" || allowedModes === "both" || allowedModes === modes) return;
  const message = `this game allows only ${nameOfModes(allowedModes)}`;
  throw new PuzzleError("mode-not-allowed", { mode: modes, allowedModes }, message);
}

/** Throws unless a move may be played on a flood of the colour `own`. Gives its colour. Both index the palette. */
export function checkMove(setup: Setup, own: number, { color, mode }: MoveParts): number {
  const { colors } = setup;
  checkAllowed(setup, mode);
  const index = colors.indexOf(color);
  if (index < 0) {
    throw new PuzzleError("unknown-color", { color, colors }, `${color} is not among the colors ${colors}`);
  }
  if (index === own) throw new PuzzleError("same-color", { color }, `the starting point is already ${color}`);
  return index;
}

function checkCell(field: "start" | "joker", value: unknown, board: readonly string[]): Cell {
  const [height, width] = sizeOf(board);
  const [row, column] = checkField(field, value, CELL, "[row, column], counted from 0");
  const symbol = board[row]?.[column];
  if (symbol === undefined) {
    const message = `${field} [${row}, ${column}] is off the board, whose rows run from 0 to ${height - 1} and columns from 0 to ${width - 1}`;
    throw new PuzzleError(`${field}-off-board`, { row, column, height, width }, message);
  }
  if (symbol !== HOLE) return [row, column];
  const distance = ([r, c]: Cell): number => Math.hypot(r - row, c - column);
  const nearest = cellsOf(board).reduce((a: Cell, b: Cell): Cell => (distance(b) < distance(a) ? b : a));
  const message = `${field} [${row}, ${column}] is on a hole; the nearest cell is [${nearest.join(", ")}]`;
  throw new PuzzleError(`${field}-on-hole`, { row, column, nearest }, message);
}

function checkJokers(value: unknown, board: readonly string[]): Cell[] {
  const [, width] = sizeOf(board);
  const list = checkField("jokers", value, v.array(v.unknown()), "a list of [row, column] cells");
  const taken = new Set<number>();
  return list.map((each: unknown): Cell => {
    const cell = checkCell("joker", each, board);
    const [row, column] = cell;
    if (taken.has(indexOf(cell, width))) {
      throw new PuzzleError("repeated-joker", { row, column }, `there are two jokers on [${row}, ${column}]`);
    }
    taken.add(indexOf(cell, width));
    return cell;
  });
}

import { checkField, checkPar, PuzzleError, refuseBeside, wholeNumber } from "@puzzles/kit";
import * as v from "valibot";
import { type Cell, cellsOf, checkBoard, checkBoardColors, HOLE, indexOf, sizeOf } from "./board.js";
import { ALL_MODES, type Modes, nameOfModes } from "./move.js";
import { checkPalette, isStandard, paletteOf } from "./palette.js";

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
  /** The only moves that may be played. If it is absent any may be, and par counts side moves. */
  readonly allowedModes?: Modes;
  /** The fewest moves that a solver found, if one was asked: in `allowedModes`, or else side moves. */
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
  /** The only moves that may be played. Default: any may be, and par counts side moves. */
  readonly allowedModes?: Modes | undefined;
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
const ALLOWANCE: v.GenericSchema<number | null> = v.nullable(wholeNumber(1));

/** Validates a setup with a board, and fills in its defaults. The result shares nothing with the input. */
export function checkSetup(options: Readonly<Record<string, unknown>>): Setup {
  refuseBeside("board", options, ["size", "shape"]);
  const board = checkBoard(options.board);
  const colors = options.colors == null ? paletteOf(board) : checkPalette(options.colors, "brought");
  checkBoardColors(board, colors);
  return {
    board,
    colors,
    start: checkCell("start", options.start ?? [0, 0], board),
    jokers: checkJokers(options.jokers ?? [], board),
    allowance: checkField(
      "allowance",
      options.allowance ?? null,
      ALLOWANCE,
      "a whole number from 1, or none",
    ),
    ...checkAllowedModes(options.allowedModes),
    ...checkPar(options.par),
  };
}

/** The oldest format of saves and links that can hold a setup. */
export function saveVersionOf({ board, colors, allowedModes }: Setup): 1 | 2 {
  const hasHoles = board.some((row: string): boolean => row.includes(HOLE));
  return hasHoles || allowedModes !== undefined || !isStandard(colors) ? 2 : 1;
}

/** The modes that par counts, and that a solver uses unless it is told otherwise. */
export function parModesOf({ allowedModes }: Pick<Setup, "allowedModes">): Modes {
  return allowedModes ?? "orthogonal";
}

/** Throws unless the setup allows every move of these modes. */
export function checkAllowed({ allowedModes = "both" }: Setup, modes: Modes): void {
  if (allowedModes === "both" || allowedModes === modes) return;
  const message = `this game allows only ${nameOfModes(allowedModes)}`;
  throw new PuzzleError("mode-not-allowed", { mode: modes, allowedModes }, message);
}

function checkAllowedModes(value: unknown): Pick<Setup, "allowedModes"> {
  if (value == null) return {};
  const expected = `one of ${ALL_MODES.join(", ")}`;
  return { allowedModes: checkField("allowedModes", value, v.picklist(ALL_MODES), expected) };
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

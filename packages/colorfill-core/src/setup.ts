import { checkField, checkPar, PuzzleError, refuseBeside, wholeNumber } from "@puzzles/kit";
import * as v from "valibot";
import { type Cell, checkBoard, checkBoardColors, indexOf, type Size, sizeOf } from "./board.js";
import { checkPalette, paletteOf } from "./palette.js";

/** All that fixes a game before its first move. The same JSON serves records, saves and links. */
export interface Setup {
  /** The rows from the top, with one capital letter or digit for each cell. */
  readonly board: readonly string[];
  /** The palette, with one character for each colour. */
  readonly colors: string;
  /** Where the flood starts. */
  readonly start: Cell;
  /** The cells that hold a joker. */
  readonly jokers: readonly Cell[];
  /** The most moves that may be played, or `null` for any number. */
  readonly allowance: number | null;
  /** The fewest side moves that a solver found, if one was asked. */
  readonly par?: number;
}

/** A board of your own. Any {@link Setup} is one. */
export interface BoardOptions {
  /** The rows from the top, in either letter case. */
  readonly board: readonly string[];
  /** The palette, as its letters or as a count. Default: the colours on the board. */
  readonly colors?: string | number;
  /** Default: `[0, 0]`. */
  readonly start?: Cell;
  /** Default: none. */
  readonly jokers?: readonly Cell[];
  /** Default: `null`, for any number of moves. */
  readonly allowance?: number | null;
  /** Default: none. */
  readonly par?: number;
}

export const SETUP_KEYS: readonly (keyof Setup)[] = [
  "board",
  "colors",
  "start",
  "jokers",
  "allowance",
  "par",
];

const WHOLE: v.GenericSchema<number> = v.pipe(v.number(), v.integer());
const CELL: v.GenericSchema<[number, number]> = v.strictTuple([WHOLE, WHOLE]);
const ALLOWANCE: v.GenericSchema<number | null> = v.nullable(wholeNumber(1));

/** Validates a setup with a board, and fills in its defaults. The result shares nothing with the input. */
export function checkSetup(options: Readonly<Record<string, unknown>>): Setup {
  refuseBeside("board", options, ["size"]);
  const board = checkBoard(options.board);
  const colors = options.colors == null ? paletteOf(board) : checkPalette(options.colors);
  checkBoardColors(board, colors);
  return {
    board,
    colors,
    start: checkCell("start", options.start ?? [0, 0], sizeOf(board)),
    jokers: checkJokers(options.jokers ?? [], sizeOf(board)),
    allowance: checkField(
      "allowance",
      options.allowance ?? null,
      ALLOWANCE,
      "a whole number from 1, or none",
    ),
    ...checkPar(options.par),
  };
}

function checkCell(field: "start" | "joker", value: unknown, [height, width]: Size): Cell {
  const [row, column] = checkField(field, value, CELL, "[row, column], counted from 0");
  if (row >= 0 && row < height && column >= 0 && column < width) return [row, column];
  const message = `${field} [${row}, ${column}] is off the board, whose rows run from 0 to ${height - 1} and columns from 0 to ${width - 1}`;
  throw new PuzzleError(`${field}-off-board`, { row, column, height, width }, message);
}

function checkJokers(value: unknown, size: Size): Cell[] {
  const list = checkField("jokers", value, v.array(v.unknown()), "a list of [row, column] cells");
  const taken = new Set<number>();
  return list.map((each: unknown): Cell => {
    const cell = checkCell("joker", each, size);
    const [row, column] = cell;
    if (taken.has(indexOf(cell, size[1]))) {
      throw new PuzzleError("repeated-joker", { row, column }, `there are two jokers on [${row}, ${column}]`);
    }
    taken.add(indexOf(cell, size[1]));
    return cell;
  });
}

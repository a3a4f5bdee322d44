import { checkField, PuzzleError, quote } from "@puzzles/kit/internal";
import * as v from "valibot";
import { limits } from "./limits.js";
import { SYMBOLS } from "./palette.js";

/** A place on the board, counted from 0. */
export type Cell = readonly [row: number, column: number];

/** A board's extent in cells. */
export type Size = readonly [height: number, width: number];

/** Stands in a board or a shape where there is no cell. */
export const HOLE: string = ".";

const STRAY: RegExp = /* @__PURE__ */ new RegExp(`[^${SYMBOLS}${HOLE}]`, "i");

const ROWS: v.GenericSchema<string[]> = v.pipe(v.array(v.pipe(v.string(), v.nonEmpty())), v.nonEmpty());

export function sizeOf(board: readonly string[]): Size {
  return [board.length, board[0]!.length];
}

export function indexOf([row, column]: Cell, width: number): number {
  return row * width + column;
}

/** Checks a board's rows, and returns them in capitals. */
export function checkBoard(value: unknown): string[] {
  const board = checkField("board", value, ROWS, 'a list of rows, such as ["RRB", "GRR"]');
  return checkRows("board", board);
}

/** Checks a shape's rows, and returns them as a board of one colour, `0`. */
export function checkShape(value: unknown): string[] {
  const shape = checkField("shape", value, ROWS, 'a list of rows, such as [".#.", "###"]');
  return checkRows(
    "shape",
    shape.map((cells: string): string => cells.replace(/[^.]/gu, "0")),
  );
}

function checkRows(field: "board" | "shape", rows: readonly string[]): string[] {
  const [height, width] = sizeOf(rows);
  if (height > limits.side || width > limits.side) {
    const message = `the ${field} is ${height} by ${width}, over the limit of ${limits.side} cells a side`;
    throw new PuzzleError("board-too-large", { height, width, limit: limits.side }, message);
  }
  const checked = rows.map((cells: string, row: number): string => {
    checkSymbols(cells, row);
    if (cells.length === width) return cells.toUpperCase();
    const message = `row ${row + 1} of the ${field} has ${cells.length} cells, but the rows above have ${width}`;
    throw new PuzzleError("uneven-rows", { row, length: cells.length, width }, message);
  });
  if (checked.some((cells: string): boolean => /[^.]/.test(cells))) return checked;
  throw new PuzzleError("no-cells", {}, `the ${field} has nothing but holes`);
}

function checkSymbols(cells: string, row: number): void {
  const column = cells.search(STRAY);
  if (column < 0) return;
  const cell = quote(String.fromCodePoint(cells.codePointAt(column)!));
  const message = `${placeName(row, column)} holds ${cell}, but a colour is a letter or a digit, and a hole is "."`;
  throw new PuzzleError("invalid-cell", { row, column, cell }, message);
}

/** A board's cells in reading order, without its holes. */
export function cellsOf(board: readonly string[]): Cell[] {
  const cells: Cell[] = [];
  for (const [row, text] of board.entries()) {
    for (let column = 0; column < text.length; column++) if (text[column] !== HOLE) cells.push([row, column]);
  }
  return cells;
}

/** Throws if the board has a colour that the palette lacks. */
export function checkBoardColors(board: readonly string[], colors: string): void {
  const outsider = new RegExp(`[^${colors}${HOLE}]`);
  for (const [row, cells] of board.entries()) {
    const found = outsider.exec(cells);
    if (!found) continue;
    const message = `${placeName(row, found.index)} is ${found[0]}, which is not among the colors ${colors}`;
    throw new PuzzleError(
      "cell-not-in-palette",
      { row, column: found.index, color: found[0], colors },
      message,
    );
  }
}

function placeName(row: number, column: number): string {
  return `cell ${column + 1} in row ${row + 1} of the board`;
}

import { checkField, PuzzleError, quote } from "@puzzles/kit";
import * as v from "valibot";
import { limits } from "./limits.js";

/** A place on the board, counted from 0. */
export type Cell = readonly [row: number, column: number];

/** A board's extent in cells. */
export type Size = readonly [height: number, width: number];

const ROWS: v.GenericSchema<string[]> = v.pipe(v.array(v.pipe(v.string(), v.nonEmpty())), v.nonEmpty());

export function sizeOf(board: readonly string[]): Size {
  return [board.length, board[0]!.length];
}

export function indexOf([row, column]: Cell, width: number): number {
  return row * width + column;
}

export function cellAt(index: number, width: number): Cell {
  return [Math.floor(index / width), index % width];
}

/** Checks a board's rows, and returns them in capitals. */
export function checkBoard(value: unknown): string[] {
  const board = checkField("board", value, ROWS, 'a list of rows, such as ["RRB", "GRR"]');
  const [height, width] = sizeOf(board);
  if (height > limits.side || width > limits.side) {
    const message = `the board is ${height} by ${width}, over the limit of ${limits.side} cells a side`;
    throw new PuzzleError("board-too-large", { height, width, limit: limits.side }, message);
  }
  return board.map((cells: string, row: number): string => checkRow(cells, row, width));
}

function checkRow(cells: string, row: number, width: number): string {
  const stray = /[^a-zA-Z0-9]/u.exec(cells);
  if (stray) {
    const params = { row, column: stray.index, cell: quote(stray[0]) };
    const message = `${placeName(row, stray.index)} holds ${params.cell}, but a colour is a letter or a digit`;
    throw new PuzzleError("invalid-cell", params, message);
  }
  if (cells.length === width) return cells.toUpperCase();
  const message = `row ${row + 1} of the board has ${cells.length} cells, but the rows above have ${width}`;
  throw new PuzzleError("uneven-rows", { row, length: cells.length, width }, message);
}

/** Throws if the board has a colour that the palette lacks. */
export function checkBoardColors(board: readonly string[], colors: string): void {
  const outsider = new RegExp(`[^${colors}]`);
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

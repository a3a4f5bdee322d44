import { checkField, PuzzleError, quote } from "@puzzles/kit/internal";
import * as v from "valibot";
import { limits } from "./limits.js";
import { MIN_SIDE, type Size } from "./size.js";

export const EMPTY: string = ".";

type Field = "board" | "goal";

/** Checks the rows of a board or an objective, and returns them in capitals. Default `size`: their own. */
export function checkBoard(field: Field, value: unknown, size: Size = measure(field, value)): string[] {
  const rows = checkList(field, value);
  if (rows.length !== size[0]) throw wrongRowCount(field, rows, `${size[0]}`);
  if (field === "goal") checkOneCase(rows.join(""));
  return rows.map((cells: string, row: number): string => checkRow(field, cells, row, size[1]));
}

/** Letters are read as capitals, which would merge two pieces that the objective tells apart by their case. */
function checkOneCase(pieces: string): void {
  const letter = pieces.match(/[a-z]/g)?.find((each: string): boolean => pieces.includes(each.toUpperCase()));
  if (letter === undefined) return;
  const message = `the objective has both ${letter} and ${letter.toUpperCase()}, but letter case does not tell pieces apart: give one of them another letter`;
  throw new PuzzleError("mixed-case", { letter }, message);
}

/** The size that some rows are meant to have. Most rows decide the width, so that an odd one gets the blame. */
export function measure(field: Field, value: unknown): Size {
  const rows = checkList(field, value);
  const isSide = (length: number): boolean => length >= MIN_SIDE && length <= limits.side;
  const sides = `${MIN_SIDE} to ${limits.side}`;
  if (!isSide(rows.length)) throw wrongRowCount(field, rows, sides);
  const votes = rows.map((row: string): number => rows.filter(({ length }) => length === row.length).length);
  const usual = votes.indexOf(Math.max(...votes));
  if (!isSide(rows[usual]!.length)) throw wrongRowLength(field, rows[usual]!, usual, sides);
  return [rows.length, rows[usual]!.length];
}

function checkList(field: Field, value: unknown): string[] {
  return checkField(field, value, v.array(v.string()), 'a list of rows, such as "...###..."');
}

function wrongRowCount(field: Field, { length }: readonly string[], needs: string): PuzzleError {
  const message = `the ${field} has ${length} rows, but needs ${needs}`;
  return new PuzzleError("wrong-row-count", { field, rows: length, needs }, message);
}

function wrongRowLength(field: Field, { length }: string, row: number, needs: string): PuzzleError {
  const message = `row ${row + 1} of the ${field} has ${length} cells, but needs ${needs}`;
  return new PuzzleError("wrong-row-length", { field, row, length, needs }, message);
}

function checkRow(field: Field, cells: string, row: number, width: number): string {
  const stray = /[^.#a-zA-Z1-9]/u.exec(cells);
  if (stray) {
    const params = { field, row, column: stray.index, cell: quote(stray[0]) };
    const message = `cell ${stray.index + 1} in row ${row + 1} of the ${field} holds ${params.cell}, but a cell is "." or a piece: #, a letter, or a digit from 1 to 9`;
    throw new PuzzleError("invalid-piece", params, message);
  }
  if (cells.length !== width) throw wrongRowLength(field, cells, row, `${width}`);
  return cells.toUpperCase();
}

/** Throws unless the board holds exactly the objective's pieces. */
export function checkSamePieces(board: readonly string[], goal: readonly string[]): void {
  const have = board.join("");
  const need = goal.join("");
  for (const piece of new Set(have + need)) {
    const params = { piece, onBoard: have.split(piece).length - 1, inGoal: need.split(piece).length - 1 };
    if (piece === EMPTY || params.onBoard === params.inGoal) continue;
    const message = `the board has ${params.onBoard} of the piece ${piece}, but the objective has ${params.inGoal}`;
    throw new PuzzleError("different-pieces", params, message);
  }
}

import { checkField, PuzzleError, quote } from "@puzzles/kit";
import * as v from "valibot";

/** Cells along each side of the board. */
export const SIDE: number = 9;
export const EMPTY: string = ".";

/** Checks the rows of a board or an objective, and returns them in capitals. */
export function checkBoard(field: "board" | "goal", value: unknown): string[] {
  const rows = checkField(field, value, v.array(v.string()), 'a list of 9 rows, such as "...###..."');
  if (rows.length !== SIDE) {
    const message = `the ${field} has ${rows.length} rows, but needs ${SIDE}`;
    throw new PuzzleError("wrong-row-count", { field, rows: rows.length }, message);
  }
  return rows.map((cells: string, row: number): string => checkRow(field, cells, row));
}

function checkRow(field: string, cells: string, row: number): string {
  const stray = /[^.#a-zA-Z1-9]/u.exec(cells);
  if (stray) {
    const params = { field, row, column: stray.index, cell: quote(stray[0]) };
    const message = `cell ${stray.index + 1} in row ${row + 1} of the ${field} holds ${params.cell}, but a cell is "." or a piece: #, a letter, or a digit from 1 to 9`;
    throw new PuzzleError("invalid-piece", params, message);
  }
  if (cells.length === SIDE) return cells.toUpperCase();
  const message = `row ${row + 1} of the ${field} has ${cells.length} cells, but needs ${SIDE}`;
  throw new PuzzleError("wrong-row-length", { field, row, length: cells.length }, message);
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

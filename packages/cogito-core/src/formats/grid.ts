import {
  aligned,
  checkCells,
  type Fields,
  fault,
  listItem,
  meaning,
  plural,
  spell,
  type TextItem,
  usualWidth,
  type Vocabulary,
} from "@puzzles/kit/reading";
import { EMPTY } from "../board.js";
import { limits } from "../limits.js";
import { checkSetup, checkTask, type Setup } from "../setup.js";
import { isLevelSize, LEVEL_SIDE, LEVEL_SIZE, MIN_SIDE, type Size } from "../size.js";

export type Grid = readonly TextItem[];

const PIECE: string = "#";
const EXPECTED: string = '"." or 0 for an empty cell, or a piece: #, a letter, or a digit from 1 to 9';

export const isCell = (cell: string): boolean =>
  cell === EMPTY || cell === PIECE || meaning(cell) !== undefined;

const isEmpty = (cell: string): boolean => cell === EMPTY || meaning(cell) === "0";

/** Any sign may be the piece of a board that has no other. */
function vocabularyOf(grids: readonly Grid[]): Vocabulary {
  const extras = new Map([[PIECE, PIECE]]);
  for (const rows of grids) {
    const cells = [...new Set(rows.flatMap((row) => row.cells))];
    const [piece = "", other] = cells.filter((cell) => !isEmpty(cell));
    const isSign = /^(?!\ufffd)[\p{S}\p{P}\p{L}]$/u.test(piece) && !isCell(piece);
    if (isSign && other === undefined) extras.set(piece, PIECE);
    for (const cell of cells.filter(isEmpty)) extras.set(cell, EMPTY);
  }
  return { expected: EXPECTED, extras, spares: `${PIECE}ABCDEFGHIJKLMNOPQRSTUVWXYZ123456789` };
}

function checkShape(name: string, rows: Grid, [height, width]: Size, vocabulary: Vocabulary): void {
  const isEven = rows.every(({ cells }) => cells.length === rows[0]!.cells.length);
  const hint = isEven ? "; a board that is not 9 by 9 needs an objective of its size, under a heading" : "";
  for (const [at, row] of rows.entries()) {
    const { length } = row.cells;
    checkCells(row, vocabulary);
    if (length === width) continue;
    const message = `row ${at + 1} of the ${name} has ${plural(length, "cell")}, but needs ${width}${hint}`;
    throw fault(row.line, "grid-row-length", { row: at, length }, message);
  }
  if (rows.length === height) return;
  const message = `the ${name} has ${plural(rows.length, "row")}, but needs ${height}${hint}`;
  throw fault(rows[0]!.line, "grid-row-count", { rows: rows.length }, message);
}

/**
 * Cuts a line that holds a whole board into its rows: at its slashes, or into a square. A line that is
 * short enough to be a row stays one, unless `isWhole`.
 */
export function unfold(item: TextItem, isWhole: boolean): TextItem[] {
  const { cells, text, line } = item;
  const bySlash = text.split("/");
  const areRows = bySlash.length === LEVEL_SIDE || (bySlash.length > 1 && /^[.#A-Z\d/]+$/.test(text));
  if (areRows && bySlash[0]!.length > 1) return bySlash.map((row) => listItem([...row], line));
  const side = Math.sqrt(cells.length);
  if (!Number.isInteger(side) || side < MIN_SIDE || (cells.length <= limits.side && !isWhole)) return [item];
  return Array.from({ length: side }, (_, row) => listItem(cells.slice(row * side, (row + 1) * side), line));
}

function onlyPiece(rows: readonly string[]): string | undefined {
  const pieces = new Set(rows.join("").replaceAll(EMPTY, ""));
  return pieces.size === 1 ? [...pieces][0] : undefined;
}

/** Makes a setup of a board's rows, its objective's if it has one, and the other keys of a record. */
export function toSetup(boardRows: Grid, goalRows: Grid | undefined, rest: Fields): Setup {
  const grids = (goalRows ? [boardRows, goalRows] : [boardRows]).map(aligned);
  const vocabulary = vocabularyOf(grids);
  const sizes = grids.map((rows): Size => [rows.length, usualWidth(rows)]);
  // Rows on lines of their own may have lost one, unless an objective agrees with them.
  const isSized = goalRows || (rest.level == null && boardRows[0]!.line === boardRows[1]?.line);
  const size = isSized && !sizes.some(isLevelSize) ? sizes.at(-1)! : LEVEL_SIZE;
  for (const [at, rows] of grids.entries()) checkShape(at ? "objective" : "board", rows, size, vocabulary);
  const spelt = spell(grids.flat(), vocabulary);
  const board = spelt.slice(0, size[0]);
  const { goal } = checkTask({ ...rest, board, size: undefined, goal: goalRows && spelt.slice(size[0]) });
  const [piece, wanted] = [onlyPiece(board), onlyPiece(goal)];
  const renamed = piece && wanted ? board.map((row) => row.replaceAll(piece, wanted)) : board;
  return checkSetup({ ...rest, board: renamed, goal, size: undefined, shuffles: undefined });
}

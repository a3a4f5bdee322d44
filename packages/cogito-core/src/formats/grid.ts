import {
  aligned,
  checkCells,
  fault,
  listItem,
  meaning,
  plural,
  spell,
  type TextItem,
  type Vocabulary,
} from "@puzzles/kit/reading";
import { EMPTY, SIDE } from "../board.js";
import { checkSetup, checkTask, type Setup } from "../setup.js";

const PIECE: string = "#";
const EXPECTED: string = '"." or 0 for an empty cell, or a piece: #, a letter, or a digit from 1 to 9';

export const isCell = (cell: string): boolean =>
  cell === EMPTY || cell === PIECE || meaning(cell) !== undefined;

const isEmpty = (cell: string): boolean => cell === EMPTY || meaning(cell) === "0";

/** Any sign may be the piece of a board that has no other. */
function vocabularyOf(grids: readonly (readonly TextItem[])[]): Vocabulary {
  const extras = new Map([[PIECE, PIECE]]);
  for (const rows of grids) {
    const cells = [...new Set(rows.flatMap((row) => row.cells))];
    const [piece, other] = cells.filter((cell) => !isEmpty(cell));
    if (
      other === undefined &&
      /^[\p{S}\p{P}\p{L}]$/u.test(piece ?? "") &&
      !isCell(piece!) &&
      piece !== "\ufffd"
    )
      extras.set(piece!, PIECE);
    for (const cell of cells.filter(isEmpty)) extras.set(cell, EMPTY);
  }
  return { expected: EXPECTED, extras };
}

function checkShape(name: string, rows: readonly TextItem[], vocabulary: Vocabulary): void {
  for (const [at, row] of rows.entries()) {
    const { length } = row.cells;
    checkCells(row, vocabulary);
    if (length === SIDE) continue;
    const message = `row ${at + 1} of the ${name} has ${plural(length, "cell")}, but needs ${SIDE}`;
    throw fault(row.line, "grid-row-length", { row: at, length }, message);
  }
  if (rows.length === SIDE) return;
  const message = `the ${name} has ${plural(rows.length, "row")}, but needs ${SIDE}`;
  throw fault(rows[0]!.line, "grid-row-count", { rows: rows.length }, message);
}

/** Cuts a line of 81 cells into its rows, and leaves any other line as it is. */
export function unfold(item: TextItem): TextItem[] {
  const bySlash = item.text.split("/");
  if (bySlash.length === SIDE && bySlash[0]!.length > 1)
    return bySlash.map((row) => listItem([...row], item.line));
  if (item.cells.length !== SIDE * SIDE) return [item];
  return Array.from({ length: SIDE }, (_, row) =>
    listItem(item.cells.slice(row * SIDE, (row + 1) * SIDE), item.line),
  );
}

function onlyPiece(rows: readonly string[]): string | undefined {
  const pieces = new Set(rows.join("").replaceAll(EMPTY, ""));
  return pieces.size === 1 ? [...pieces][0] : undefined;
}

/** Makes a setup of a board's rows, its objective's if it has one, and the other keys of a record. */
export function toSetup(
  boardRows: readonly TextItem[],
  goalRows: readonly TextItem[] | undefined,
  rest: Readonly<Record<string, unknown>>,
): Setup {
  const grids = (goalRows ? [boardRows, goalRows] : [boardRows]).map(aligned);
  const vocabulary = vocabularyOf(grids);
  for (const [at, rows] of grids.entries()) checkShape(at === 0 ? "board" : "objective", rows, vocabulary);
  const spelt = spell(grids.flat(), vocabulary);
  const { goal } = checkTask({ ...rest, goal: goalRows && spelt.slice(SIDE) });
  const board = spelt.slice(0, SIDE);
  const [own, wanted] = [onlyPiece(board), onlyPiece(goal)];
  const renamed = own && wanted ? board.map((row) => row.replaceAll(own, wanted)) : board;
  return checkSetup({ ...rest, board: renamed, goal, shuffles: undefined });
}

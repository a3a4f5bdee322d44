import { toRows } from "@puzzles/kit";
import {
  aligned,
  checkCells,
  type Entry,
  errorEntry,
  fault,
  gameEntry,
  plural,
  spell,
  type TextItem,
  usualWidth,
  type Vocabulary,
} from "@puzzles/kit/reading";
import type { Size } from "../board.js";
import { createGame, type Game } from "../game.js";
import { limits } from "../limits.js";
import type { ReadOptions } from "./options.js";

export const COLORS: Vocabulary = {
  expected: "a colour: a letter, a number, a known name or a square emoji",
};

/** The entry for a board given as text, or for the error that `rows` throws. */
export function boardEntry(line: number, { start }: ReadOptions, rows: () => readonly string[]): Entry<Game> {
  try {
    return gameEntry(createGame({ board: rows(), start }), line);
  } catch (error) {
    return errorEntry(error, line);
  }
}

/** Checks that rows form a rectangle of colours, and spells them. `inRecord`: they all share one line. */
export function spellGrid(items: readonly TextItem[], inRecord = false): string[] {
  const rows = aligned(items);
  const width = usualWidth(rows);
  if (rows.length > limits.side || width > limits.side) {
    const message = `this board is ${rows.length} by ${width}, over the limit of ${limits.side} cells a side`;
    throw fault(rows[0]!.line, "grid-too-large", { height: rows.length, width, limit: limits.side }, message);
  }
  for (const [at, row] of rows.entries()) {
    const { length } = row.cells;
    if (length === width) continue;
    checkCells(row, COLORS);
    const subject = inRecord ? `row ${at + 1}` : "this row";
    const others =
      at === 0
        ? "the rows below have"
        : at === 1 && rows.length === 2
          ? "the row above has"
          : "the other rows have";
    const params = { row: at, length, width };
    throw fault(
      row.line,
      "uneven-grid",
      params,
      `${subject} has ${plural(length, "cell")}, but ${others} ${width}`,
    );
  }
  return spell(rows, COLORS);
}

/** Spells a board whose cells run on from line to line. */
export function spellCells(lines: readonly TextItem[], [height, width]: Size): string[] {
  const cells = spell(lines, COLORS).join("");
  if (cells.length === height * width) return toRows(cells, width);
  const message = `this board has ${plural(cells.length, "cell")}, but ${height} rows of ${width} make ${height * width}`;
  throw fault(lines[0]!.line, "wrong-cell-count", { cells: cells.length, height, width }, message);
}

export const isSquare = (count: number): boolean => Number.isInteger(Math.sqrt(count));

/** Spells a board that is all on one line: of the given size, or else square. */
export function spellLine(item: TextItem, size: Size | undefined): string[] {
  const { length } = item.cells;
  if (size !== undefined || isSquare(length))
    return spellCells([item], size ?? [Math.sqrt(length), Math.sqrt(length)]);
  checkCells(item, COLORS);
  const asRow = length > limits.side ? `, and are over the limit of ${limits.side} for a row` : "";
  const message = `these ${length} cells do not make a square board${asRow}; for another shape, give --size`;
  throw fault(item.line, "line-not-square", { cells: length }, message);
}

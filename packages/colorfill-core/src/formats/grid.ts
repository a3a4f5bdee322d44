import { quote, toRows } from "@puzzles/kit/internal";
import {
  aligned,
  cellText,
  checkCells,
  type Entry,
  entryOf,
  fault,
  listItem,
  mapSymbols,
  plural,
  type RecordShape,
  rowsOf,
  type TextItem,
  usualWidth,
  type Vocabulary,
} from "@puzzles/kit/reading";
import { HOLE, type Size } from "../board.js";
import { createGame, engine, type Game, type GameOptions, rules } from "../game.js";
import { limits } from "../limits.js";
import { SYMBOLS } from "../palette.js";
import { fromWritten, numbering, numbersOf } from "./numbers.js";
import type { ReadOptions } from "./options.js";

const FURTHER: string = SYMBOLS.slice(limits.colors);

/** From this many cells on, a line of square length is a board even among other lines. */
export const LONG_LINE: number = 100;

export const COLORS: Vocabulary = {
  expected: 'a colour (a letter, a number, a known name or a square emoji) or "." for a hole',
  extras: new Map([...(HOLE + FURTHER + FURTHER.toLowerCase())].map((cell) => [cell, cell.toUpperCase()])),
  // Digits come last: they would be taken for the file's own numbers.
  spares: `${SYMBOLS.replace(/\d/g, "")}0123456789`,
};

/** The entry for the board that `map` makes of `items`, or for the error that it throws. */
export function boardEntry(
  items: readonly TextItem[],
  { start }: ReadOptions,
  map: (items: readonly TextItem[]) => readonly string[] = mapGrid,
  line: number = items[0]!.line,
): Entry<Game> {
  return entryOf(line, () => {
    const board = map(items);
    return { game: createGame({ board, start }), ...numbering(items, board) };
  });
}

/** Checks that rows form a rectangle of colours, and gives each cell its symbol. */
function mapGrid(items: readonly TextItem[]): string[] {
  const shareLine = items[0]!.line === items.at(-1)!.line;
  const rows = aligned(items);
  const width = usualWidth(rows);
  if (rows.length > limits.side || width > limits.side) {
    const message = `this board is ${rows.length} by ${width}, over the limit of ${limits.side} cells a side`;
    throw fault(rows[0]!.line, "grid-too-large", { height: rows.length, width, limit: limits.side }, message);
  }
  for (const [at, row] of rows.entries()) {
    const { length } = row.cells;
    if (length === width) continue;
    if (at === 0 && !shareLine && numbersOf(row).length === 2) {
      const message = `${quote(row.text)} is neither a row nor the size of the board below it, which has ${plural(rows.length - 1, "row")} of ${width}`;
      throw fault(row.line, "wrong-stated-size", { height: rows.length - 1, width }, message);
    }
    checkCells(row, COLORS);
    const subject = shareLine ? `row ${at + 1}` : "this row";
    const isSecond = at === 1 && rows.length === 2;
    const others = at === 0 ? "the rows below have" : isSecond ? "the row above has" : "the other rows have";
    const params = { row: at, length, width };
    const message = `${subject} has ${plural(length, "cell")}, but ${others} ${width}`;
    throw fault(row.line, "uneven-grid", params, message);
  }
  return mapSymbols(rows, COLORS);
}

/** Reads a board whose cells run on from line to line. */
export function mapCells(lines: readonly TextItem[], [height, width]: Size): string[] {
  const cells = mapSymbols(lines, COLORS).join("");
  if (cells.length === height * width) return toRows(cells, width);
  const message = `this board has ${plural(cells.length, "cell")}, but ${height} rows of ${width} make ${height * width}`;
  throw fault(lines[0]!.line, "wrong-cell-count", { cells: cells.length, height, width }, message);
}

export const isSquare = (count: number): boolean => Number.isInteger(Math.sqrt(count));

/** Reads a board that is all on one line: of the given size, or else square. */
export function mapLine(item: TextItem, size: Size | undefined): string[] {
  const { length } = item.cells;
  if (size !== undefined || isSquare(length))
    return mapCells([item], size ?? [Math.sqrt(length), Math.sqrt(length)]);
  checkCells(item, COLORS);
  const asRow = length > limits.side ? `, and are over the limit of ${limits.side} for a row` : "";
  const message = `these ${length} cells do not make a square board${asRow}; for another shape, give --size`;
  throw fault(item.line, "line-not-square", { cells: length }, message);
}

/** How a JSON record is read, with these options for what it leaves out. */
export function recordShape({ size, start }: ReadOptions): RecordShape<Game> {
  return {
    rules,
    read(record, written, line) {
      const rows = rowsOf(record, "board", line);
      const isFlat = typeof record.board === "string" && rows.length === 1;
      const alone = isFlat ? mapLine(rows[0]!, size) : mapGrid(rows);
      const palette = Array.isArray(record.colors) ? [listItem(record.colors.map(cellText), line)] : [];
      // Mapped together, so that a name or a number has one symbol in both.
      const mapped = palette.length > 0 ? mapSymbols([...palette, ...rows], COLORS) : alone;
      const cells = mapped.slice(palette.length);
      const board = isFlat ? toRows(cells.join(""), alone[0]!.length) : cells;
      const numbered = numbering([...palette, ...rows], mapped);
      const colors = palette.length > 0 ? mapped[0] : record.colors;
      const moves = fromWritten(numbered, written);
      const setup = { ...record, board, colors, start: record.start ?? start } as GameOptions;
      return { game: engine.replay(setup, moves), moves, ...numbered };
    },
  };
}

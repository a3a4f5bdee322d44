// How rows make boards: one board a line, its rows on one line, or a grid.
import {
  colorName,
  type Entry,
  type ErrorEntry,
  errorEntry,
  fault,
  hasOnlyCells,
  listItem,
  meaning,
  type TextItem,
  textItem,
  usualWidth,
  withoutLabels,
} from "@puzzles/kit/reading";
import type { Game } from "../game.js";
import { limits } from "../limits.js";
import { boardEntry, isSquare, LONG_LINE, mapCells, mapLine } from "./grid.js";
import { noteHeader } from "./header.js";
import type { Context } from "./options.js";

/** Whether each of several lines is a board of its own, or the error where they are as likely one grid. */
export function areBoards(rows: readonly TextItem[], cut: boolean, context: Context): boolean | ErrorEntry {
  const { format, size } = context;
  if (format !== undefined || rows.length < 2) return format === "lines";
  const width = usualWidth(rows);
  if (size !== undefined && width === size[1] && size[0] > 1) return false;
  if (size !== undefined && rows.some(({ cells }) => cells.length === size[0] * size[1])) return true;
  const long = rows.filter(({ cells }) => cells.length >= LONG_LINE && isSquare(cells.length));
  if (long.length * 2 < rows.length) return false;
  if (rows.length !== width || cut || size !== undefined) return true;
  const side = Math.sqrt(width);
  const message = `these ${width} lines of ${width} cells are either one grid or ${width} boards; say which with --size (${width} ${width}, or ${side} ${side}) or --format (grid or lines)${width > limits.side ? `, but the limit for a side is ${limits.side}` : ""}`;
  return errorEntry(fault(rows[0]!.line, "grid-or-lines", { count: width }, message));
}

/** Reads a line as a whole board. */
export function lineEntry(item: TextItem, context: Context): Entry<Game> {
  const { size, format, notify } = context;
  return boardEntry([item], context, () => {
    const board = mapLine(item, size);
    const side = board.length;
    if (size === undefined && format === undefined && side > 1) {
      notify("square-line", item.line, `reading each such line as a square board, here ${side} by ${side}`);
    }
    return board;
  });
}

/** Reads a line of numbers that are exactly rows, columns, colours, the cells and perhaps a length. */
function sizedLineEntry({ fields, line }: TextItem, context: Context): Entry<Game> | undefined {
  if (context.size !== undefined || context.format !== undefined) return undefined;
  if (!fields.every((field) => /^\d{1,4}$/.test(field))) return undefined;
  // A square number of single digits is a square board, whatever it begins with.
  if (isSquare(fields.length) && fields.every((field) => field.length === 1)) return undefined;
  const [height = 0, width = 0, colors = 0] = fields.map(Number);
  const cells = fields.slice(3, 3 + height * width);
  const fits =
    height > 1 && width > 1 && cells.length === height * width && fields.length - cells.length <= 4;
  if (!fits || cells.some((cell) => Number(cell) > colors)) return undefined;
  noteHeader(context, line, [height, width], colors);
  return boardEntry([listItem(cells, line)], context, (items) => mapCells(items, [height, width]));
}

/** The rows of a board that is written on one line, as "RRB/GRR/BBR" is. */
function rowsOnLine(item: TextItem, isWholeInput: boolean, { size }: Context): TextItem[] | undefined {
  const bySlash = item.text.split(/ ?\/ ?/);
  const parts = (bySlash.length > 1 ? bySlash : item.fields).map((part) => textItem(part, item.line));
  const fitsSize = parts.length === size?.[0] && parts[0]?.cells.length === size[1];
  // "123 231 312" is three rows, but "50 7 38" is one.
  const isRow =
    hasOnlyCells(item) &&
    (item.cells.every((cell) => meaning(cell) || cell.length < 2) ||
      parts.some(({ cells }) => cells.length !== parts[0]!.cells.length));
  const isTrusted = bySlash.length > 1 || fitsSize || (isWholeInput && parts.length > 2);
  return isTrusted && !isRow && parts.every(hasOnlyCells) && usualWidth(parts) > 1 ? parts : undefined;
}

/** Reads a line that stands alone. `hasNeighbors`: the input holds other boards. */
export function loneEntry(item: TextItem, hasNeighbors: boolean, context: Context): Entry<Game> {
  const { line, cells } = item;
  const sized = sizedLineEntry(item, context);
  if (sized) return sized;
  const rows = rowsOnLine(item, !hasNeighbors, context);
  if (rows || context.format === "grid") return boardEntry(rows ?? [item], context);
  if (context.size !== undefined || isSquare(cells.length) || cells.length > limits.side)
    return lineEntry(item, context);
  const entry = boardEntry([item], context);
  const message = `read as a board of one row of ${cells.length} cells; for another shape, give --size`;
  if (!entry.error) context.notify("one-row", line, message);
  return entry;
}

/** Reads rows as one board, or as several if they are a whole number of boards of the given size. */
export function* gridEntries(items: readonly TextItem[], context: Context): Generator<Entry<Game>> {
  const { size, format, notify } = context;
  const isColumnOfNames =
    format === undefined && items.every(({ fields }) => fields.length === 1 && colorName(fields[0]!));
  const cellRows = isColumnOfNames ? items.map(({ fields, line }) => listItem(fields, line)) : items;
  const rows = withoutLabels(cellRows, format === undefined, notify);
  const fitsSize = size !== undefined && usualWidth(rows) === size[1] && rows.length % size[0] === 0;
  const height = fitsSize ? size[0] : rows.length;
  for (let top = 0; top < rows.length; top += height) {
    const entry = boardEntry(rows.slice(top, top + height), context);
    if (size !== undefined && !fitsSize && !entry.error) {
      const message = `this grid has its own size, ${rows.length} by ${usualWidth(rows)}, so the given size is not used`;
      notify("own-size", entry.line, message);
    }
    yield entry;
  }
}

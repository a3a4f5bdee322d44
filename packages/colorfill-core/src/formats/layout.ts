import {
  colorName,
  type Entry,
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
import { boardEntry, isSquare, mapGrid } from "./grid.js";
import { lineEntry, sizedLineEntry } from "./one-line.js";
import type { Context } from "./options.js";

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
  if (rows) return boardEntry(line, context, rows, () => mapGrid(rows, true));
  if (context.format === "grid") return boardEntry(line, context, [item], () => mapGrid([item]));
  if (context.size !== undefined || isSquare(cells.length) || cells.length > limits.side)
    return lineEntry(item, context);
  const entry = boardEntry(line, context, [item], () => mapGrid([item]));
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
    const own = rows.slice(top, top + height);
    const entry = boardEntry(own[0]!.line, context, own, () => mapGrid(own));
    if (size !== undefined && !fitsSize && !entry.error) {
      const message = `this grid has its own size, ${rows.length} by ${usualWidth(rows)}, so the given size is not used`;
      notify("own-size", entry.line, message);
    }
    yield entry;
  }
}

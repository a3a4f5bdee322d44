import { quote } from "@puzzles/kit";
import {
  colorName,
  type Entry,
  fault,
  hasOnlyCells,
  listItem,
  plural,
  type TextItem,
  textItem,
  usualWidth,
  withoutLabels,
} from "@puzzles/kit/reading";
import type { Size } from "../board.js";
import type { Game } from "../game.js";
import { limits } from "../limits.js";
import { boardEntry, isSquare, spellCells, spellGrid } from "./grid.js";
import { lineEntry, sizedLineEntry } from "./one-line.js";
import type { Context } from "./options.js";

/** The size in a line such as "4 5" or "4x5". */
function statedSize({ text }: TextItem): Size | undefined {
  const stated = /^(\d{1,3})(?: ?[x×] ?|[ ,;\t]+)(\d{1,3})[,;\s]*$/.exec(text);
  return stated ? [Number(stated[1]), Number(stated[2])] : undefined;
}

/** The rows of a board that is written on one line, as "RRB/GRR/BBR" is. */
function rowsOnLine(item: TextItem, isWholeInput: boolean, { size }: Context): TextItem[] | undefined {
  const bySlash = item.text.split(/ ?\/ ?/);
  const parts = (bySlash.length > 1 ? bySlash : item.fields).map((part) => textItem(part, item.line));
  const fitsSize = parts.length === size?.[0] && parts[0]?.cells.length === size[1];
  const isTrusted = bySlash.length > 1 || fitsSize || (isWholeInput && parts.length > 2);
  return isTrusted && !hasOnlyCells(item) && parts.every(hasOnlyCells) && usualWidth(parts) > 1
    ? parts
    : undefined;
}

/** Reads a line that stands alone. `hasNeighbors`: the input holds other boards. */
export function loneEntry(item: TextItem, hasNeighbors: boolean, context: Context): Entry<Game> {
  const { line, cells, text } = item;
  const sized = sizedLineEntry(item, context);
  if (sized) return sized;
  const rows = rowsOnLine(item, !hasNeighbors, context);
  if (rows) return boardEntry(line, context, () => spellGrid(rows, true));
  if (context.format === "grid") return boardEntry(line, context, () => spellGrid([item]));
  const isLoneNumber = hasNeighbors && context.size === undefined && /^\d{1,3}$/.test(text);
  if (!isLoneNumber && (context.size !== undefined || isSquare(cells.length) || cells.length > limits.side)) {
    return lineEntry(item, context);
  }
  return boardEntry(line, context, () => {
    const board = spellGrid([item]);
    if (isLoneNumber)
      throw fault(
        line,
        "lone-number",
        {},
        `the number ${text} stands alone; if it is no board, delete it or start it with "# "`,
      );
    context.notify(
      "one-row",
      line,
      `read as a board of one row of ${cells.length} cells; for another shape, give --size`,
    );
    return board;
  });
}

function withHeader([head, ...body]: readonly TextItem[], context: Context): Entry<Game> | undefined {
  const size = statedSize(head!);
  const width = usualWidth(body);
  if (size === undefined || (head!.cells.length === width && context.format === "grid")) return undefined;
  const fits =
    (size[0] === body.length && size[1] === width) || (size[1] === body.length && size[0] === width);
  const isFlat = body.length === 1 && size[0] * size[1] === width && !fits;
  const isMarked = /[x×]/.test(head!.text);
  if (isMarked ? head!.cells.length === width && !fits : head!.cells.length === width || !(fits || isFlat))
    return undefined;
  return boardEntry(head!.line, context, () => {
    const board = isFlat ? spellCells(body, size) : spellGrid(body);
    if (!fits && !isFlat) {
      const message = `${quote(head!.text)} does not fit the board below it, which has ${plural(body.length, "row")} of ${width}`;
      throw fault(head!.line, "wrong-stated-size", { height: body.length, width }, message);
    }
    context.notify(
      "size-header",
      head!.line,
      `${quote(head!.text)} is read as the size: ${plural(board.length, "row")} of ${board[0]!.length}`,
    );
    return board;
  });
}

/** Reads rows as one board, or as several if they are a whole number of boards of the given size. */
export function* gridEntries(items: readonly TextItem[], context: Context): Generator<Entry<Game>> {
  const { size, format, notify } = context;
  const sized = withHeader(items, context);
  if (sized) return yield sized;
  const isColumnOfNames =
    format === undefined && items.every(({ fields }) => fields.length === 1 && colorName(fields[0]!));
  const cellRows = isColumnOfNames ? items.map(({ fields, line }) => listItem(fields, line)) : items;
  const rows = withoutLabels(cellRows, format === undefined, notify);
  const fitsSize = size !== undefined && usualWidth(rows) === size[1] && rows.length % size[0] === 0;
  const height = fitsSize ? size[0] : rows.length;
  for (let top = 0; top < rows.length; top += height) {
    const entry = boardEntry(rows[top]!.line, context, () => spellGrid(rows.slice(top, top + height)));
    if (size !== undefined && !fitsSize && !entry.error) {
      notify(
        "own-size",
        entry.line,
        `this grid has its own size, ${rows.length} by ${usualWidth(rows)}, so the given size is not used`,
      );
    }
    yield entry;
  }
}

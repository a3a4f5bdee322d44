import { type Entry, fault, listItem, type TextItem, usualWidth } from "@puzzles/kit/reading";
import type { Game } from "../game.js";
import { limits } from "../limits.js";
import { boardEntry, isSquare, LONG_LINE, mapCells, mapLine } from "./grid.js";
import { noteHeader } from "./headed.js";
import type { Context } from "./options.js";

/** Whether each of several lines is a board of its own. Throws where they are as likely one grid. */
export function areBoards(rows: readonly TextItem[], cut: boolean, { format, size }: Context): boolean {
  if (format !== undefined) return format === "lines";
  const width = usualWidth(rows);
  if (size !== undefined && width === size[1] && size[0] > 1) return false;
  if (size !== undefined && rows.some(({ cells }) => cells.length === size[0] * size[1])) return true;
  const long = rows.filter(({ cells }) => cells.length >= LONG_LINE && isSquare(cells.length));
  if (long.length * 2 < rows.length) return false;
  if (rows.length !== width || cut || size !== undefined) return true;
  const side = Math.sqrt(width);
  const message = `these ${width} lines of ${width} cells are either one grid or ${width} boards; say which with --size (${width} ${width}, or ${side} ${side}) or --format (grid or lines)${width > limits.side ? `, but the limit for a side is ${limits.side}` : ""}`;
  throw fault(rows[0]!.line, "grid-or-lines", { count: width }, message);
}

/** Reads a line as a whole board. */
export function lineEntry(item: TextItem, context: Context): Entry<Game> {
  const { size, format, notify } = context;
  return boardEntry(item.line, context, [item], () => {
    const board = mapLine(item, size);
    const side = board.length;
    if (size === undefined && format === undefined && side > 1) {
      notify("square-line", item.line, `reading each such line as a square board, here ${side} by ${side}`);
    }
    return board;
  });
}

/** Reads a line of numbers that are exactly rows, columns, colours, the cells and perhaps a length. */
export function sizedLineEntry({ fields, line }: TextItem, context: Context): Entry<Game> | undefined {
  if (context.size !== undefined || context.format !== undefined) return undefined;
  if (!fields.every((field) => /^\d{1,4}$/.test(field))) return undefined;
  // A square number of single digits is a square board, whatever it begins with.
  if (isSquare(fields.length) && fields.every((field) => field.length === 1)) return undefined;
  const [height = 0, width = 0, colors = 0] = fields.map(Number);
  const cells = fields.slice(3, 3 + height * width);
  const fits =
    height > 1 && width > 1 && cells.length === height * width && fields.length - cells.length <= 4;
  if (!fits || cells.some((cell) => Number(cell) > colors)) return undefined;
  noteHeader(context, line, { size: [height, width], colors });
  const items = [listItem(cells, line)];
  return boardEntry(line, context, items, () => mapCells(items, [height, width]));
}

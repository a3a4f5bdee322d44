import { checkCells, type Entry, fault, plural, type TextItem, usualWidth } from "@puzzles/kit/reading";
import type { Game } from "../game.js";
import { boardEntry, COLORS, spellCells } from "./grid.js";
import type { Context } from "./options.js";

/** From this many cells on, a line of square length is a board even among other lines. */
const LONG_LINE: number = 100;

export const isSquare = (count: number): boolean => Number.isInteger(Math.sqrt(count));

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
  const message = `these ${width} lines of ${width} cells are either one grid or ${width} boards; say which with --size (${width} ${width}, or ${side} ${side}) or --format (grid or lines)`;
  throw fault(rows[0]!.line, "grid-or-lines", { count: width }, message);
}

/** Reads a line as a whole board: of the given size, or else square. */
export function lineEntry(item: TextItem, context: Context): Entry<Game> {
  const { line, cells } = item;
  return boardEntry(line, context, () => {
    if (context.size !== undefined) return spellCells([item], context.size);
    if (!isSquare(cells.length)) {
      checkCells(item, COLORS);
      const message = `this line has ${plural(cells.length, "cell")}, which do not make a square board; for another shape, give --size`;
      throw fault(line, "line-not-square", { cells: cells.length }, message);
    }
    const side = Math.sqrt(cells.length);
    const board = spellCells([item], [side, side]);
    if (context.format === undefined && side > 1)
      context.notify(
        "square-line",
        line,
        `reading each such line as a square board, here ${side} by ${side}`,
      );
    return board;
  });
}

import type { Cell, Game } from "@puzzles/colorfill-core";
import type { Style } from "../../terminal/style.js";

/** A part of the board, in cells. */
export interface Viewport {
  readonly top: number;
  readonly left: number;
  readonly height: number;
  readonly width: number;
}

const HOLE: string = ".";
const WHOLE: Viewport = { top: 0, left: 0, height: Infinity, width: Infinity };

/**
 * Draws two columns a cell: its letter, then `@` on the starting point or `*` on a joker. In colour,
 * the cells of the `flood` show a dot for their letter, and a hole is blank.
 */
export function drawBoard(
  game: Game,
  style: Style,
  flood: readonly Cell[] = [],
  view: Viewport = WHOLE,
): string[] {
  const { start, colors } = game.setup;
  const stride = game.board[0]!.length;
  const indexes = (cells: readonly Cell[]): Set<number> =>
    new Set(cells.map(([row, column]) => row * stride + column));
  const [flooded, jokers] = [indexes(flood), indexes(game.jokers)];
  const drawCell = (color: string, row: number, column: number): string => {
    if (color === HOLE) return style.isColorSupported ? "  " : `${HOLE} `;
    const at = row * stride + column;
    const mark = jokers.has(at) ? "*" : row === start[0] && column === start[1] ? "@" : " ";
    return style.tile((flooded.has(at) && mark !== "@" ? "·" : color) + mark, color, colors);
  };
  return game.board.slice(view.top, view.top + view.height).map((cells, row) =>
    [...cells.slice(view.left, view.left + view.width)]
      .map((color, column) => drawCell(color, view.top + row, view.left + column))
      .join("")
      .trimEnd(),
  );
}

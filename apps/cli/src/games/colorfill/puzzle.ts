import type { Cell, Game } from "@puzzles/colorfill-core";
import { puzzle as core, withLeaps } from "@puzzles/colorfill-core/session";
import { colorsOf, style, tile } from "../../terminal/style.js";
import type { TerminalPuzzle } from "../puzzle.js";

/** A part of the board, in cells. */
export type Viewport = Readonly<Record<"top" | "left" | "height" | "width", number>>;

const HOLE: string = ".";
const WHOLE: Viewport = { top: 0, left: 0, height: Infinity, width: Infinity };

/**
 * Draws two columns a cell: its letter, then `@` on the starting point or `*` on a joker. In colour,
 * the cells of the `flood` show a dot for their letter, and a hole is blank.
 */
export function drawBoard(game: Game, flood: readonly Cell[] = [], view: Viewport = WHOLE): string[] {
  const { start } = game.setup;
  const colors = colorsOf([...game.setup.colors]);
  const stride = game.board[0]!.length;
  const indexes = (cells: readonly Cell[]): Set<number> =>
    new Set(cells.map(([row, column]) => row * stride + column));
  const [flooded, jokers] = [indexes(flood), indexes(game.jokers)];
  const drawCell = (color: string, row: number, column: number): string => {
    if (color === HOLE) return style.isColorSupported ? "  " : `${HOLE} `;
    const at = row * stride + column;
    const mark = jokers.has(at) ? "*" : row === start[0] && column === start[1] ? "@" : " ";
    return tile((flooded.has(at) && mark !== "@" ? "·" : color) + mark, colors.get(color));
  };
  return game.board.slice(view.top, view.top + view.height).map((cells, row) =>
    [...cells.slice(view.left, view.left + view.width)]
      .map((color, column) => drawCell(color, view.top + row, view.left + column))
      .join("")
      .trimEnd(),
  );
}

export const puzzle: TerminalPuzzle<Game> = {
  ...core,
  examples: {
    "-s 12 12 -j 3": "12 by 12 with three jokers",
    "--shape ring --difficulty easy": "a ring with moves to spare",
    "--shape heart --target-par 9": "a heart that takes nine moves",
  },
  readingSettings: ["size", "start"],
  formatsWithoutLimit: ["grid", "lines"],
  positionKey: "board",
  positionOf: (state: Game) => state.board,
  withModes: (options, modes) => (modes === "orthogonal" ? options : withLeaps(options)),
  loadFormats: core.loadFormats!,
  draw: drawBoard,
};

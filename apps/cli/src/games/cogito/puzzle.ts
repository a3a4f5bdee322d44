import type { Game } from "@puzzles/cogito-core";
import { puzzle } from "@puzzles/cogito-core/session";
import type { TerminalPuzzle } from "../types.js";
import { drawGrid } from "./board.js";

export const cogito: TerminalPuzzle<Game> = {
  ...puzzle,
  draw: (game, style) => drawGrid(game.board, game.setup.goal, style),
  boardOf: (state: string, { board }) =>
    board.map(({ length }, row) => state.slice(row * length, (row + 1) * length)),
  openTable: async (seat) => (await import("./table.js")).openTable(seat),
};

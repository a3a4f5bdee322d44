import type { Game } from "@puzzles/colorfill-core";
import { puzzle } from "@puzzles/colorfill-core/session";
import type { TerminalPuzzle } from "../types.js";
import { drawBoard } from "./board.js";

export const colorfill: TerminalPuzzle<Game> = {
  ...puzzle,
  draw: drawBoard,
  boardOf: (state: Game) => state.board,
  openTable: async (seat) => new (await import("./table.js")).ColorFillTable(seat),
};

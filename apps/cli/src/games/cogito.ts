import type { Game } from "@puzzles/cogito-core";
import * as engine from "@puzzles/cogito-core";
import { type Format, formatBoard, readBoards } from "@puzzles/cogito-core/formats";
import { drawGrid } from "./cogito-board.js";
import type { Puzzle } from "./puzzle.js";

export const cogito: Puzzle<Game> = {
  name: "cogito",
  engine,
  loadSolver: () => import("@puzzles/cogito-core/solver"),
  startWorker: async () => (await import("@puzzles/cogito-core/worker")).createSolver(),
  read: (source, { format, rule }, onNote) =>
    readBoards(source, { format: format as Format | undefined, rule, onNote }),
  write: (setup, format) => formatBoard(setup, format as Format),
  deal: async ({ level, rule, seed }) => engine.createGame({ level, rule, seed }),
  query: ({ level, seed }) => ({ level, seed }),
  unlimited: (game) => game,
  allowance: () => null,
  draw: (game, style) => drawGrid(game.board, style),
};

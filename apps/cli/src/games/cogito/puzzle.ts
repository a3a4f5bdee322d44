import { type Game, withSeed } from "@puzzles/cogito-core";
import { puzzle } from "@puzzles/cogito-core/session";
import type { TerminalPuzzle } from "../types.js";
import { drawGrid } from "./board.js";

export const cogito: TerminalPuzzle<Game> = {
  ...puzzle,
  examples: {
    play: [
      ["--level 8", "play level 8"],
      ["--goal loopover -s 4 4", "play Loopover"],
      ["-g false", "play, or watch an algorithm, in the terminal"],
      ["--search_method auto -g true", "watch the solver in the browser"],
    ],
    solve: [
      ["--rule 4 board.txt", "bring the pieces to the centre"],
      ["--effort optimal game.json", "prove the solution shortest"],
    ],
    compare: [["-s 3x3 --shuffles 2 --shuffles 4 --search_method astar", ""]],
    replay: [["game.json --steps", "look through a saved game"]],
    new: [
      ["--level 30 --count 5", "deal level 30 five times"],
      ["-s 5 5 --target-par 4", "deal a small board that takes four moves"],
    ],
  },
  readingSettings: ["rule"],
  positionKey: "board",
  positionOf: (state: string, { board }) =>
    board.map(({ length }, row) => state.slice(row * length, (row + 1) * length)),
  withSeed,
  loadFormats: puzzle.loadFormats!,
  draw: (game, style) => drawGrid(game.board, game.setup.goal, style),
  openView: async (context) => (await import("./view.js")).openView(context),
};

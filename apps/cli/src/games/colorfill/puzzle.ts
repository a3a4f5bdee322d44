import type { Game } from "@puzzles/colorfill-core";
import { puzzle, withLeaps } from "@puzzles/colorfill-core/session";
import type { TerminalPuzzle } from "../types.js";
import { drawBoard } from "./board.js";

export const colorfill: TerminalPuzzle<Game> = {
  ...puzzle,
  examples: {
    play: [
      ["-s 12 12 -j 3", "play 12 by 12 with three jokers"],
      ["-g false --colors 6", "play with six colours in the terminal"],
      ["--shape heart --target-par 9", "play a heart that takes nine moves"],
      ["--search_method astar", "deal a board, and solve it with A*"],
      ["--resume game.json", "go on with a saved game"],
    ],
    solve: [
      ["board.csv --steps", "show the solution move by move"],
      ["--modes both board.txt", "allow Knight Mode"],
      ["--jobs 4 --json set.txt", "solve a batch in four threads"],
    ],
    compare: [
      ["-s 5x5 -s 6x6 --heuristic none --heuristic ./my.mjs", ""],
      ["set.txt --search_method beam --width 1 --width 9", ""],
    ],
    replay: [["game.json --steps", "look through a saved game"]],
    new: [
      ["--count 100 --seed 7", "deal 100 boards"],
      ["--shape ring --difficulty easy", "deal a ring with moves to spare"],
      ["-s 12 12 --format tatham", "deal for Tatham's Flood"],
    ],
  },
  readingSettings: ["size", "start"],
  formatsWithoutLimit: ["grid", "lines"],
  positionKey: "board",
  positionOf: (state: Game) => state.board,
  withModes: (options, modes) => (modes === "orthogonal" ? options : withLeaps(options)),
  loadFormats: puzzle.loadFormats!,
  draw: drawBoard,
  openView: async (context) => new (await import("./view.js")).ColorFillView(context),
};

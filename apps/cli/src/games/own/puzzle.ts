import { stripVTControlCharacters } from "node:util";
import { type AnyGame, isPuzzle, type Puzzle } from "@puzzles/kit";
import { createRunners } from "../../batch/runners.js";
import { importDefault, moduleError } from "../../modules.js";
import type { Style } from "../../terminal/style.js";
import { printable } from "../../terminal/text.js";
import type { TerminalPuzzle } from "../types.js";

/** A puzzle may colour its own lines, but nothing else in them may steer the terminal. */
function safeLine(line: string, style: Style): string {
  const escaped = printable(line.replaceAll("\t", "  "));
  const colored = escaped.replace(/\\u001b(?=\[[\d;]*m)/g, "\x1b");
  return style.isColorSupported ? colored : stripVTControlCharacters(colored);
}

/** Loads the puzzle that is a module's default export. */
export async function loadOwnPuzzle(path: string): Promise<TerminalPuzzle> {
  const exported = await importDefault("puzzle", path);
  if (!isPuzzle(exported))
    throw moduleError("puzzle", path, "exports no puzzle; write export default definePuzzle({ … })");
  const puzzle: Puzzle = exported;
  const positionKey = puzzle.setupKeys.includes("state") ? "state" : "board";
  const linesOf = (game: AnyGame): string[] => puzzle.draw?.(game) ?? Object(game).board;
  const own: TerminalPuzzle = {
    ...puzzle,
    path,
    examples: {
      play: [["--seed 1", "play in the terminal"]],
      solve: [["boards.jsonl --steps", "show each solution move by move"]],
      compare: [["--search_method astar --search_method bfs", ""]],
      replay: [["game.json --steps", "look through a saved game"]],
      new: [["--count 5 --target-par 4", "deal five boards that take four moves"]],
    },
    // The readers have a `format` of their own.
    readingSettings: puzzle.loadFormats
      ? []
      : puzzle.setupKeys.filter((key) => key in puzzle.settings && key !== "format"),
    positionKey,
    // Hints run in a thread, so that a signal can end an endless one, and the game is still saved.
    createSession: (from) => puzzle.createSession(from, { solver: createRunners(own)[0]! }),
    positionOf: (state) => state,
    loadFormats:
      puzzle.loadFormats ?? (async () => (await import("@puzzles/kit/reading")).recordFormats(puzzle)),
    draw: (game, style) => linesOf(game).map((line) => safeLine(line, style)),
    openView: async (context) => (await import("./view.js")).openView(context),
  };
  return own;
}

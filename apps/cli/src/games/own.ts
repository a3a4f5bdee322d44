import { stripVTControlCharacters } from "node:util";
import { isPuzzle, type Puzzle } from "@puzzles/kit";
import { createSolver } from "../batch/run.js";
import { importDefault, moduleError } from "../modules.js";
import { style } from "../terminal/style.js";
import { printable } from "../terminal/text.js";
import type { TerminalPuzzle } from "./puzzle.js";

/** A puzzle may colour its own lines, but nothing else in them may steer the terminal. */
function safeLine(line: string): string {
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
  const own: TerminalPuzzle = {
    ...puzzle,
    path,
    examples: { "--target-par 4": "a board that takes four moves" },
    // The readers have a `format` of their own.
    readingSettings: puzzle.loadFormats
      ? []
      : puzzle.setupKeys.filter((key) => key in puzzle.settings && key !== "format"),
    positionKey: puzzle.setupKeys.includes("state") ? "state" : "board",
    // Hints run in a thread, so that a signal can end an endless one, and the game is still saved.
    createSession: (from) => puzzle.createSession(from, { solver: createSolver(own, true) }),
    positionOf: (state) => state,
    loadFormats:
      puzzle.loadFormats ?? (async () => (await import("@puzzles/kit/reading")).recordFormats(puzzle)),
    draw: (game) => (puzzle.draw?.(game) ?? Object(game).board).map(safeLine),
  };
  return own;
}

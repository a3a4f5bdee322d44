import { type Game, withSeed } from "@puzzles/cogito-core";
import { puzzle as core } from "@puzzles/cogito-core/session";
import { colorsOf, style, tile } from "../../terminal/style.js";
import type { TerminalPuzzle } from "../puzzle.js";

/** Each kind of piece has a colour. Where all differ, as in Loopover, each row of the objective has one. */
export function drawGrid(rows: readonly string[], goal: readonly string[]): string[] {
  const kinds = [...new Set(goal.join(""))];
  const areAllDifferent = kinds.length === goal.join("").length;
  const shadeOf = (cell: string): string =>
    areAllDifferent ? goal.findIndex((row) => row.includes(cell)).toString(36) : cell;
  const colors = colorsOf([...new Set(kinds.filter((kind) => kind !== ".").map(shadeOf))].sort());
  const drawCell = (cell: string): string =>
    cell === "." ? `${style.dim(".")} ` : tile(`${cell} `, colors.get(shadeOf(cell)));
  return rows.map((row) => [...row].map(drawCell).join(""));
}

export const puzzle: TerminalPuzzle<Game> = {
  ...core,
  examples: {
    "--level 8": "level 8",
    "--goal loopover -s 4 4": "Loopover",
    "-s 5 5 --target-par 4": "a small board that takes four moves",
  },
  readingSettings: ["rule"],
  positionKey: "board",
  positionOf: (state: string, { board }) =>
    board.map(({ length }, row) => state.slice(row * length, (row + 1) * length)),
  withSeed,
  loadFormats: core.loadFormats!,
  draw: (game) => drawGrid(game.board, game.setup.goal),
};

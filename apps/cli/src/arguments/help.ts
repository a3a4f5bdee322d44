import type { PuzzleSolver } from "@puzzles/kit/session";
import { wrap } from "../terminal/text.js";

export type Example = readonly [args: string, meaning: string];

export const FIRST_EXAMPLES: readonly Example[] = [
  ["", "open the menu in the browser"],
  ["colorfill -g false", "play Color Fill in the terminal"],
  ["cogito --level 8", "play Cogito's level 8 in the browser"],
  ["colorfill solve boards.txt", "find and prove the shortest solutions"],
  ["colorfill solve --help", "the options of a command"],
];

export function examples(command: string, rows: readonly Example[]): string {
  const width = Math.max(...rows.map(([args]) => args.length));
  return `\nExamples:\n${rows.map(([args, meaning]) => `  ${command} ${args.padEnd(width)}  ${meaning}`.trimEnd()).join("\n")}`;
}

/** Lists a solver's methods and heuristics. */
export function solverNames({ methods, heuristics }: PuzzleSolver): string {
  const rows = Object.entries(heuristics).map(
    ([name, { description }]) => `  ${name.padEnd(17)}${wrap(description, 60).join(`\n${" ".repeat(19)}`)}`,
  );
  return `\nMethods:\n  ${wrap(methods.join(", "), 76).join("\n  ")}\n\nHeuristics:\n${rows.join("\n")}`;
}

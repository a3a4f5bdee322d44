import type { AnyGame, Solver } from "../games/puzzle.js";
import { wrap } from "../terminal/text.js";

type Example = readonly [command: string, meaning: string];

const EXAMPLES: Readonly<Record<string, readonly Example[]>> = {
  puzzles: [
    ["", "open the menu in the browser"],
    ["colorfill -g false", "play Color Fill in the terminal"],
    ["cogito --level 8", "play Cogito's level 8 in the browser"],
    ["colorfill solve boards.txt", "find and prove the shortest solutions"],
    ["colorfill solve --help", "the options of a command"],
  ],
  colorfill: [
    ["colorfill -s 12 12 -j 3", "play 12 by 12 with three jokers"],
    ["colorfill -g false --colors 6", "play with six colours in the terminal"],
    ["colorfill --search_method astar", "deal a board, and solve it with A*"],
    ["colorfill --resume game.json", "go on with a saved game"],
  ],
  "colorfill solve": [
    ["colorfill solve board.csv --steps", "show the solution move by move"],
    ["colorfill solve --modes both board.txt", "allow Knight Mode"],
    ["colorfill solve --jobs 4 --json set.txt", "solve a batch in four threads"],
  ],
  "colorfill replay": [["colorfill replay game.json --steps", "look through a saved game"]],
  "colorfill new": [
    ["colorfill new --count 100 --seed 7", "deal 100 boards"],
    ["colorfill new -s 12 12 --format tatham", "deal for Tatham's Flood"],
  ],
  cogito: [
    ["cogito --level 8", "play level 8"],
    ["cogito -g false", "play, or watch an algorithm, in the terminal"],
    ["cogito --search_method auto -g true", "watch the solver in the browser"],
  ],
  "cogito solve": [
    ["cogito solve --rule 4 board.txt", "bring the pieces to the centre"],
    ["cogito solve --effort optimal game.json", "prove the solution shortest"],
  ],
  "cogito replay": [["cogito replay game.json --steps", "look through a saved game"]],
  "cogito new": [["cogito new --level 30 --count 5", "deal level 30 five times"]],
};

export function examples(command: string): string {
  const rows = EXAMPLES[command]!;
  const width = Math.max(...rows.map(([args]) => args.length));
  return `\nExamples:\n${rows.map(([args, meaning]) => `  puzzles ${args.padEnd(width)}  ${meaning}`).join("\n")}`;
}

/** Lists a solver's methods and heuristics. */
export function solverNames({ methods, heuristics }: Solver<AnyGame>): string {
  const rows = Object.entries(heuristics).map(
    ([name, { description }]) => `  ${name.padEnd(17)}${wrap(description, 60).join(`\n${" ".repeat(19)}`)}`,
  );
  return `\nMethods:\n  ${wrap(methods.join(", "), 76).join("\n  ")}\n\nHeuristics:\n${rows.join("\n")}`;
}

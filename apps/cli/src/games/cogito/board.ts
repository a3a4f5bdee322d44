import { type Game, type Move, ruleTable } from "@puzzles/cogito-core";
import { sideBySide } from "../../terminal/layout.js";
import { style } from "../../terminal/style.js";
import { drawGrid } from "./puzzle.js";

const POINTERS: Readonly<Record<string, string>> = { R: ">", L: "<", D: "v", U: "^" };

/** The board with the rule's arrows on its borders, and the objective beside it. */
export function drawBoard({ board, setup }: Game, isLit: (arrow: Move) => boolean = () => false): string[] {
  const table = ruleTable(setup.rule, [board.length, board[0]!.length]);
  const arrow = (way: string, line: number): string => {
    if (table[way + line] === undefined) return " ";
    return isLit(way + line) ? style.inverse(style.bold(POINTERS[way]!)) : style.cyan(POINTERS[way]!);
  };
  const digits = String(board.length).length;
  const columns = Array.from(board[0]!, (_, at) => at + 1);
  const border = (mark: (line: number) => string): string =>
    `${" ".repeat(digits + 3)}${columns.map(mark).join(" ")}`;
  // A column has no room for two digits, so the tens stand above the units.
  const tens = columns.length > 9 ? [border((line) => (line > 9 ? style.dim("1") : " "))] : [];
  const framed = [
    ...tens,
    border((line) => style.dim(String(line % 10))),
    border((line) => arrow("D", line)),
    ...drawGrid(board, setup.goal).map(
      (row, at) =>
        `${style.dim(String(at + 1).padStart(digits))} ${arrow("R", at + 1)} ${row}${arrow("L", at + 1)}`,
    ),
    border((line) => arrow("U", line)),
  ];
  const objective = [...tens.map(() => ""), "", "Objective", ...drawGrid(setup.goal, setup.goal)];
  return sideBySide(framed, objective, 5);
}

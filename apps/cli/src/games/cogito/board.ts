import { type Game, type Move, ruleTable } from "@puzzles/cogito-core";
import type { Style } from "../../terminal/style.js";
import { sideBySide } from "../../terminal/text.js";

const LINES: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const POINTERS: Readonly<Record<string, string>> = { R: ">", L: "<", D: "v", U: "^" };

export function drawGrid(rows: readonly string[], style: Style): string[] {
  const pieces = [...new Set(rows.join("").replaceAll(".", ""))].sort().join("");
  const drawCell = (cell: string): string =>
    cell === "." ? `${style.dim(".")} ` : style.tile(`${cell} `, cell, pieces);
  return rows.map((row) => [...row].map(drawCell).join(""));
}

/** The board with the rule's arrows on its borders, and the objective beside it. */
export function drawTable(
  { board, setup }: Game,
  style: Style,
  isLit: (arrow: Move) => boolean = () => false,
): string[] {
  const table = ruleTable(setup.rule);
  const arrow = (way: string, line: number): string => {
    if (table[way + line] === undefined) return " ";
    return isLit(way + line) ? style.inverse(style.bold(POINTERS[way]!)) : style.cyan(POINTERS[way]!);
  };
  const border = (mark: (line: number) => string): string => `    ${LINES.map(mark).join(" ")}`;
  const framed = [
    border((line) => style.dim(String(line))),
    border((line) => arrow("D", line)),
    ...drawGrid(board, style).map(
      (row, at) => `${style.dim(String(at + 1))} ${arrow("R", at + 1)} ${row}${arrow("L", at + 1)}`,
    ),
    border((line) => arrow("U", line)),
  ];
  return sideBySide(framed, ["", "Objective", ...drawGrid(setup.goal, style)], 5);
}

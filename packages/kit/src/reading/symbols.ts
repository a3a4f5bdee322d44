import { quote } from "../quote.js";
import { assignLetters, colorName } from "./color-names.js";
import { fault } from "./faults.js";
import type { TextItem } from "./types.js";

const DIGITS: string = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** The whole number that a cell spells, also as NumPy and spreadsheets write it: 4., 4.0, 4.0e+00. */
export function wholeNumber(cell: string): number | undefined {
  const value = /^\d{1,9}(?:\.\d*)?(?:e\+\d+)?$/i.test(cell) ? Number(cell) : Number.NaN;
  return Number.isInteger(value) ? value : undefined;
}

/** What a cell stands for: an upper-case letter, a digit or a colour's name. Undefined if none of those. */
export function meaning(cell: string): string | undefined {
  if (cell.length === 1 && cell < "\x7f") {
    const upper = cell.toUpperCase();
    return DIGITS.includes(upper) ? upper : undefined;
  }
  const number = wholeNumber(cell);
  return number === undefined ? colorName(cell) : DIGITS[number];
}

/** Whether a line is a clean row: nothing but letters, digits, numbers to 35, colour names or emoji. */
export function hasOnlyCells(item: TextItem): boolean {
  return item.isPacked || item.cells.every((cell) => meaning(cell) !== undefined);
}

function badCell(cell: string, column: number, line: number, expected: string): Error {
  const params = { cell: cell.slice(0, 40), column };
  if (cell === "")
    return fault(line, "empty-cell", params, `cell ${column} of this row is empty; it must be ${expected}`);
  if (wholeNumber(cell) !== undefined) {
    return fault(
      line,
      "cell-number-too-high",
      params,
      `cell ${column} is ${cell}, but numbers stop at 35, for a limit of 36 kinds`,
    );
  }
  return fault(
    line,
    "unknown-cell",
    params,
    `cell ${column} of this row is ${quote(cell)}, which is not ${expected}`,
  );
}

/** The cells that a game has beyond letters and digits, and its words for a valid cell. */
export interface Vocabulary {
  readonly expected: string;
  readonly extras?: ReadonlyMap<string, string>;
}

/** Throws at the first cell of a row that means nothing. */
export function checkCells({ cells, line }: TextItem, { expected, extras }: Vocabulary): void {
  const at = cells.findIndex((cell) => meaning(cell) === undefined && !extras?.has(cell));
  if (at >= 0) throw badCell(cells[at]!, at + 1, line, expected);
}

/** Writes rows with one character a cell. Cells that differ stay different. */
export function spell(rows: readonly TextItem[], vocabulary: Vocabulary): string[] {
  if (!vocabulary.extras && rows.every((row) => row.isPacked))
    return rows.map((row) => row.text.toUpperCase());
  const firstLines = new Map<string, number>();
  for (const row of rows) {
    checkCells(row, vocabulary);
    for (const cell of row.cells) if (!firstLines.has(cell)) firstLines.set(cell, row.line);
  }
  const symbols = symbolTable(firstLines, vocabulary);
  return rows.map((row) => row.cells.map((cell) => symbols.get(cell)).join(""));
}

function symbolTable(firstLines: ReadonlyMap<string, number>, { extras }: Vocabulary): Map<string, string> {
  const cells = [...firstLines.keys()];
  const names = cells.flatMap((cell) => colorName(cell) ?? []);
  const letters = assignLetters(names);
  const hasLetters = cells.some((cell) => /^[a-z]$/i.test(cell));
  const symbols = new Map<string, string>();
  for (const [cell, line] of firstLines) {
    const name = colorName(cell);
    const symbol = extras?.get(cell) ?? (name === undefined ? meaning(cell) : letters.get(name));
    if (symbol === undefined)
      throw fault(line, "too-many-names", {}, "this board has more colours than the limit of 36");
    // 12 among letters is more likely two cells run together than a way to write C.
    const strayNumber =
      cell.length > 1 && wholeNumber(cell) !== undefined && (hasLetters || names.length > 0);
    const rivals = new Set(
      names.filter((each) => each[0]!.toUpperCase() === symbol || letters.get(each) === symbol),
    );
    const isUnclear =
      name === undefined &&
      (rivals.size > 1 || [...rivals].some((each) => each[0]!.toUpperCase() !== symbol));
    if (strayNumber || isUnclear) {
      const message = `${quote(cell)} is unclear among this board's other cells; write them all as letters, as numbers or as names`;
      throw fault(line, "mixed-cells", { cell }, message);
    }
    symbols.set(cell, symbol);
  }
  return symbols;
}

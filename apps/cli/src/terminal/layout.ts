import { stripVTControlCharacters } from "node:util";
import wrapAnsi from "wrap-ansi";

export const screenRows = (): number => process.stdout.rows || 24;
export const screenColumns = (): number => process.stdout.columns || 80;

/** The columns that a line takes on screen, without its colour codes. */
const widthOf = (line: string): number => stripVTControlCharacters(line).length;

/** Sets two blocks of lines next to each other. */
export function sideBySide(left: readonly string[], right: readonly string[], gap = 3): string[] {
  const width = Math.max(...left.map(widthOf)) + gap;
  return Array.from({ length: Math.max(left.length, right.length) }, (_, at) => {
    const start = left[at] ?? "";
    return right[at] ? start + " ".repeat(width - widthOf(start)) + right[at] : start;
  });
}

/** Breaks text into lines of at most `width` columns, where its words allow. */
export const wrap = (text: string, width: number): string[] => wrapAnsi(text, width).split("\n");

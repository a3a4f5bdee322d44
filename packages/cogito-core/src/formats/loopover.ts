// A board whose pieces are an unbroken run, each once, is a Loopover: its objective is that run in order.

import { listItem, numeral, type TextItem, textItem } from "@puzzles/kit/reading";
import { MIN_SIDE } from "../size.js";

const LETTERS: string = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const DIGITS: string = "0123456789";

/** The orders in which people name pieces with one character each. */
const ALPHABETS: readonly string[] = [
  `${LETTERS}${DIGITS.slice(1)}#`,
  LETTERS + DIGITS,
  LETTERS + LETTERS.toLowerCase(),
  DIGITS + LETTERS,
  DIGITS.slice(1) + LETTERS,
];

/** A game ID of Simon Tatham's Sixteen, perhaps after a label or in a link: the width, the height and the cells. */
const GAME_ID: RegExp = /(?:^|[\s#"])(\d\d?)[x×](\d\d?)(?:m\d+)?: ?(\d+(?:, ?\d+)+)[",;\s]*$/i;

/** Each cell's place in the run that the cells make, or undefined if they make none, or two that differ. */
export function placesInRun(cells: readonly string[]): number[] | undefined {
  if (cells.length < MIN_SIDE ** 2 || new Set(cells).size < cells.length) return undefined;
  const numbers = cells.map((cell) => Number(numeral(cell)));
  const capitals = cells.map((cell) => cell.toUpperCase());
  const symbols = new Set(capitals).size === cells.length ? capitals : cells;
  const [run, ...others] = [
    numbers,
    numbers.map((number) => number - 1),
    ...ALPHABETS.map((alphabet) => symbols.map((symbol) => [...alphabet].indexOf(symbol))),
  ].filter(
    (places) =>
      places.every((place) => place >= 0 && place < cells.length) && new Set(places).size === cells.length,
  );
  return others.every((other) => String(other) === String(run)) ? run : undefined;
}

/** Whether rows are a whole Loopover. */
export function isRun(rows: readonly TextItem[]): boolean {
  const width = rows[0]?.cells.length ?? 0;
  const isGrid =
    Math.min(rows.length, width) >= MIN_SIDE && rows.every(({ cells }) => cells.length === width);
  return isGrid && placesInRun(rows.flatMap(({ cells }) => cells)) !== undefined;
}

/** Cuts cells that all stand on one line into rows. */
export function cutIntoRows(cells: readonly string[], width: number, line: number): TextItem[] {
  return Array.from({ length: Math.ceil(cells.length / width) }, (_, row) =>
    listItem(cells.slice(row * width, (row + 1) * width), line),
  );
}

/** The rows of a game ID of Sixteen. A row that the ID lacks is empty, and so is reported. */
export function rowsOfGameId({ text, line }: TextItem): TextItem[] | undefined {
  const [, width, height, cells] = GAME_ID.exec(text.replace(/%3A|%2C/gi, decodeURIComponent)) ?? [];
  if (cells === undefined || Number(width) === 0) return undefined;
  const rows = cutIntoRows(cells.split(/, ?/), Number(width), line);
  if (rows.length > Number(height)) return [listItem(cells.split(/, ?/), line)];
  return Array.from({ length: Number(height) }, (_, at) => rows[at] ?? listItem([], line));
}

/** The rows of a whole Loopover on one line: parted by slashes or spaces, or else a square. */
export function rowsOfRun({ text, fields, cells, line }: TextItem): TextItem[] | undefined {
  const rowsOf = (parts: readonly string[]): TextItem[] => parts.map((part) => textItem(part, line));
  const side = Math.sqrt(cells.length);
  return [
    Number.isInteger(side) ? cutIntoRows(cells, side, line) : [],
    rowsOf(text.split(/[/;]/)),
    fields.some((field) => /\p{L}/u.test(field)) ? rowsOf(fields) : [],
  ].find(isRun);
}

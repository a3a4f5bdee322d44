import { quote } from "../quote.js";
import { fault } from "./entries.js";
import type { TextItem } from "./input.js";

const DIGITS: string = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
/** A hole, or one of the Greek and Cyrillic letters that a board may use. */
const OTHER_CELL: RegExp = /^[.ΓΔΘΛΞΠΣΦΨΩБДЖЗИЛЦЧШЩЪЫЭЮЯЄЂЉ]$/i;
export const HEX_COLOR: RegExp = /^(?:#|0x)(?:[\da-f]{3,4}){1,2}$/i;

/** The known names of colours, the commonest first. */
const NAMES: readonly string[] = `yellow blue green red orange purple white cyan magenta black brown gray pink
  amber apricot aqua aquamarine azure beige bronze burgundy charcoal chartreuse cherry chocolate cobalt copper
  coral cream crimson ebony emerald fuchsia gold indigo ivory jade khaki lavender lemon lilac lime maroon mauve
  mint mustard navy ochre olive orchid peach periwinkle plum rose ruby rust salmon sand sapphire scarlet sienna
  silver sky slate tan teal thistle tomato turquoise vermilion violet wheat`.split(/\s+/);
const KNOWN: ReadonlySet<string> = new Set(NAMES);
/** The letter that a name takes when a commoner one on the same board has its first letter. */
const SPARE_LETTERS: Readonly<Record<string, string>> = { black: "K", brown: "N", gray: "A", pink: "I" };
const SHADE: RegExp = /^(?:light|dark|pale|deep|bright|hot|sky|navy|lime|royal|forest|sea)/;

const EMOJI: ReadonlyMap<string, string> = new Map(
  Object.entries({
    red: "🟥🔴❤",
    orange: "🟧🟠🧡",
    yellow: "🟨🟡💛",
    green: "🟩🟢💚",
    blue: "🟦🔵💙",
    purple: "🟪🟣💜",
    brown: "🟫🟤🤎",
    black: "⬛⚫🖤◼◾",
    white: "⬜⚪🤍◻◽",
  }).flatMap(([name, emoji]) => Array.from(emoji, (one): [string, string] => [one, name])),
);

/** The one spelling of a colour's name or emoji, or undefined if `text` is neither. */
export function colorName(text: string): string | undefined {
  if (text.length < 3 || text.length > 24) return EMOJI.get(text);
  const name = text.toLowerCase().replace(/[ _-]/, "").replace("grey", "gray");
  return KNOWN.has(name) || KNOWN.has(name.replace(SHADE, "")) ? name : undefined;
}

const initialOf = (name: string): string => name[0]!.toUpperCase();

/** Gives each name its first letter, or another if that is taken. The commonest names choose first. */
export function assignLetters(names: Iterable<string>): Map<string, string | undefined> {
  const rank = (name: string): number => (KNOWN.has(name) ? NAMES.indexOf(name) : NAMES.length);
  const sorted = [...new Set(names)].sort().sort((a, b) => rank(a) - rank(b));
  const letters = new Map<string, string | undefined>();
  const take = (name: string, choices: string): void => {
    const taken = new Set(letters.values());
    const free = [...choices.toUpperCase()].find((letter) => !taken.has(letter));
    letters.set(name, free);
  };
  for (const name of sorted) take(name, initialOf(name));
  for (const name of sorted.filter((each) => letters.get(each) === undefined)) {
    take(name, `${SPARE_LETTERS[name] ?? ""}${name}abcdefghijklmnopqrstuvwxyz1234567890`);
  }
  return letters;
}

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

/** The digits of a whole number of any size, without leading zeros. */
export function numeral(cell: string): string | undefined {
  return wholeNumber(cell)?.toString() ?? /^0*(\d{10,40})(?:\.0*)?$/.exec(cell)?.[1];
}

/** Whether a line is a clean row: nothing but symbols, holes, numbers, colour names or emoji. */
export function hasOnlyCells(item: TextItem): boolean {
  return item.isPacked || item.cells.every((cell) => isKnown(cell) || OTHER_CELL.test(cell));
}

const isKnown = (cell: string): boolean => (meaning(cell) ?? numeral(cell)) !== undefined;

function badCell(cell: string, column: number, line: number, expected: string): Error {
  const params = { cell: cell.slice(0, 40), column };
  if (cell === "")
    return fault(line, "empty-cell", params, `cell ${column} of this row is empty; it must be ${expected}`);
  if (HEX_COLOR.test(cell) || /^[\da-f]{6}$/i.test(cell)) {
    const message = `cell ${column} is ${cell}, but hex colours are not read; give each a letter, a number or a name`;
    return fault(line, "hex-color", params, message);
  }
  const message = `cell ${column} of this row is ${quote(cell)}, which is not ${expected}`;
  return fault(line, "unknown-cell", params, message);
}

/** The cells that a game has beyond letters and digits, and its words for a valid cell. */
export interface Vocabulary {
  readonly expected: string;
  readonly extras: ReadonlyMap<string, string>;
  /** The symbols that numbers past 35 may take, in order. */
  readonly spares: string;
}

/** Throws at the first cell of a row that means nothing. */
export function checkCells({ cells, line }: TextItem, { expected, extras }: Vocabulary): void {
  const at = cells.findIndex((cell) => !isKnown(cell) && !extras.has(cell));
  if (at >= 0) throw badCell(cells[at]!, at + 1, line, expected);
}

/** Gives the numbers past 35, from the least, the spare symbols that no other cell has. */
function assignSpares(cells: readonly string[], spares: string): Map<string, string | undefined> {
  const taken = new Set(cells.map((cell) => meaning(cell) ?? cell.toUpperCase()));
  const free = [...spares].filter((symbol) => !taken.has(symbol));
  const large = new Set(cells.flatMap((cell) => (meaning(cell) === undefined && numeral(cell)) || []));
  const sorted = [...large].sort().sort((a, b) => a.length - b.length);
  return new Map(sorted.map((number, at) => [number, free[at]]));
}

/** Writes rows with one character a cell. Cells that differ stay different. */
export function mapSymbols(rows: readonly TextItem[], vocabulary: Vocabulary): string[] {
  const { extras, spares } = vocabulary;
  if (!extras.has("0") && rows.every((row) => row.isPacked)) return rows.map((row) => row.text.toUpperCase());
  const firstLines = new Map<string, number>();
  for (const row of rows) {
    if (row.cells.every((cell) => firstLines.has(cell))) continue;
    checkCells(row, vocabulary);
    for (const cell of row.cells) if (!firstLines.has(cell)) firstLines.set(cell, row.line);
  }
  const cells = [...firstLines.keys()];
  const letters = assignLetters(cells.flatMap((cell) => colorName(cell) ?? []));
  const numbers = assignSpares(cells, spares);
  const hasLetters = letters.size > 0 || cells.some((cell) => /^[a-z]$/i.test(cell));
  // Beside blue and black, neither B nor K is clearly one of them.
  const contested = [...letters].flatMap(([name, letter]) =>
    letter === initialOf(name) ? [] : [letter, initialOf(name)],
  );
  const symbols = new Map<string, string>();
  for (const [cell, line] of firstLines) {
    const name = colorName(cell);
    const symbol =
      extras.get(cell) ?? (name ? letters.get(name) : (meaning(cell) ?? numbers.get(numeral(cell)!)));
    if (symbol === undefined) {
      const [code, limit] = name ? ["too-many-names", DIGITS.length] : ["too-many-numbers", spares.length];
      throw fault(line, code, { limit }, `this board has more kinds of cell than the limit of ${limit}`);
    }
    // 12 among letters is more likely two cells run together than a way to write C.
    const isStrayNumber = hasLetters && cell.length > 1 && !extras.has(cell) && numeral(cell) !== undefined;
    if (isStrayNumber || (!name && contested.includes(symbol))) {
      const message = `${quote(cell)} is unclear among this board's other cells; write them all as letters, as numbers or as names`;
      throw fault(line, "mixed-cells", { cell }, message);
    }
    symbols.set(cell, symbol);
  }
  return rows.map((row) => row.cells.map((cell) => symbols.get(cell)).join(""));
}

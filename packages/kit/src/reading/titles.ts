import { quote } from "../quote.js";
import { colorName } from "./color-names.js";
import { fault } from "./faults.js";
import { namedColumns } from "./labels.js";
import { HEX_COLOR, hasOnlyCells, meaning } from "./symbols.js";
import type { TextItem } from "./types.js";

/** What is known of the board that a doubtful line stands beside. */
export interface Surroundings {
  /** The usual number of cells in a row; 0 if the line has no row next to it. */
  readonly width: number;
  readonly alphabet: ReadonlySet<string>;
  /** The board repeats a few symbols many times, so a stranger among them stands out. */
  readonly repetitive: boolean;
}

const HEADING: RegExp =
  /^\W*(?:(?:my|the|a|next|another|first|second|third|fourth|last) )?(?:board|puzzle|game|level|grid|map|test|case|example|sample|input|round|stage|day|problem|instance|sheet|table|title|position|seed|easy|medium|hard)s?(?![a-z])/i;
const CLOSING: RegExp = /^(?:(?:the)?end(?:of[a-z]+)?|gameover|eof|done|stop|quit|exit|finish(?:ed)?)\.?$/i;
/** Words that are made of cells only as a row with holes is: "notes.txt", "v1.2". */
const PHRASE: RegExp = /^(?=.*\W).{0,30}[aeiuа-я]|^v\d+\.|\.(?:TXT|CSV)$/;
const DATE: RegExp = /^(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4})(?:[ T]\d\d:\d\d\S*)?$/;
/** What is left of a record or a list that has lost its beginning. */
const STRAY_BRACKET: RegExp = /^[^{]*\}|^[^[]*\]|\[\[|"board"/;
/** Dates, times and sizes, whose digits say nothing of a row. */
const FIGURES: RegExp = /\b(?:\d{1,4}[-/.:]\d\d?[-/.:]\d{1,4}|\d\d?:\d\d|\d{1,3}[x×]\d{1,3}|(?<= )20\d\d)\b/g;
/** The start of "Colours: Y B G R", but not of "Row: Y B G R". */
const LABEL: RegExp = /^(?!row|line)\p{L}{3}[\p{L} ]{0,30}[:=]/iu;
/** Enough to meet each of 36 symbols. */
const SAMPLED_CELLS: number = 400;
const MAX_TITLE: number = 2000;
const USUAL_INITIALS: string = "YBGROP";

/** Whether a line opens like a board's heading: "Board 2", "puzzle3", "Next level". */
export function isHeading(text: string): boolean {
  return HEADING.test(text);
}

const isCapitalized = (word: string): boolean => /^[A-Z][a-z]{2,}\d*\.*$/.test(word);

/** Whether a line is a single word that could be a title as well as a row without separators. */
export function isWordLike({ fields: [word = "", other] }: TextItem): boolean {
  const patterns = [HEADING, CLOSING, DATE, PHRASE];
  return other === undefined && (isCapitalized(word) || patterns.some((pattern) => pattern.test(word)));
}

/** The commonest number of cells among rows; on a tie, the one that comes first. */
export function usualWidth(rows: readonly TextItem[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of rows) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  return [...counts].reduce((best, each) => (each[1] > best[1] ? each : best), [0, 0])[0];
}

/** What the rows of a board have in common, to tell a title from one more row. */
export function surroundingsOf(rows: readonly TextItem[], width: number = usualWidth(rows)): Surroundings {
  const seen = new Set<string>();
  let count = 0;
  for (const { cells } of rows) {
    for (const cell of cells) seen.add(cell);
    count += cells.length;
    if (count >= SAMPLED_CELLS) break;
  }
  const alphabet = new Set([...seen].map((cell) => meaning(cell) ?? cell));
  return { width, alphabet, repetitive: alphabet.size >= 2 && count >= 3 * alphabet.size };
}

function strangers(word: string, { alphabet }: Surroundings): string[] {
  return [...new Set(word.toUpperCase())].filter((letter) => /\p{L}/u.test(letter) && !alphabet.has(letter));
}

function isTitleWord(item: TextItem, around: Surroundings): boolean {
  const word = item.fields[0]!.replaceAll(".", "");
  const fits = item.cells.length === around.width;
  if (colorName(word) !== undefined && belongs(word, around)) return false;
  if (CLOSING.test(word) && strangers(word, around).length > 1) return true;
  if (isHeading(word)) return !fits || isCapitalized(word) || strangers(word, around).length > 1;
  if (!/^[a-z]+\d*$/i.test(word) || item.cells.every((cell) => around.alphabet.has(cell))) return false;
  const foreign = strangers(word, around).filter((letter) => !USUAL_INITIALS.includes(letter)).length;
  if (isCapitalized(word)) {
    if (!fits) return foreign >= 2 || around.alphabet.size > 10 || (foreign === 1 && around.width === 0);
    if (foreign < 2) return false;
    if (around.repetitive) return true;
  } else {
    const isForeign = foreign >= 3 || (foreign === 2 && strangers(word, around).length >= 4);
    if (!around.repetitive || !isForeign || !/[aeiouy]/i.test(word)) return false;
    if (!fits) return true;
  }
  const message = `${quote(word)} may be a title or a row; start a title with "# ", or give --format grid to read it as a row`;
  throw fault(item.line, "title-or-row", { word }, message);
}

function isProseWord(word: string, around: Surroundings): boolean {
  if (!/\p{L}/u.test(word) || colorName(word) !== undefined) return false;
  if (word.length < 2) return !/[a-z]/i.test(word);
  const foreign = [...word].filter((letter) => strangers(letter, around).length > 0).length;
  const standsOut =
    around.alphabet.size > (foreign > 0 ? 6 : 10) && /^[A-Z]?[a-z]+$/.test(word) && /[aeiouy]/i.test(word);
  return (
    foreign >= 2 ||
    foreign * 2 >= word.length ||
    standsOut ||
    (foreign > 0 && isCapitalized(word)) ||
    isHeading(word)
  );
}

const kindOf = (symbol: string): string =>
  symbol.length > 1 ? "name" : /\d/.test(symbol) ? "digit" : "letter";

/** Whether a cell is one of the board's symbols, or of their kind. "A" and "I" are more likely words. */
function belongs(cell: string, { alphabet }: Surroundings): boolean {
  const symbol = meaning(cell);
  if (alphabet.has(symbol ?? cell)) return true;
  if (symbol === undefined || symbol === "A" || symbol === "I") return false;
  return [...alphabet].some((own) => meaning(own) !== undefined && kindOf(own) === kindOf(symbol));
}

/** Whether a line with something other than cells in it is mostly words, or mostly a row. */
function isProse({ text, fields }: TextItem, around: Surroundings): boolean {
  const { alphabet, width } = around;
  const isOwn = (cell = ""): boolean => belongs(cell, around);
  const spare = fields.slice(0, MAX_TITLE).filter(isOwn).length * 2 - fields.length;
  if (fields.length > 2 && spare > 0 && !LABEL.test(text)) return false;
  const words =
    text
      .slice(0, MAX_TITLE)
      .replace(FIGURES, " ")
      .match(/[\p{L}\p{N}]+|\p{So}|[.#]{2,}/gu) ?? [];
  const prose = new Set(words.filter((word) => isProseWord(word, around)));
  const cellsIn = (word: string): number =>
    isOwn(word)
      ? 1
      : prose.has(word)
        ? 0
        : [...word].filter((cell) => alphabet.has(meaning(cell) ?? cell)).length;
  const cells = words.reduce((sum, word) => sum + cellsIn(word), 0);
  const holdsRow = width > 2 && words.some((word) => cellsIn(word) >= width);
  if (isHeading(text)) return width < 3 || cells !== width || (/\d/.test(text) && !text.includes(":"));
  if (prose.size === 0) return false;
  if (LABEL.test(text) && prose.has(words[0]!)) return true;
  const hasRowShape = fields.length === width && prose.size * 2 <= width;
  if (holdsRow || (hasRowShape && spare === 0) || (isOwn(fields[0]) && (isOwn(fields[1]) || hasRowShape)))
    return false;
  return cells <= prose.size * 1.5 || cells * 2 < width || words.some(isHeading);
}

/**
 * Whether a line beside a board is a title, and not one of its rows. A row that is short or damaged
 * is still a row. Throws where the line could be either.
 */
export function isTitle(item: TextItem, around: Surroundings): boolean {
  const { text, fields, cells } = item;
  const [fits, isWord] = [cells.length === around.width, fields.length === 1];
  if (DATE.test(text)) return !(fits && hasOnlyCells(item) && /\d/.test([...around.alphabet].join("")));
  if (STRAY_BRACKET.test(text) || fields.every((field) => HEX_COLOR.test(field))) return false;
  // Over rows that have labels too, these are left for `withoutLabels`.
  if (namedColumns(item)?.length === around.width - 1) return false;
  if (isWord && PHRASE.test(fields[0]!) && (!fits || /\d|^\p{Lu}[а-я]+$/u.test(text)))
    return around.width === 0 || isProse(item, around);
  return hasOnlyCells(item) ? isWord && isTitleWord(item, around) : isProse(item, around);
}

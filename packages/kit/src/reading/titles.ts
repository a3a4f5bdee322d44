import { quote } from "../quote.js";
import { fault, UNDECODED } from "./entries.js";
import { textItem } from "./fields.js";
import type { TextItem } from "./input.js";
import { namedColumns } from "./labels.js";
import { colorName, HEX_COLOR, hasOnlyCells, meaning } from "./symbols.js";

/** What is known of the board that a doubtful line stands beside. */
export interface RowContext {
  /** The usual number of cells in a row; 0 if the line has no row next to it. */
  readonly width: number;
  readonly alphabet: ReadonlySet<string>;
  /** The board repeats a few symbols many times, so an unknown one among them stands out. */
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
/** Only this many characters of a line are looked at. */
const MAX_TITLE: number = 2000;
/** A board is repetitive if it has this many cells for each of its symbols. */
const REPEATS: number = 3;
/** One unknown letter may be a rare colour or a slip. This many suggest a word. */
const WORD_LETTERS: number = 2;
/** Without a capital to mark it, a word needs this many unknown letters that no usual colour starts with… */
const PLAIN_WORD_LETTERS: number = 3;
/** …or one fewer, among this many unknown letters of any kind. */
const PLAIN_WORD_UNKNOWNS: number = 4;
/** A board with more symbols than this can spell most of a word, so the word's shape counts too. */
const MEDIUM_ALPHABET: number = 6;
/** A board with more symbols than this can spell whole words, so only the word's shape counts. */
const LARGE_ALPHABET: number = 10;
/** A narrower row is matched by chance too often to prove anything. */
const TELLING_WIDTH: number = 3;
/** A title may hold this many cells of the board for each of its words, as "Round 2 of 10" does. */
const CELLS_PER_WORD: number = 1.5;
/** Stands for an undecoded byte where that may be a letter. No board has it. */
const FOREIGN_LETTER: string = "ÿ";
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
export function rowContextOf(rows: readonly TextItem[], width: number = usualWidth(rows)): RowContext {
  const seen = new Set<string>();
  let count = 0;
  for (const { cells } of rows) {
    for (const cell of cells) seen.add(cell);
    count += cells.length;
    if (count >= SAMPLED_CELLS) break;
  }
  const alphabet = new Set([...seen].map((cell) => meaning(cell) ?? cell));
  return { width, alphabet, repetitive: alphabet.size >= 2 && count >= REPEATS * alphabet.size };
}

function unknownLetters(word: string, { alphabet }: RowContext): string[] {
  return [...new Set(word.toUpperCase())].filter((letter) => /\p{L}/u.test(letter) && !alphabet.has(letter));
}

function isTitleWord(item: TextItem, around: RowContext): boolean {
  const word = item.fields[0]!.replaceAll(".", "");
  const fits = item.cells.length === around.width;
  if (colorName(word) !== undefined && belongs(word, around)) return false;
  const unknown = (): string[] => unknownLetters(word, around);
  if (CLOSING.test(word) && unknown().length >= WORD_LETTERS) return true;
  if (isHeading(word)) return !fits || isCapitalized(word) || unknown().length >= WORD_LETTERS;
  if (!/^[a-z]+\d*$/i.test(word) || item.cells.every((cell) => around.alphabet.has(cell))) return false;
  const foreign = unknown().filter((letter) => !USUAL_INITIALS.includes(letter)).length;
  if (isCapitalized(word)) {
    const isLoneWord = foreign > 0 && around.width === 0;
    if (!fits) return foreign >= WORD_LETTERS || isLoneWord || around.alphabet.size > LARGE_ALPHABET;
    if (foreign < WORD_LETTERS) return false;
    if (around.repetitive) return true;
  } else {
    const isForeign = foreign >= PLAIN_WORD_LETTERS - Number(unknown().length >= PLAIN_WORD_UNKNOWNS);
    if (!around.repetitive || !isForeign || !/[aeiouy]/i.test(word)) return false;
    if (!fits) return true;
  }
  const message = `${quote(word)} may be a title or a row; start a title with "# ", or give --format grid to read it as a row`;
  throw fault(item.line, "title-or-row", { word }, message);
}

function isProseWord(word: string, around: RowContext): boolean {
  if (!/\p{L}/u.test(word) || colorName(word) !== undefined) return false;
  if (word.length < 2) return !/[a-z]/i.test(word);
  const foreign = [...word].filter((letter) => unknownLetters(letter, around).length > 0).length;
  if (foreign >= WORD_LETTERS || foreign * 2 >= word.length || isHeading(word)) return true;
  if (foreign > 0 && isCapitalized(word)) return true;
  const hasWordShape = /^[A-Z]?[a-z]+$/.test(word) && /[aeiouy]/i.test(word);
  return hasWordShape && around.alphabet.size > (foreign > 0 ? MEDIUM_ALPHABET : LARGE_ALPHABET);
}

const kindOf = (symbol: string): string =>
  symbol.length > 1 ? "name" : /\d/.test(symbol) ? "digit" : "letter";

/** Whether a cell is one of the board's symbols, or of their kind. "A" and "I" are more likely words. */
function belongs(cell: string, { alphabet }: RowContext): boolean {
  const symbol = meaning(cell);
  if (alphabet.has(symbol ?? cell)) return true;
  if (symbol === undefined || symbol === "A" || symbol === "I") return false;
  return [...alphabet].some((own) => meaning(own) !== undefined && kindOf(own) === kindOf(symbol));
}

/** Whether a line with something other than cells in it is mostly words, or mostly a row. */
function isProse({ text, fields }: TextItem, around: RowContext): boolean {
  const { alphabet, width } = around;
  const isOwn = (cell = ""): boolean => belongs(cell, around);
  // Above 0 if most fields are cells, and 0 if half are.
  const majority = fields.slice(0, MAX_TITLE).filter(isOwn).length * 2 - fields.length;
  if (fields.length >= TELLING_WIDTH && majority > 0 && !LABEL.test(text)) return false;
  const words =
    text
      .slice(0, MAX_TITLE)
      .replace(FIGURES, " ")
      .match(/[\p{L}\p{N}]+|\p{So}|[.#]{2,}/gu) ?? [];
  const prose = new Set(words.filter((word) => isProseWord(word, around)));
  const cellsIn = (word: string): number => {
    if (isOwn(word)) return 1;
    return prose.has(word) ? 0 : [...word].filter((cell) => alphabet.has(meaning(cell) ?? cell)).length;
  };
  const cells = words.reduce((sum, word) => sum + cellsIn(word), 0);
  const holdsRow = width >= TELLING_WIDTH && words.some((word) => cellsIn(word) >= width);
  if (isHeading(text))
    return width < TELLING_WIDTH || cells !== width || (/\d/.test(text) && !text.includes(":"));
  if (prose.size === 0) return false;
  if (LABEL.test(text) && prose.has(words[0]!)) return true;
  const hasRowShape = fields.length === width && prose.size * 2 <= width;
  if (holdsRow || (hasRowShape && majority === 0) || (isOwn(fields[0]) && (isOwn(fields[1]) || hasRowShape)))
    return false;
  return cells <= prose.size * CELLS_PER_WORD || cells * 2 < width || words.some(isHeading);
}

/** Undecoded bytes are a title's letters, unless the line is a row with them as its spaces. */
function isUndecodedTitle({ text, line }: TextItem, around: RowContext): boolean {
  const { fields } = textItem(text.replaceAll(UNDECODED, " "), line);
  const isOwn = (field: string): boolean =>
    around.alphabet.size === 0 ? meaning(field) !== undefined : around.alphabet.has(meaning(field) ?? field);
  const isRow = fields.length > 1 && fields.filter(isOwn).length * 2 > fields.length;
  return !isRow && isTitle(textItem(text.replaceAll(UNDECODED, FOREIGN_LETTER), line), around);
}

/**
 * Whether a line beside a board is a title, and not one of its rows. A row that is short or damaged
 * is still a row. Throws where the line could be either.
 */
export function isTitle(item: TextItem, around: RowContext): boolean {
  const { text, fields, cells } = item;
  const [fits, isWord] = [cells.length === around.width, fields.length === 1];
  if (text.includes(UNDECODED)) return isUndecodedTitle(item, around);
  if (DATE.test(text)) return !(fits && hasOnlyCells(item) && /\d/.test([...around.alphabet].join("")));
  if (STRAY_BRACKET.test(text) || fields.every((field) => HEX_COLOR.test(field))) return false;
  // Over rows that have labels too, these are left for `withoutLabels`.
  if (namedColumns(item)?.length === around.width - 1) return false;
  if (isWord && PHRASE.test(fields[0]!) && (!fits || /\d|^\p{Lu}[а-я]+$/u.test(text)))
    return around.width === 0 || isProse(item, around);
  return hasOnlyCells(item) ? isWord && isTitleWord(item, around) : isProse(item, around);
}

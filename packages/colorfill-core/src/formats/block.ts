import { quote } from "@puzzles/kit/internal";
import {
  type CommentItem,
  type ErrorEntry,
  errorEntry,
  fault,
  hasOnlyCells,
  isHeading,
  isTitle,
  isWordLike,
  meaning,
  type Notify,
  type RowContext,
  rowContextOf,
  type TextItem,
  textItem,
  usualWidth,
  type Waiting,
} from "@puzzles/kit/reading";
import { LONG_LINE } from "./grid.js";
import { findHeader, SETTING } from "./header.js";
import type { Context } from "./options.js";
import { isGameId } from "./tatham.js";

/** More lines than any one board has, with room for its comments. */
const MAX_LINES: number = 1100;
const MAX_CHARACTERS: number = 2 ** 21;
/** A block with no board of its own is judged by this many rows, from within this many lines. */
const NEIGHBOR_ROWS: number = 4;
const NEIGHBOR_LINES: number = 30;
/** A record or a game ID shows no symbols, so every word beside it stands out. */
const NOT_ROWS: RowContext = { width: 0, alphabet: new Set(), repetitive: true };

/** A line of a block: a row, a comment, a title, or one in doubt with the error that says so. */
export type Line =
  | TextItem
  | CommentItem
  | { readonly kind: "title"; readonly line: number; readonly text: string }
  | { readonly kind: "doubt"; readonly line: number; readonly entry: ErrorEntry };

/** Lines of text with no blank line among them. */
export interface Block {
  readonly lines: readonly Line[];
  /** It is too long to hold, and goes on. */
  readonly cut: boolean;
  /** Whether there are other boards in the input, as far as can be seen. */
  readonly hasNeighbors: boolean;
}

const isSureRow = (item: TextItem): boolean => hasOnlyCells(item) && !isWordLike(item);

/** What the rows of the next blocks have in common, if a board comes next. */
function* boardAhead({ input }: Context, from: number): Waiting<RowContext | undefined> {
  const rows: TextItem[] = [];
  for (let at = from; at < from + NEIGHBOR_LINES && rows.length < NEIGHBOR_ROWS; at++) {
    const item = yield* input.peek(at);
    if (item?.kind === "blank" || item?.kind === "comment") continue;
    if (item === undefined) break;
    if (item.kind !== "text" || isGameId(item.text))
      return rows.length > 0 ? rowContextOf(rows, 0) : NOT_ROWS;
    if (isSureRow(item)) rows.push(item);
  }
  return rows.length > 0 ? rowContextOf(rows, 0) : undefined;
}

/** A row whose first cell is damaged into "#" looks like a comment. */
function asDamagedRow({ text, line }: CommentItem, { width, alphabet }: RowContext): TextItem | undefined {
  const row = textItem(text, line);
  const isRest = row.cells.slice(1).every((cell) => alphabet.has(meaning(cell) ?? ""));
  return width > 2 && row.cells.length === width && isRest ? row : undefined;
}

/** Lines of one shape are the rows of a board, even if none of them can be read. */
function haveOneShape(items: readonly TextItem[]): boolean {
  const [first] = items;
  const isDelimited = first !== undefined && first.fields.length > 2 && /[,;\t]/.test(first.text);
  const shapeOf = ({ text, fields }: TextItem): number => (isDelimited ? fields.length : text.length);
  return items.length > 2 && items.every((item) => shapeOf(item) === shapeOf(first!));
}

/** Whether a line holds rows, as "RRB/GRR/BBR" and "RRB GRR BBR" do. */
function holdsRows({ text }: TextItem): boolean {
  const parts = text.split(/[/,;| ]+/);
  const areAlike = parts.every((part) => part.length === parts[0]!.length && /^[A-Za-z\d.]{2,}$/.test(part));
  if (!areAlike || parts.length < (text.includes("/") ? 2 : 3)) return false;
  // Rows repeat their symbols, where words of one length hardly do.
  const cells = parts.join("");
  return new Set(cells).size * 3 <= cells.length * 2 + 1;
}

/** Whether a line is only capitals, digits and holes that fit. If a format is named, that makes it a row. */
function isPlainRow(item: TextItem, { width }: RowContext): boolean {
  if (!/^[\p{Lu}\d.]+$/u.test(item.text) || !hasOnlyCells(item)) return false;
  return width > 0 ? width === item.cells.length : !(item.text.includes(".") && isWordLike(item));
}

/** Tells a row from a title. A named format settles a doubt. */
function judge(item: TextItem, around: RowContext, { format }: Context): Line {
  const { text, line } = item;
  // A number above long lines counts them, and one among boards of letters is no board.
  const isAmongLetters = around.width === 0 && around.repetitive && !/\d/.test([...around.alphabet].join(""));
  const isCount = /^\d{1,8}$/.test(text) && (isAmongLetters || around.width >= LONG_LINE);
  try {
    if (SETTING.test(text)) {
      const message = `${quote(text)} is not read from text; give --starting_point, or a JSON record with "start" and "jokers"`;
      throw fault(line, "setting-in-text", {}, message);
    }
    const isRow =
      !(isCount || isTitle(item, around)) || holdsRows(item) || (format && isPlainRow(item, around));
    return isRow ? item : { kind: "title", line, text };
  } catch (error) {
    return format ? item : { kind: "doubt", line, entry: errorEntry(error) };
  }
}

/** Looks at the block that comes next, without taking it from the input, and sorts its lines. */
export function* peekBlock(context: Context): Waiting<Block> {
  const items: (TextItem | CommentItem)[] = [];
  const sure: TextItem[] = [];
  let size = 0;
  const isFull = (): boolean => items.length >= MAX_LINES || size > MAX_CHARACTERS;
  while (!isFull()) {
    const item = yield* context.input.peek(items.length);
    if (item?.kind !== "comment" && (item?.kind !== "text" || isGameId(item.text))) break;
    // A header ends titles, or a board whose own header was wrong; among even rows it is one more.
    const [first, second = first, last] = [sure[0], sure[1], sure.at(-1)].map((row) => row?.cells.length);
    const mayEnd =
      item.kind === "text" && (first === undefined || (first !== second && last !== item.cells.length));
    if (mayEnd && items.length > 0 && (yield* findHeader(context, items.length))) break;
    items.push(item);
    if (item.kind === "text" && isSureRow(item)) sure.push(item);
    size += item.text.length;
    if (context.format === "lines" && item.kind === "text") break;
  }
  const texts = items.filter((item) => item.kind === "text");
  // Where every row is capitalised like a word, they vouch for one another.
  const clean = texts.filter((item) => hasOnlyCells(item) && !isHeading(item.text));
  const rows = sure.length === 0 && clean.length > 1 ? clean : sure;
  const isAlone = rows.length <= 1 && texts.every((item) => item.cells.length < LONG_LINE);
  const ahead = isAlone && texts.length > 0 ? yield* boardAhead(context, items.length) : undefined;
  const neighbor = ahead ?? context.previous;
  const width = usualWidth(rows);
  const whole = rowContextOf(rows.filter((row) => row.cells.length === width));
  const areAllRows = rows.length === 0 && haveOneShape(texts);
  const lines = items.map((item): Line => {
    // Only the first and last line can be a title that passes for a row, so only they must not vouch for themselves.
    const isEdge = item === rows[0] || item === rows.at(-1);
    const own = isEdge ? rowContextOf(rows.filter((row) => row !== item).slice(0, 40)) : whole;
    const around = own.width > 0 || !neighbor ? own : { ...neighbor, width: 0 };
    if (item.kind === "comment") return asDamagedRow(item, around) ?? item;
    const isDigits = rows.length > 1 && width < LONG_LINE && /^\d+$/.test(item.text);
    return areAllRows || isDigits ? item : judge(item, around, context);
  });
  if (rows.length > 1) context.previous = whole;
  return { lines, cut: isFull(), hasNeighbors: context.started || ahead !== undefined };
}

/** The lines of a block that make one board. */
export interface Section {
  /** Where in the block it starts, with its title. */
  readonly from: number;
  readonly rows: TextItem[];
  /** Set if a line among the rows is neither a row nor a title. */
  fault?: ErrorEntry;
}

const withoutNumbers = (text: string): string => text.replace(/\d+/g, "0");

/** Whether a comment between rows announces the next board: "# board 2", or "# no. 2" after a first "# no. 1". */
function announcesBoard({ text }: CommentItem, [first]: readonly Line[]): boolean {
  const isNumbered =
    /\d|\b(?:next|another|second|third|fourth|last|two|three)\b/i.test(text) || /^\W*\w+ [A-Z]$/.test(text);
  const repeatsFirst = first?.kind === "comment" && withoutNumbers(first.text) === withoutNumbers(text);
  return (
    (isHeading(text) && isNumbered) || (repeatsFirst && /\d/.test(text) && !/\b(?:row|line)/i.test(text))
  );
}

/** Whether a title between rows starts the next board. Otherwise it may as well be a ruined row. */
function titlesBoard(text: string, lines: readonly Line[], at: number, above: Section): boolean {
  if (isHeading(text) || text.endsWith(":")) return true;
  const below = lines.slice(at).findIndex(({ kind }) => kind === "text") + at;
  return lines[0]!.kind === "title" && above.rows.length > 1 && lines[below + 1]?.kind === "text";
}

/** Cuts a block into boards at its headings. */
export function toSections(lines: readonly Line[], notify: Notify): Section[] {
  const sections: Section[] = [{ from: 0, rows: [] }];
  const lastRow = lines.map(({ kind }) => kind).lastIndexOf("text");
  for (const [at, item] of lines.entries()) {
    const section = sections.at(-1)!;
    if (item.kind === "text") section.rows.push(item);
    else if (item.kind === "doubt") section.fault ??= item.entry;
    else if (section.rows.length === 0 || at > lastRow) continue;
    else if (item.kind === "title" ? titlesBoard(item.text, lines, at, section) : announcesBoard(item, lines))
      sections.push({ from: at, rows: [] });
    else if (item.kind === "comment") {
      notify("comment-in-board", item.line, "the board goes on below this comment; a blank line ends it");
    } else {
      const message = `${quote(item.text)} is not a row, but stands between rows; if it is a title, put a blank line before it`;
      section.fault ??= errorEntry(fault(item.line, "text-between-rows", {}, message));
    }
  }
  return sections.filter((section) => section.rows.length > 0 || section.fault);
}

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
const NEIGHBOR_LINES: number = 30;

/** A line of a block, with the part that it plays. */
export type Line =
  | { readonly role: "row" | "title"; readonly item: TextItem }
  | { readonly role: "comment"; readonly item: CommentItem }
  | { readonly role: "doubt"; readonly item: TextItem; readonly entry: ErrorEntry };

/** Lines of text with no blank line among them. */
export interface Block {
  readonly lines: readonly Line[];
  /** It is too long to hold, and goes on. */
  readonly cut: boolean;
  /** Whether there are other boards in the input, as far as can be seen. */
  readonly hasNeighbors: boolean;
}

const isSureRow = (item: TextItem): boolean => hasOnlyCells(item) && !isWordLike(item);

/** The rows of the next blocks, or "other" if a board in another format comes first. */
function* rowsAhead({ input }: Context, from: number): Waiting<TextItem[] | "other"> {
  const rows: TextItem[] = [];
  for (let at = from; at < from + NEIGHBOR_LINES && rows.length < 4; at++) {
    const item = yield* input.peek(at);
    if (item === undefined) break;
    if (item.kind === "value" || item.kind === "error" || (item.kind === "text" && isGameId(item.text))) {
      return rows.length > 0 ? rows : "other";
    }
    if (item.kind === "text" && isSureRow(item)) rows.push(item);
  }
  return rows;
}

/** A row whose first cell is damaged into "#" looks like a comment. */
function asDamagedRow({ text, line }: CommentItem, { width, alphabet }: RowContext): TextItem | undefined {
  const item = textItem(text, line);
  const isRow =
    width > 2 &&
    item.cells.length === width &&
    item.cells.slice(1).every((cell) => alphabet.has(meaning(cell) ?? ""));
  return isRow ? item : undefined;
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
  const isPacked = (part: string): boolean =>
    part.length === parts[0]!.length && /^[A-Za-z\d.]{2,}$/.test(part);
  return (
    parts.length > (text.includes("/") ? 1 : 2) &&
    parts.every(isPacked) &&
    new Set(parts.join("")).size * 3 <= parts.join("").length * 2 + 1
  );
}

function judge(
  item: TextItem | CommentItem,
  others: (item: TextItem) => RowContext,
  { format }: Context,
): Line {
  if (item.kind === "comment") {
    const row = asDamagedRow(item, others(textItem("", item.line)));
    return row ? { role: "row", item: row } : { role: "comment", item };
  }
  const around = others(item);
  const isPlain =
    format !== undefined &&
    /^[\p{Lu}\d.]+$/u.test(item.text) &&
    hasOnlyCells(item) &&
    (around.width === item.cells.length ||
      (around.width === 0 && !(item.text.includes(".") && isWordLike(item))));
  try {
    if (SETTING.test(item.text)) {
      const message = `${quote(item.text)} is not read from text; give --starting_point, or a JSON record with "start" and "jokers"`;
      throw fault(item.line, "setting-in-text", {}, message);
    }
    // A number above long lines counts them, and one among boards of letters is no board.
    const isAmongLetters =
      around.width === 0 && around.repetitive && !/\d/.test([...around.alphabet].join(""));
    const isCount = /^\d{1,8}$/.test(item.text) && (isAmongLetters || around.width >= LONG_LINE);
    const isTitled = isCount || isTitle(item, around);
    return { role: !isPlain && !holdsRows(item) && isTitled ? "title" : "row", item };
  } catch (error) {
    if (format !== undefined) return { role: "row", item };
    return { role: "doubt", item, entry: errorEntry(error, item.line) };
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
  const ahead = isAlone && texts.length > 0 ? yield* rowsAhead(context, items.length) : [];
  const neighbors =
    ahead === "other"
      ? { width: 0, alphabet: new Set<string>(), repetitive: true }
      : ahead.length > 0
        ? rowContextOf(ahead, 0)
        : context.previous;
  const width = usualWidth(rows);
  const whole = rowContextOf(
    rows.filter((row) => row.cells.length === width),
    width,
  );
  const others = (item: TextItem): RowContext => {
    // Only the first and last line can be a title that passes for a row, so only they must not vouch for themselves.
    const rest =
      item === rows[0] || item === rows.at(-1) ? rows.filter((row) => row !== item).slice(0, 40) : undefined;
    const around = rest ? rowContextOf(rest) : whole;
    return around.width > 0 || !neighbors ? around : { ...neighbors, width: 0 };
  };
  const areAllRows = rows.length === 0 && haveOneShape(texts);
  const lines = items.map((item): Line => {
    const isRow =
      item.kind === "text" &&
      (areAllRows || (rows.length > 1 && width < LONG_LINE && /^\d+$/.test(item.text)));
    return isRow ? { role: "row", item } : judge(item, others, context);
  });
  if (rows.length > 1) context.previous = whole;
  return { lines, cut: isFull(), hasNeighbors: context.started || ahead === "other" || ahead.length > 0 };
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

/** Whether a comment between rows announces the next board, as "# board 2" does. */
function announcesBoard(lines: readonly Line[], at: number): boolean {
  const { text } = lines[at]!.item;
  const isNumbered =
    /\d|\b(?:next|another|second|third|fourth|last|two|three)\b/i.test(text) || /^\W*\w+ [A-Z]$/.test(text);
  const first = lines[0]!;
  const repeatsFirst =
    first.role === "comment" &&
    withoutNumbers(first.item.text) === withoutNumbers(text) &&
    /\d/.test(text) &&
    !/\b(?:row|line)/i.test(text);
  return (isHeading(text) && isNumbered) || repeatsFirst;
}

/** Whether a title between rows starts the next board. Otherwise it may as well be a ruined row. */
function titlesBoard(lines: readonly Line[], at: number, above: Section): boolean {
  const { text } = lines[at]!.item;
  if (isHeading(text) || text.endsWith(":")) return true;
  const below = lines.slice(at).findIndex(({ role }) => role === "row") + at;
  return lines[0]!.role === "title" && above.rows.length > 1 && lines[below + 1]?.role === "row";
}

/** Cuts a block into boards at its headings. */
export function toSections(lines: readonly Line[], notify: Notify): Section[] {
  const sections: Section[] = [{ from: 0, rows: [] }];
  const lastRow = lines.map(({ role }) => role).lastIndexOf("row");
  for (const [at, line] of lines.entries()) {
    const section = sections.at(-1)!;
    const { item } = line;
    const isBetweenRows = section.rows.length > 0 && at < lastRow;
    if (line.role === "row") section.rows.push(line.item);
    else if (line.role === "doubt") section.fault ??= line.entry;
    else if (!isBetweenRows) continue;
    else if (line.role === "title" ? titlesBoard(lines, at, section) : announcesBoard(lines, at))
      sections.push({ from: at, rows: [] });
    else if (line.role === "comment") {
      notify("comment-in-board", item.line, "the board goes on below this comment; a blank line ends it");
    } else {
      const message = `${quote(item.text)} is not a row, but stands between rows; if it is a title, put a blank line before it`;
      section.fault ??= errorEntry(fault(item.line, "text-between-rows", {}, message));
    }
  }
  return sections.filter((section) => section.rows.length > 0 || section.fault);
}

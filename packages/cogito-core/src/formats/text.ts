import {
  bareGrid,
  type Context,
  type Item,
  isTitle,
  isWordLike,
  itemEntries,
  type Lookahead,
  type Notify,
  type Reading,
  type RowContext,
  rowContextOf,
  type TextItem,
  textItem,
  type Waiting,
  withoutLabels,
} from "@puzzles/kit/reading";
import { EMPTY } from "../board.js";
import type { Game } from "../game.js";
import { limits } from "../limits.js";
import type { Rule } from "../rule-table.js";
import { LEVEL_SIDE } from "../size.js";
import { Assembler, headingOf } from "./assembler.js";
import { type Grid, isCell, recordShape, unfold } from "./grid.js";
import { isRun, rowsOfGameId, rowsOfRun } from "./loopover.js";

/** Grids that follow one another without a gap are taken this many rows at a time. */
const MAX_ROWS: number = 100 * LEVEL_SIDE;
/** A longer line is a whole board that is damaged, and not a row. */
const MAX_ROW_CELLS: number = 6 * LEVEL_SIDE;

const PLAIN: RowContext = { width: LEVEL_SIDE, alphabet: new Set([EMPTY, "#", "0"]), repetitive: true };

const isFullRow = ({ cells }: TextItem): boolean => cells.length === LEVEL_SIDE && cells.every(isCell);

/** Tells a row that starts with the piece `#` from a comment. */
export function isRow(item: TextItem): boolean {
  const { cells, fields, text, line } = item;
  if (text.startsWith("//") || cells.length > 2 * limits.side ** 2) return false;
  if (cells.length <= 3) return /^[.# ]+$/.test(text) && text.includes(EMPTY);
  if (fields.length > 1) {
    const isSentence = /\p{L}{2}/u.test(text) && !cells.includes(EMPTY) && cells.length !== LEVEL_SIDE;
    return !isSentence && cells.filter((cell) => cell.length <= 1).length * 3 > cells.length * 2;
  }
  if (/^#+$/.test(fields[0]!))
    return Math.abs(cells.length - LEVEL_SIDE) <= 2 || cells.length === LEVEL_SIDE * LEVEL_SIDE;
  const isBanner = /^#+[-=*_~]+#*$/.test(text);
  const isWord = /^#+[A-Za-z]?[a-z]{2}[^.#]*\.?$/.test(text) && new Set(text).size > 3;
  if (isWord && isFullRow(item)) return !/[aeiou].*[aeiou]/.test(text);
  return !isBanner && !isWord && !headingOf({ kind: "comment", line, text });
}

/** The next item. "###" or "#AB" is a comment, except beside rows as wide: the one `above`, or those below. */
function* peekLine(input: Lookahead, above: Grid): Waiting<Item | undefined> {
  const item = yield* input.peek();
  const row = asRow(item);
  if (item?.kind !== "comment" || row === undefined || row.cells.length === LEVEL_SIDE) return item;
  let beside = above.at(-1);
  for (let at = 1; above.length === 0 && at < limits.side; at++) {
    const next = asRow(yield* input.peek(at));
    beside = next ?? beside;
    if (next?.cells.length !== row.cells.length) break;
  }
  return beside?.cells.length === row.cells.length ? row : item;
}

function asRow(item: Item | undefined): TextItem | undefined {
  const row = item?.kind === "comment" && !/[a-z]{2}/.test(item.text) ? textItem(item.text, item.line) : item;
  return row?.kind === "text" && isRowLike(row) ? row : undefined;
}

/** Whether the next item, `item`, is a title. It is judged by the rows `above` it and those that follow. */
function* isTitleAhead(input: Lookahead, item: TextItem, above: Grid): Waiting<boolean> {
  const { cells, fields, text } = item;
  const hasEmpties = /[.#]{2}/.test(text) || (isFullRow(item) && /[.#]./.test(text));
  if (cells.every(isCell) && (fields.length > 1 || hasEmpties || /^\d+$|^.{81}$/.test(text))) return false;
  if (rowsOfGameId(item) ?? rowsOfRun(item)) return false;
  if (headingOf(item)) return true;
  const rows = /[.#]|^[A-Z\d/]+$/.test(text) ? unfold(item, false) : [];
  if (rows.length > 1 && rows.every(isRowLike)) return false;
  const below: TextItem[] = [];
  let count = above.length;
  for (let at = 1; at < 2 * LEVEL_SIDE + 2; at++) {
    const next = yield* input.peek(at);
    if (next?.kind !== "text" || !isRowLike(next)) continue;
    if (at === count - above.length + 1) count++;
    below.push(next);
  }
  // A line that could be a row is one if its grid needs it, unless it is spelt like a word.
  const isNeeded = isFullRow(item) && count % LEVEL_SIDE !== 0 && !/^[A-Z][a-z]{8}$/.test(text);
  const near = [...above.slice(-LEVEL_SIDE), ...below].slice(0, LEVEL_SIDE);
  const width = (above.at(-1) ?? asRow(yield* input.peek(1)))?.cells.length;
  if (width !== LEVEL_SIDE && cells.length === width && /^[.#A-Z\d]+$/.test(text)) return false;
  try {
    return !isNeeded && isTitle(item, near.length > 0 ? rowContextOf(near) : PLAIN);
  } catch {
    // Its letters leave it open, but its grid is whole without it.
    return true;
  }
}

function isRowLike(item: Item | undefined): boolean {
  return item?.kind === "text" && item.cells.every(isCell) && item.cells.length > 1 && !headingOf(item);
}

/** Whether a grid goes on after the coming blank lines: every row is followed by one, or the next complete a level's. */
function* goesOn(input: Lookahead, rows: Grid): Waiting<boolean> {
  const [last, before] = [rows.at(-1)!, rows.at(-2)];
  const isSpaced = last.cells.length !== LEVEL_SIDE && (before === undefined || last.line - before.line > 1);
  if (isSpaced && asRow(yield* input.peek(1))?.cells.length === last.cells.length) return true;
  if (last.cells.length < LEVEL_SIDE - 1 || rows.length >= LEVEL_SIDE) return false;
  const lacking = LEVEL_SIDE - rows.length;
  let found = 0;
  for (let ahead = 0; ahead < 4 * LEVEL_SIDE; ahead++) {
    const item = yield* input.peek(ahead);
    if (isRowLike(item)) found++;
    else if (found >= lacking || (item?.kind !== "blank" && item?.kind !== "comment")) break;
  }
  return found === lacking;
}

/** Takes the next lines if together they are a Loopover, even where one looks like a title or like labels. */
function* takeRun(input: Lookahead): Waiting<TextItem[] | undefined> {
  const rows: TextItem[] = [];
  while (rows.length <= limits.side) {
    const item = yield* input.peek(rows.length);
    if (item?.kind !== "text" && item?.kind !== "comment") break;
    const row = item.kind === "text" ? item : textItem(item.text, item.line);
    if (row.cells.length !== (rows[0] ?? row).cells.length || new Set(row.cells).size < row.cells.length)
      break;
    rows.push(row);
  }
  const next = yield* input.peek(rows.length);
  // A row of another length is damage, which the other readers report.
  if (!isRun(rows) || (next?.kind === "text" && isRowLike(next) && !isWordLike(next))) return undefined;
  input.skip(rows.length);
  return rows;
}

/** Takes the rows that come next, up to a title or a blank line that ends a grid. */
function* takeRows(input: Lookahead, isOneALine: boolean): Waiting<Grid> {
  const rows: TextItem[] = [];
  while (rows.length < MAX_ROWS) {
    const item = yield* peekLine(input, rows);
    const lacksRows = rows.length % LEVEL_SIDE > 0;
    if (item?.kind === "text") {
      const isCutShort = lacksRows && !headingOf(item) && isRowLike(yield* input.peek(1));
      if (rows.length > 0 && !isCutShort && (yield* isTitleAhead(input, item, rows))) break;
      const unfolded = unfold(item, isOneALine && item.cells.length !== LEVEL_SIDE);
      if (unfolded.length > 1 || item.cells.length > MAX_ROW_CELLS) {
        if (rows.length > 0) break;
        input.skip();
        return unfolded;
      }
      rows.push(...unfolded);
    } else if (item?.kind === "comment") {
      if (!lacksRows || headingOf(item)) break;
    } else if (item?.kind !== "blank" || !(yield* goesOn(input, rows))) break;
    input.skip();
  }
  return rows;
}

/** Rows without a gap are several grids if they divide into them. */
function toGrids(items: Grid, notify: Notify): Grid[] {
  if (items.length === 1) return [rowsOfRun(items[0]!) ?? items];
  const isExact = items.length % LEVEL_SIDE === 0 && items.every(({ cells }) => cells.length <= LEVEL_SIDE);
  const rows = withoutLabels(items, !isExact, notify);
  if (rows.length % LEVEL_SIDE !== 0) return [rows];
  return Array.from({ length: rows.length / LEVEL_SIDE }, (_, at) =>
    rows.slice(at * LEVEL_SIDE, (at + 1) * LEVEL_SIDE),
  );
}

/** Takes the grids that start with the next item, `item`. There are none if it is a title or a record. */
function* takeGrids({ input, notify, format }: Context, item: Item): Waiting<Grid[]> {
  if (format === "json") return [];
  const run = format === "lines" ? undefined : yield* takeRun(input);
  if (run) return [run];
  if (item.kind !== "text" || (yield* isTitleAhead(input, item, []))) return [];
  return toGrids(yield* takeRows(input, format === "lines"), notify);
}

/** Reads each game of the input. `givenRule` is for those that name none. */
export function* readEntries(context: Context, givenRule: Rule | undefined): Reading<Game> {
  const { input, notify, format } = context;
  const shape = recordShape(givenRule, notify);
  const assembler = new Assembler(givenRule, notify);
  for (let item = yield* peekLine(input, []); item; item = yield* peekLine(input, [])) {
    const grids = yield* takeGrids(context, item);
    for (const rows of grids) yield* assembler.addGrid(rows);
    if (grids.length > 0) continue;
    input.skip();
    // Headings may describe a list of rows as they do a grid.
    const listed = bareGrid(item);
    if (listed) yield* assembler.addGrid(listed);
    else if (item.kind === "comment" || (item.kind === "text" && format !== "json"))
      yield* assembler.addTitle(item);
    else if (item.kind !== "blank") {
      yield* assembler.finish();
      yield* itemEntries(item, shape, context);
    }
  }
  yield* assembler.finish();
}

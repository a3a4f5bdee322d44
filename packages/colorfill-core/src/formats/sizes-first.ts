import {
  type Entry,
  fault,
  type Item,
  plural,
  type Reading,
  type TextItem,
  type Waiting,
  wholeNumber,
} from "@puzzles/kit/reading";
import type { Game } from "../game.js";
import { limits } from "../limits.js";
import { boardEntry, spellCells } from "./grid.js";
import type { Context } from "./options.js";

/** A board of this format never takes more lines: one cell a line, at the largest size. */
const MAX_LINES: number = limits.side ** 2 + 100;

interface Header {
  readonly line: number;
  readonly height: number;
  readonly width: number;
  readonly colors: number;
}

/** A line of text, and how many items ahead it is. */
interface Found {
  readonly item: TextItem;
  readonly at: number;
  readonly afterBlank: boolean;
}

/** The numbers of a line that could be "rows columns colours". */
export function headerOf(item: Item | undefined): Header | undefined {
  if (item?.kind !== "text" || item.fields.length !== 3) return undefined;
  const [height, width, colors] = item.fields.map(wholeNumber);
  return height && width && colors ? { line: item.line, height, width, colors } : undefined;
}

const isNumber = (found: Found | undefined): boolean => /^\d{1,5}$/.test(found?.item.fields.join(" ") ?? "");

function* nextText({ input }: Context, after: number): Waiting<Found | undefined> {
  let afterBlank = false;
  for (let at = after + 1; at < MAX_LINES; at++) {
    const item = yield* input.peek(at);
    if (item?.kind === "text") return { item, at, afterBlank };
    if (item?.kind === "blank") afterBlank = true;
    else if (item?.kind !== "comment") break;
  }
  return undefined;
}

/** Whether the first line is better taken as a row of a grid that is three cells wide. */
function* opensNarrowGrid(context: Context, header: Header): Waiting<boolean> {
  const rows: Found[] = [];
  for (
    let next = yield* nextText(context, 0);
    next && !next.afterBlank;
    next = yield* nextText(context, next.at)
  ) {
    if (rows.push(next) > limits.side) break;
  }
  if (rows.length === 0) {
    const below = (yield* nextText(context, 0))?.item.cells.length;
    return below === 3 || (below !== header.width && below !== header.height * header.width);
  }
  const narrow = rows.filter(({ item }) => item.cells.length === 3).length;
  const lengthAt = rows.findIndex(isNumber);
  if (
    lengthAt > 0 &&
    rows.slice(0, lengthAt).flatMap(({ item }) => item.cells).length === header.height * header.width
  )
    return false;
  if (narrow === rows.length && header.width === 3 && rows.length === header.height) {
    context.notify(
      "header-or-row",
      header.line,
      "this is read as a row; to give rows, columns and colours, end the board with a length",
    );
  }
  return (
    narrow * 2 >= rows.length ||
    rows.every(({ item }) => item.cells.length <= 3 && item.cells.length !== header.width)
  );
}

/** The lines that hold the cells: up to the one that completes the count, or to what must be the length. */
function* cellLines(context: Context, { height, width }: Header): Waiting<Found[]> {
  const lines: Found[] = [];
  for (let count = 0; count < height * width; ) {
    const next = yield* nextText(context, lines.at(-1)?.at ?? 0);
    if (next === undefined || (next.afterBlank && lines.length > 0)) break;
    const endsBoard = isNumber(next) && (lines[0]?.item.cells.length ?? 0) > 1;
    if (endsBoard && !isNumber(yield* nextText(context, next.at))) break;
    const isOneCell = isNumber(next) && next.item.text.length <= 2 && (width !== 2 || endsBoard);
    const item = isOneCell ? { ...next.item, cells: next.item.fields } : next.item;
    count += item.cells.length;
    lines.push({ ...next, item });
  }
  return lines;
}

function entryOf(context: Context, header: Header, lines: readonly TextItem[]): Entry<Game> {
  const { line, height, width, colors } = header;
  return boardEntry(line, context, () => {
    const count = lines.reduce((sum, { cells }) => sum + cells.length, 0);
    if (Math.max(height, width) > limits.side) {
      const message = `this gives ${height} rows and ${width} columns, over the limit of ${limits.side} cells a side`;
      throw fault(line, "header-too-large", { height, width, limit: limits.side }, message);
    }
    const uneven =
      lines.length === height && height > 1 ? lines.filter(({ cells }) => cells.length !== width) : [];
    if (uneven.length > 0 && uneven.length < height) {
      const params = { length: uneven[0]!.cells.length, width };
      throw fault(
        uneven[0]!.line,
        "header-row-length",
        params,
        `this row has ${plural(params.length, "cell")}, but line ${line} gives ${width} columns`,
      );
    }
    if (count !== height * width) {
      const message = `as a row, this is too short; as "rows columns colours", it calls for ${plural(height * width, "cell")}, but ${count} follow`;
      throw fault(line, "header-cell-count", { cells: count, height, width }, message);
    }
    const board = spellCells(lines, [height, width]);
    const used = new Set(board.join("")).size;
    if (used <= colors) return board;
    throw fault(
      line,
      "header-color-count",
      { colors, used },
      `this gives ${plural(colors, "colour")}, but the board has ${used}`,
    );
  });
}

export function noteSizesFirst({ notify }: Context, line: number): void {
  notify(
    "sizes-first",
    line,
    'read as "rows columns colours", then the cells; what gives a length is skipped',
  );
}

/** Reads "rows columns colours", the cells and a length, if that is what comes next. Says whether it did. */
export function* readSizesFirst(context: Context): Reading<Game, boolean> {
  const header = headerOf(yield* context.input.peek());
  if (header === undefined || (yield* opensNarrowGrid(context, header))) return false;
  const lines = Math.max(header.height, header.width) > limits.side ? [] : yield* cellLines(context, header);
  let end = lines.at(-1)?.at ?? 0;
  let next = yield* nextText(context, end);
  for (
    ;
    next && !next.afterBlank && !isNumber(next) && !headerOf(next.item) && /^\W*\d/.test(next.item.text);
    next = yield* nextText(context, end)
  ) {
    lines.push(next);
    end = next.at;
  }
  if (next && isNumber(next)) {
    const solution = yield* nextText(context, next.at);
    const isSolution =
      solution &&
      !solution.afterBlank &&
      !headerOf(solution.item) &&
      solution.item.fields.length === Number(next.item.fields[0]);
    end = isSolution ? solution.at : next.at;
  }
  context.input.skip(end + 1);
  const entry = entryOf(
    context,
    header,
    lines.map(({ item }) => item),
  );
  if (!entry.error) noteSizesFirst(context, header.line);
  yield entry;
  return true;
}

import { quote } from "@puzzles/kit/internal";
import type { Reading, TextItem, Waiting } from "@puzzles/kit/reading";
import { errorEntry, fault, hasOnlyCells, isWordLike, itemEntries, usualWidth } from "@puzzles/kit/reading";
import type { Game } from "../game.js";
import { limits } from "../limits.js";
import { type Block, type Line, peekBlock, type Section, toSections } from "./block.js";
import { isSquare, recordShape } from "./grid.js";
import { readHeaded } from "./header.js";
import { areBoards, gridEntries, lineEntry, loneEntry } from "./layout.js";
import type { Context } from "./options.js";
import { isGameId, readGameId } from "./tatham.js";

/** A board on one line, though "55/34" could also be a row of two numbers. */
const SLASHED_BOARD: RegExp = /^\d{2,}(?:\/\d{2,})+$/;

function take(lines: readonly Line[], { input, notify }: Context): void {
  input.skip(lines.length);
  const title = lines.find((line) => line.kind === "title");
  if (title) notify("title", title.line, `skipping titles, such as ${quote(title.text)}`);
}

/** Takes a block in parts that are short enough to hold, and gives its boards of one line each if `areWanted`. */
function* takeWhole(block: Block, areWanted: boolean, context: Context): Reading<Game> {
  for (let part = block; ; part = yield* peekBlock(context)) {
    take(part.lines, context);
    for (const line of areWanted ? part.lines : []) {
      if (line.kind === "doubt") yield line.entry;
      else if (line.kind === "text") yield lineEntry(line, context);
    }
    if (!part.cut) return;
  }
}

/**
 * Takes the rows that follow across blank lines, where those cannot be meant to end the board: the
 * given size calls for more rows, or every row is followed by one.
 */
function* continued(rows: readonly TextItem[], context: Context): Waiting<readonly TextItem[]> {
  const { input, size, format } = context;
  const width = usualWidth(rows);
  const isShort = size !== undefined && width === size[1] && rows.length < size[0];
  const isLone = size === undefined && format === undefined && rows.length === 1 && !isSquare(width);
  if (!isShort && !isLone) return rows;
  const all = [...rows];
  let taken = 0;
  for (let at = 0; at < 4 * limits.side && all.length < (size?.[0] ?? limits.side + 1); at++) {
    const item = yield* input.peek(at);
    if (item?.kind === "blank" || item?.kind === "comment") continue;
    if (item?.kind !== "text" || !hasOnlyCells(item)) break;
    if (isShort ? item.cells.length !== width : isWordLike(item)) break;
    if (isLone && (SLASHED_BOARD.test(item.text) || (yield* input.peek(at + 1))?.kind === "text")) break;
    all.push(item);
    taken = at + 1;
  }
  const isComplete = isShort
    ? all.length === size[0] && (yield* input.peek(taken))?.kind !== "text"
    : all.length > 1;
  if (!isComplete) return rows;
  input.skip(taken);
  const message = "these rows are read as one board, across the blank lines between them";
  context.notify("joined-rows", all[0]!.line, message);
  return all;
}

/** A stray blank line cuts a board in two, which leaves parts of one width that are flat or unequal. */
function noteSplit(rows: readonly TextItem[], context: Context): void {
  const { above, format } = context;
  const [height, width, line] = [rows.length, usualWidth(rows), rows[0]!.line];
  context.above = { size: [height, width], lastLine: rows.at(-1)!.line };
  if (format !== undefined || above?.lastLine !== line - 2 || above.size[1] !== width) return;
  if (above.size[0] === height && (height * 2 > width || height === 1)) return;
  const message = `the blank line starts another board; to read one board across it, give --size ${above.size[0] + height} ${width}`;
  context.notify("blank-line", line - 1, message);
}

function* sectionEntries(section: Section, isLast: boolean, block: Block, context: Context): Reading<Game> {
  if (section.fault) return yield section.fault;
  const rows = isLast ? yield* continued(section.rows, context) : section.rows;
  noteSplit(rows, context);
  const [{ text, line }, hasNeighbors] = [rows[0]!, block.hasNeighbors || !isLast];
  if (rows.length > 1) yield* gridEntries(rows, context);
  else if (hasNeighbors && !context.size && !context.format && /^\d{1,3}$/.test(text))
    context.notify("lone-number", line, `the number ${text} stands alone, and is skipped`);
  else yield loneEntry(rows[0]!, hasNeighbors, context);
}

/** Reads a block's grids. Of one that is too long to hold, it leaves in the input what is not yet certain. */
function* readGrids(block: Block, context: Context): Reading<Game> {
  const { lines, cut } = block;
  const { size } = context;
  const sections = toSections(lines, context.notify);
  const open = cut ? sections.at(-1) : undefined;
  if (!open || open.from > 0) {
    take(lines.slice(0, open?.from), context);
    for (const section of sections)
      if (section !== open) yield* sectionEntries(section, section === sections.at(-1), block, context);
  } else if (size && usualWidth(open.rows) === size[1] && open.rows.length >= size[0]) {
    const whole = open.rows.slice(0, open.rows.length - (open.rows.length % size[0]));
    take(lines.slice(0, lines.indexOf(whole.at(-1)!) + 1), context);
    yield* gridEntries(whole, context);
  } else {
    const message = `this board is over the limit of ${limits.side} cells a side; if each line is a board, give --size or --format lines`;
    yield errorEntry(fault(lines[0]!.line, "endless-grid", { limit: limits.side }, message));
    yield* takeWhole(block, false, context);
  }
}

/** Reads the lines up to the next blank one: grids, boards of one line each, or only titles. */
function* readBlock(context: Context): Reading<Game> {
  const block = yield* peekBlock(context);
  const rows = block.lines.filter((line) => line.kind === "text");
  const oneALine = areBoards(rows, block.cut, context);
  if (typeof oneALine === "object") {
    take(block.lines, context);
    return yield oneALine;
  }
  yield* oneALine ? takeWhole(block, true, context) : readGrids(block, context);
  context.started ||= rows.length > 0;
}

/** Reads each board of the input by the format that it is in. */
export function* readEntries(context: Context): Reading<Game> {
  const { input, format } = context;
  const shape = recordShape(context);
  for (let item = yield* input.peek(); item; item = yield* input.peek()) {
    const gameId = item.kind === "text" && isGameId(item.text) ? item : undefined;
    const isLine = item.kind === "text" || item.kind === "comment";
    if (isLine && !gameId && format !== "json" && format !== "tatham") {
      if (!(yield* readHeaded(context))) yield* readBlock(context);
      continue;
    }
    input.skip();
    context.started ||= item.kind !== "blank" && item.kind !== "comment";
    if (gameId && (!format || format === "tatham")) yield readGameId(gameId, context);
    else yield* itemEntries(item, shape, context);
  }
}

import { quote } from "@puzzles/kit/internal";
import type { Reading, TextItem, Waiting } from "@puzzles/kit/reading";
import { errorEntry, fault, hasOnlyCells, isWordLike, usualWidth } from "@puzzles/kit/reading";
import type { Game } from "../game.js";
import { limits } from "../limits.js";
import { type Block, type Line, peekBlock } from "./block.js";
import { isSquare } from "./grid.js";
import { gridEntries, loneEntry } from "./layout.js";
import { areBoards, lineEntry } from "./one-line.js";
import type { Context } from "./options.js";
import { type Section, toSections } from "./sections.js";

/** A board on one line, though "55/34" could also be a row of two numbers. */
const SLASHED_BOARD: RegExp = /^\d{2,}(?:\/\d{2,})+$/;

const rowsIn = (lines: readonly Line[]): TextItem[] =>
  lines.flatMap((line) => (line.role === "row" ? line.item : []));

function take(lines: readonly Line[], { input, notify }: Context): void {
  input.skip(lines.length);
  const title = lines.find(({ role }) => role === "title")?.item;
  if (title) notify("title", title.line, `skipping titles, such as ${quote(title.text)}`);
}

/** Hands over each later part of a block that was too long to hold. */
function* restOf(
  block: Block,
  context: Context,
  read: (lines: readonly Line[]) => Reading<Game>,
): Reading<Game> {
  for (let part = block; part.cut; ) {
    part = yield* peekBlock(context);
    take(part.lines, context);
    yield* read(part.lines);
  }
}

function* lineEntries(lines: readonly Line[], context: Context): Reading<Game> {
  for (const line of lines) {
    if (line.role === "doubt") yield line.entry;
    else if (line.role === "row") yield lineEntry(line.item, context);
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
    if (
      item?.kind !== "text" ||
      !hasOnlyCells(item) ||
      (isShort ? item.cells.length !== width : isWordLike(item))
    )
      break;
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

/** Reads the part of an overlong block that is certain, and leaves the rest in the input. */
function* readCutGrids(block: Block, sections: readonly Section[], context: Context): Reading<Game> {
  const { lines } = block;
  const { from, rows } = sections.at(-1)!;
  if (from > 0) {
    take(lines.slice(0, from), context);
    for (const section of sections.slice(0, -1)) yield* sectionEntries(section, false, block, context);
  } else if (
    context.size !== undefined &&
    usualWidth(rows) === context.size[1] &&
    rows.length >= context.size[0]
  ) {
    const whole = rows.slice(0, rows.length - (rows.length % context.size[0]));
    take(lines.slice(0, lines.findIndex(({ item }) => item === whole.at(-1)) + 1), context);
    yield* gridEntries(whole, context);
  } else {
    take(lines, context);
    const message = `this board is over the limit of ${limits.side} cells a side; if each line is a board, give --size or --format lines`;
    yield errorEntry(fault(lines[0]!.item.line, "endless-grid", { limit: limits.side }, message), 0);
    yield* restOf(block, context, function* (): Reading<Game> {});
  }
}

/** Reads the lines up to the next blank one: grids, boards of one line each, or only titles. */
export function* readBlock(context: Context): Reading<Game> {
  const block = yield* peekBlock(context);
  const { lines, cut } = block;
  const rows = rowsIn(lines);
  let oneALine: boolean;
  try {
    oneALine = context.format === "lines" || (rows.length > 1 && areBoards(rows, cut, context));
  } catch (error) {
    take(lines, context);
    return yield errorEntry(error, rows[0]!.line);
  }
  const sections = oneALine ? [] : toSections(lines, context.notify);
  if (cut && sections.length > 0) yield* readCutGrids(block, sections, context);
  else take(lines, context);
  if (oneALine) {
    yield* lineEntries(lines, context);
    yield* restOf(block, context, (more) => lineEntries(more, context));
  } else if (!cut) {
    for (const section of sections)
      yield* sectionEntries(section, section === sections.at(-1), block, context);
  }
  context.started ||= rows.length > 0;
}

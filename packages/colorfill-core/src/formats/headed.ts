import { quote } from "@puzzles/kit/internal";
import type { Reading, Waiting } from "@puzzles/kit/reading";
import { aligned, fault, isHeading, plural, rowContextOf } from "@puzzles/kit/reading";
import { HOLE } from "../board.js";
import type { Game } from "../game.js";
import { limits } from "../limits.js";
import { SETTING } from "./block.js";
import { boardEntry, LONG_LINE, mapCells } from "./grid.js";
import { cellsIn, findHeader, type Header, isNumber, nextText } from "./header.js";
import { numbersOf } from "./numbers.js";
import type { Context } from "./options.js";

function mapBody({ head, body, size: [height, width], colors = Infinity }: Header): string[] {
  const { line } = head[0]!;
  if (Math.max(height, width) > limits.side) {
    const message = `this gives ${height} rows and ${width} columns, over the limit of ${limits.side} cells a side`;
    throw fault(line, "header-too-large", { height, width, limit: limits.side }, message);
  }
  const lines = body.length === height ? aligned(body) : body;
  const uneven = lines.length === height ? lines.filter(({ cells }) => cells.length !== width) : [];
  if (uneven.length > 0 && uneven.length < height) {
    const { length } = uneven[0]!.cells;
    const message = `this row has ${plural(length, "cell")}, but line ${line} gives ${width} columns`;
    throw fault(uneven[0]!.line, "header-row-length", { length, width }, message);
  }
  const cells = cellsIn(body).length;
  if (cells !== height * width) {
    const message = `as a row, this is too short; as "rows columns colours", it calls for ${plural(height * width, "cell")}, but ${cells} follow`;
    throw fault(line, "header-cell-count", { cells, height, width }, message);
  }
  const board = mapCells(lines, [height, width]);
  const used = new Set(board.join("").replaceAll(HOLE, "")).size;
  if (used <= colors) return board;
  const message = `this gives ${plural(colors, "colour")}, but the board has ${used}`;
  throw fault(line, "header-color-count", { colors, used }, message);
}

export function noteHeader(
  { notify }: Context,
  line: number,
  { size, colors, start }: Partial<Header>,
): void {
  const from = start ? `, from the start [${start.join(", ")}], counted from 0` : "";
  const message = `read as a header: ${plural(size![0], "row")} of ${size![1]}${colors ? ` in ${plural(colors, "colour")}` : ""}${from}`;
  notify(colors ? "sizes-first" : "size-header", line, message, start && "start");
}

/** Where the lines that go with a board end: a length and its moves, then a closing 0 or one stray line. */
function* endOf(context: Context, { head, body }: Header): Waiting<number> {
  let end = body.at(-1)!.at;
  let next = yield* nextText(context, end);
  if (next && isNumber(next) && numbersOf(head.at(-1)).length === 3) {
    const moves = yield* nextText(context, next.at);
    const areMoves = moves?.afterBlank === false && moves.fields.length === numbersOf(next)[0];
    end =
      areMoves && !(moves.fields.length === 3 && (yield* findHeader(context, moves.at))) ? moves.at : next.at;
    context.notify("length", next.line, `${next.text} is read as a solution's length, and is skipped`);
    next = yield* nextText(context, end);
  }
  if (!next || (yield* findHeader(context, next.at))) return end;
  const { text, line, cells, at, afterBlank } = next;
  const after = yield* nextText(context, at);
  if (after && !after.afterBlank && !(yield* findHeader(context, after.at))) return end;
  if (/^(?:(?:0|-1)[,;\s]*){1,3}$/.test(text)) return at;
  if (afterBlank || cells.length >= LONG_LINE || isHeading(text) || SETTING.test(text)) return end;
  context.notify("stray-line", line, `${quote(text)} is skipped: the board above is whole without it`);
  return at;
}

/** Reads a header and its board, if that is what comes next. Says whether it did. */
export function* readHeaded(context: Context): Reading<Game, boolean> {
  const header = (yield* context.input.peek())?.kind === "text" && (yield* findHeader(context, 0));
  if (!header) return false;
  const { head, body, start = context.start } = header;
  const entry = boardEntry(head[0]!.line, { start }, body, () => mapBody(header));
  if (!entry.error) noteHeader(context, entry.line, header);
  [context.isHeaded, context.previous] = [true, rowContextOf(body)];
  context.input.skip((yield* endOf(context, header)) + 1);
  yield entry;
  return true;
}

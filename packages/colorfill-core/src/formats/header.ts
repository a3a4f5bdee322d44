import { quote } from "@puzzles/kit/internal";
import {
  aligned,
  fault,
  hasOnlyCells,
  isHeading,
  isWordLike,
  numeral,
  plural,
  type Reading,
  rowContextOf,
  type TextItem,
  usualWidth,
  type Waiting,
} from "@puzzles/kit/reading";
import { type Cell, HOLE, type Size } from "../board.js";
import type { Game } from "../game.js";
import { limits } from "../limits.js";
import { boardEntry, LONG_LINE, mapCells } from "./grid.js";
import { numbersOf, TIMES } from "./numbers.js";
import type { Context } from "./options.js";
import { isGameId } from "./tatham.js";

/**
 * What the numbers of a header may stand for, with "/" between its lines and the likeliest first: `h`eight,
 * `w`idth, a square's `s`ide, `k` colours, and the start's `r`ow and `c`olumn. `n` counts the cases.
 */
const LAYOUTS: string = "s hw wh sk hwk whk hwrc hwkrc h/w s/k hw/k s/rc hw/rc wh/cr sk/rc hwk/rc";
const SHAPES: readonly (readonly string[])[] = LAYOUTS.split(" ")
  .flatMap((layout) => [`n/${layout}`, layout])
  .map((layout) => [layout.replace(/\w/g, "_"), layout.replaceAll("/", "")]);

/** A board never takes more lines: one cell a line, at the largest size. */
const MAX_LINES: number = limits.side ** 2 + 100;

/** A line that gives a setting, which text cannot do. */
export const SETTING: RegExp = /^(?:start(?:ing)?(?:[ _]?(?:point|cell|at))?|jokers?)\W{1,5}\d+\W{1,3}\d+/i;

/** A line of text, and how many items ahead it is. */
type Found = TextItem & { readonly at: number; readonly afterBlank: boolean };

/** Lines of numbers, what they say, and the lines of cells that they say it of. */
interface Header {
  readonly head: readonly Found[];
  readonly body: Found[];
  readonly size: Size;
  readonly colors: number | undefined;
  readonly start: Cell | undefined;
  /** After "rows columns colours" the cells may run on from line to line. */
  readonly runsOn: boolean;
}

function* nextText({ input }: Context, after: number): Waiting<Found | undefined> {
  let afterBlank = false;
  for (let at = after + 1; at < MAX_LINES; at++) {
    const item = yield* input.peek(at);
    if (item?.kind === "text" && !isGameId(item.text)) return { ...item, at, afterBlank };
    if (item?.kind === "blank") afterBlank = true;
    else if (item?.kind !== "comment") return undefined;
  }
}

const isNumber = (item: TextItem | undefined): boolean => numbersOf(item).length === 1;
const cellsIn = (lines: readonly TextItem[]): string[] => lines.flatMap(({ cells }) => cells);

/** Whether the line after a whole board is one more row of it, and so contradicts its header. */
function* isExtraRow(context: Context, { head, body, size, runsOn }: Header, next: Found): Waiting<boolean> {
  const [last, { length }] = [body.at(-1)!, next.cells];
  const isWord = isWordLike(next) || (/^\p{L}+$/u.test(next.text) && !/\p{L}/u.test(last.text));
  if (isWord || !hasOnlyCells(next) || (runsOn && size[1] === 1)) return false;
  if (next.afterBlank && !(last.afterBlank && body.length > 1)) return false;
  const fitsHead = body.length === 1 && length > 1 && length === head.at(-1)!.fields.length;
  return (length === last.cells.length || fitsHead) && !(yield* findHeader(context, next.at, true));
}

/** A line as part of a board that still lacks cells, or undefined if it shows that the board has ended. */
function* asCells(context: Context, { body, size, runsOn }: Header, next: Found): Waiting<Found | undefined> {
  const [[height, width], last, { length }] = [size, body.at(-1), next.cells];
  if (runsOn && isNumber(next) && length <= 2 && (width === 1 || (last && length !== width))) {
    // A number alone is a cell of a column, or the last cell if a length follows it, or else that length.
    const isCell = width === 1 || isNumber(yield* nextText(context, next.at));
    return isCell ? { ...next, cells: next.fields } : undefined;
  }
  const isOdd = length !== width && (isWordLike(next) || (length <= 2 && length !== height * width));
  const isApart = next.afterBlank && last && (length !== width || last.cells.length !== width);
  return isOdd || isApart || isHeading(next.text) ? undefined : next;
}

/** Adds the lines that a header calls for, and any more rows like them. Says whether they agree with it. */
function* fill(context: Context, header: Header, isProbe: boolean): Waiting<boolean> {
  const [{ head, body, runsOn }, [height, width]] = [header, header.size];
  let [count, whole] = [0, 0];
  // A few rows may be damaged: they are then the error.
  const areRows = (): boolean => body.length === height && whole * 2 > height;
  while (body.length <= (runsOn ? height * width : height)) {
    let next = yield* nextText(context, (body.at(-1) ?? head.at(-1)!).at);
    if (count < height * width && !areRows()) next &&= yield* asCells(context, header, next);
    else if (isProbe || !next || !(yield* isExtraRow(context, header, next))) break;
    if (!next) break;
    body.push(next);
    [count, whole] = [count + next.cells.length, whole + Number(next.cells.length === width)];
  }
  const usual = usualWidth(body);
  if (areRows() || (body.length === width && usual === height && width > 1)) return areRows();
  const mayBeHeader = isNumber(head.at(-1)) && numbersOf(body[0]).length > 1;
  if (!runsOn) return body.length === 1 && width > 1 && count === height * width && !mayBeHeader;
  // Wider lines show three numbers to be sizes even if the count is wrong, which is then the error.
  const isWide = usual !== 3 && (usual === width || (usual > 3 && !body[0]!.afterBlank));
  return count === height * width || (isWide && head[0]!.offset <= body[0]!.offset);
}

/** Whether lines that agree with the cells below are not just as likely rows, of that board or of their own. */
function* standsOut(context: Context, header: Header, isProbe: boolean): Waiting<boolean> {
  const { head, body, size, runsOn } = header;
  const [top, width, isSpaced] = [head.at(-1)!, usualWidth(body), body.at(-1)!.afterBlank && body.length > 1];
  const isGrid = head.at(-2)?.cells.length === top.cells.length && !top.afterBlank;
  if (body[0]!.afterBlank && (isProbe || (context.format ? !isSpaced : isGrid))) return false;
  if (head.some(({ cells }) => cells.length !== width)) return true;
  if (context.format) return false;
  if (context.isHeaded || TIMES.test(top.text) || (body[0]!.afterBlank && !isSpaced)) return true;
  const next = isProbe || width === 1 ? undefined : yield* nextText(context, body.at(-1)!.at);
  if (next && !next.afterBlank && runsOn && isNumber(next)) return next.cells.length !== width;
  if (next && !next.afterBlank && (yield* findHeader(context, next.at, true))) return true;
  // A side that is too high for a colour settles it. With no count of colours, the next one up may be rare.
  const numbers = cellsIn(body).flatMap((cell) => (cell === HOLE ? [] : Number(numeral(cell) ?? Infinity)));
  const isHigh = numbers.every((each) => each + (runsOn ? 0 : 1) < Math.max(...size));
  if (body.length !== size[0]) return false;
  if (isHigh || !numbers.some(Number.isFinite)) return true;
  const message = "this is read as a row, but would fit as the board's size; if it is that, delete it";
  if (!isProbe) context.notify("header-or-row", head[0]!.line, message);
  return false;
}

/**
 * The header that starts `at` items ahead: lines of numbers that agree with the grid below them.
 * A probe does not look past that grid.
 */
export function* findHeader(context: Context, at: number, isProbe = false): Waiting<Header | undefined> {
  const head: Found[] = [];
  while (head.length < 3 && context.format !== "lines") {
    const next = yield* nextText(context, head.at(-1)?.at ?? at - 1);
    if (!next || numbersOf(next).length === 0) return undefined;
    head.push(next);
    const shape = head.map((line) => "_".repeat(numbersOf(line).length)).join("/");
    for (const [, keys] of SHAPES.filter(([own]) => own === shape)) {
      const numbers = [..."shwkrc"].map((key) => head.flatMap(numbersOf)[keys!.indexOf(key)]);
      const [side, height = side, width = side, colors, row, column] = numbers;
      const runsOn = shape === "___" && keys === "hwk" && !context.format;
      if (!height || !width || colors === 0 || (side && TIMES.test(next.text))) continue;
      if (Math.max(height, width) > limits.side && !runsOn) continue;
      if (row !== undefined && (row > height || column! > width)) continue;
      // The lines of a wider board's header would pass for a tiny square below its count.
      const mayCount = !isProbe && keys![0] === "s" && width <= 3;
      const counted = mayCount ? yield* findHeader(context, head[0]!.at + 1, true) : undefined;
      if (counted && usualWidth(counted.body) > width) continue;
      const start = row === undefined ? undefined : ([row, column!] as const);
      const header: Header = { head, body: [], size: [height, width], colors, start, runsOn };
      if ((yield* fill(context, header, isProbe)) && (yield* standsOut(context, header, isProbe)))
        return header;
    }
  }
}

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
  size: Size,
  colors?: number,
  start?: Cell,
): void {
  const palette = colors ? ` in ${plural(colors, "colour")}` : "";
  const from = start ? `, from the start [${start.join(", ")}], counted from 0` : "";
  const message = `read as a header: ${plural(size[0], "row")} of ${size[1]}${palette}${from}`;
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
  const { head, body, size, colors, start } = header;
  const entry = boardEntry(body, { start: start ?? context.start }, () => mapBody(header), head[0]!.line);
  if (!entry.error) noteHeader(context, entry.line, size, colors, start);
  Object.assign(context, { started: true, isHeaded: true, previous: rowContextOf(body) });
  context.input.skip((yield* endOf(context, header)) + 1);
  yield entry;
  return true;
}

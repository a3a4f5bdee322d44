import type { TextItem, Waiting } from "@puzzles/kit/reading";
import { hasOnlyCells, isHeading, isWordLike, numeral, usualWidth } from "@puzzles/kit/reading";
import { type Cell, HOLE, type Size } from "../board.js";
import { limits } from "../limits.js";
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

/** A line of text, and how many items ahead it is. */
type Found = TextItem & { readonly at: number; readonly afterBlank: boolean };

/** Lines of numbers, what they say, and the lines of cells that they say it of. */
export interface Header {
  readonly head: readonly Found[];
  readonly body: Found[];
  readonly size: Size;
  readonly colors: number | undefined;
  readonly start: Cell | undefined;
  /** After "rows columns colours" the cells may run on from line to line. */
  readonly runsOn: boolean;
}

export function* nextText({ input }: Context, after: number): Waiting<Found | undefined> {
  let afterBlank = false;
  for (let at = after + 1; at < MAX_LINES; at++) {
    const item = yield* input.peek(at);
    if (item?.kind === "text" && !isGameId(item.text)) return { ...item, at, afterBlank };
    if (item?.kind === "blank") afterBlank = true;
    else if (item?.kind !== "comment") return undefined;
  }
}

export const isNumber = (item: TextItem | undefined): boolean => numbersOf(item).length === 1;
export const cellsIn = (lines: readonly TextItem[]): string[] => lines.flatMap(({ cells }) => cells);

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

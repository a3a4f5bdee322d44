import {
  type Item,
  isTitle,
  type Lookahead,
  type Surroundings,
  surroundingsOf,
  type TextItem,
  type Waiting,
} from "@puzzles/kit/reading";
import { EMPTY, SIDE } from "../board.js";
import { isCell, unfold } from "./grid.js";
import { headingOf } from "./headings.js";

/** Grids that follow one another without a gap are taken this many rows at a time. */
const MAX_ROWS: number = 100 * SIDE;

const PLAIN_BOARD: Surroundings = { width: SIDE, alphabet: new Set([EMPTY, "#", "0"]), repetitive: true };

/** Tells a row that starts with the piece `#` from a comment. */
export function isRow({ cells, fields, text, line }: TextItem): boolean {
  if (text.startsWith("//") || cells.length <= 3) return /^#[.# ]*\.[.# ]*$/.test(text);
  if (fields.length > 1) return cells.filter((cell) => cell.length <= 1).length * 3 > cells.length * 2;
  if (/^#+$/.test(fields[0]!)) return Math.abs(cells.length - SIDE) <= 2 || cells.length === SIDE * SIDE;
  if (headingOf({ kind: "comment", line, text }) && /[a-z]/i.test(text)) return false;
  const isWord =
    /^#+(?:[A-Za-z][a-z]{2,}\d*[:.!]?|\W*[a-z]{3}\S*|[-=*_~]+#*)$/.test(text) &&
    new Set(text).size > (/[a-z]/.test(text) ? 3 : 1);
  return !isWord || (cells.length === SIDE && !/[aeiou].*[aeiou]/.test(text) && cells.every(isCell));
}

/** Whether a line is a title, judged by the rows that follow it. */
export function* isTitleAt(
  input: Lookahead,
  at: number,
  item: TextItem,
  above: readonly TextItem[],
): Waiting<boolean> {
  const { cells, text } = item;
  if (cells.every(isCell) && (item.fields.length > 1 || /[.#]{2}|^\d+$|^.{81}$/.test(text))) return false;
  if (headingOf(item)) return true;
  const near = above.slice(-SIDE);
  for (let ahead = at + 1; ahead < at + 2 * SIDE && near.length < SIDE - 1; ahead++) {
    const next = yield* input.peek(ahead);
    if (next?.kind === "text" && next.cells.length >= SIDE && next.cells.every(isCell) && !headingOf(next))
      near.push(next);
  }
  try {
    return isTitle(item, near.length > 0 ? surroundingsOf(near, SIDE) : PLAIN_BOARD);
  } catch {
    // The count of rows settles what the letters cannot.
    return (above.length + (yield* rowsBelow(input, at))) % SIDE === 0;
  }
}

function* rowsBelow(input: Lookahead, at: number): Waiting<number> {
  let count = 0;
  while (count < MAX_ROWS && (yield* input.peek(at + count + 1))?.kind === "text") count++;
  return count;
}

function isRowLike(item: Item | undefined): boolean {
  return item?.kind === "text" && item.cells.every(isCell) && item.cells.length > 1 && !headingOf(item);
}

/** Whether the rows after the blank lines at `at` are just those that an unfinished grid lacks. */
function* completes(input: Lookahead, at: number, lacking: number): Waiting<boolean> {
  let found = 0;
  for (let ahead = at; ahead < at + 4 * SIDE; ahead++) {
    const item = yield* input.peek(ahead);
    if (isRowLike(item)) found++;
    else if (found >= lacking || (item?.kind !== "blank" && item?.kind !== "comment")) break;
  }
  return found === lacking;
}

/** Takes the rows that come next, up to a title or a blank line that ends a grid. */
export function* takeRows(input: Lookahead): Waiting<TextItem[]> {
  const rows: TextItem[] = [];
  for (let item = yield* input.peek(); item && rows.length < MAX_ROWS; item = yield* input.peek()) {
    const lacking = (SIDE - (rows.length % SIDE)) % SIDE;
    if (item.kind === "text") {
      const isCutShort = lacking > 0 && !headingOf(item) && isRowLike(yield* input.peek(1));
      if (rows.length > 0 && !isCutShort && (yield* isTitleAt(input, 0, item, rows))) break;
      const unfolded = unfold(item);
      const isWhole = unfolded.length > 1 || item.cells.length > 6 * SIDE;
      if (isWhole && rows.length > 0) break;
      rows.push(...unfolded);
      if (isWhole) {
        input.skip();
        break;
      }
    } else if (item.kind === "comment") {
      if (lacking === 0 || headingOf(item)) break;
    } else if (item.kind !== "blank" || rows.length >= SIDE || !(yield* completes(input, 0, lacking))) break;
    input.skip();
  }
  return rows;
}

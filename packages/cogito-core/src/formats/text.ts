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

const isFullRow = ({ cells }: TextItem): boolean => cells.length === SIDE && cells.every(isCell);

/** Tells a row that starts with the piece `#` from a comment. */
export function isRow(item: TextItem): boolean {
  const { cells, fields, text, line } = item;
  if (text.startsWith("//") || cells.length > 2 * SIDE * SIDE) return false;
  if (cells.length <= 3) return /^[.# ]+$/.test(text) && text.includes(EMPTY);
  if (fields.length > 1) {
    const isSentence = /\p{L}{2}/u.test(text) && !cells.includes(EMPTY) && cells.length !== SIDE;
    return !isSentence && cells.filter((cell) => cell.length <= 1).length * 3 > cells.length * 2;
  }
  if (/^#+$/.test(fields[0]!)) return Math.abs(cells.length - SIDE) <= 2 || cells.length === SIDE * SIDE;
  const isBanner = /^#+[-=*_~]+#*$/.test(text);
  const isWord = /^#+[A-Za-z]?[a-z]{2}[^.#]*\.?$/.test(text) && new Set(text).size > 3;
  if (isWord && isFullRow(item)) return !/[aeiou].*[aeiou]/.test(text);
  return !isBanner && !isWord && !headingOf({ kind: "comment", line, text });
}

/** Whether the next item, `item`, is a title. It is judged by the rows `above` it and those that follow. */
export function* isTitleAhead(
  input: Lookahead,
  item: TextItem,
  above: readonly TextItem[],
): Waiting<boolean> {
  const { cells, fields, text } = item;
  const hasEmpties = /[.#]{2}/.test(text) || (isFullRow(item) && /[.#]./.test(text));
  if (cells.every(isCell) && (fields.length > 1 || hasEmpties || /^\d+$|^.{81}$/.test(text))) return false;
  if (headingOf(item)) return true;
  const below: TextItem[] = [];
  let count = above.length;
  for (let at = 1; at < 2 * SIDE + 2; at++) {
    const next = yield* input.peek(at);
    if (next?.kind !== "text" || !isRowLike(next)) continue;
    if (at === count - above.length + 1) count++;
    below.push(next);
  }
  // A line that could be a row is one if its grid needs it, unless it is spelt like a word.
  const isNeeded = isFullRow(item) && count % SIDE !== 0 && !/^[A-Z][a-z]{8}$/.test(text);
  const near = [...above.slice(-SIDE), ...below].slice(0, SIDE);
  try {
    return !isNeeded && isTitle(item, near.length > 0 ? surroundingsOf(near, SIDE) : PLAIN_BOARD);
  } catch {
    // Its letters leave it open, but its grid is whole without it.
    return true;
  }
}

function isRowLike(item: Item | undefined): boolean {
  return item?.kind === "text" && item.cells.every(isCell) && item.cells.length > 1 && !headingOf(item);
}

/** Whether the rows after the coming blank lines are just those that an unfinished grid lacks. */
function* completes(input: Lookahead, lacking: number): Waiting<boolean> {
  let found = 0;
  for (let ahead = 0; ahead < 4 * SIDE; ahead++) {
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
      if (rows.length > 0 && !isCutShort && (yield* isTitleAhead(input, item, rows))) break;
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
    } else if (item.kind !== "blank" || rows.length >= SIDE || !(yield* completes(input, lacking))) break;
    input.skip();
  }
  return rows;
}

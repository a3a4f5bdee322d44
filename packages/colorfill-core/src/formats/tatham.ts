import { PuzzleError, quote } from "@puzzles/kit/internal";
import { type Entry, entryOf, fault, listItem, type TextItem, type WriteOptions } from "@puzzles/kit/reading";
import { HOLE, sizeOf } from "../board.js";
import { createGame, type Game } from "../game.js";
import { limits } from "../limits.js";
import type { Setup } from "../setup.js";
import { mapCells } from "./grid.js";
import type { ReadOptions } from "./options.js";

const SYMBOLS: string = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

const NO_HOLES: string = "a game ID of Tatham's Flood cannot hold holes; json, grid and lines can";
/** Flood takes no more colours. */
const MOST_COLORS: number = 10;

/** Width, height unless square, settings, then ":" and the board or "#" and a seed. It may end a label or a link. */
const GAME_ID: RegExp =
  /(?:^|[\s#"'`,;])(\d{1,9})(?:[x×](\d{1,9})|(?=(?:[cm]\d+){1,2}[:#]|:\d{4,}(?:[,;\t]|$)))((?:[cm]\d{1,9}){0,2})(:(?=\S|\s*$|\s+\d{3})|#(?=\w))\s*(.*)$/i;

function match(text: string): RegExpExecArray | null {
  if (!/\d[x×:#%]/i.test(text)) return null;
  const unescaped = text.replace(/%(3A|2C|23)/gi, (code) => decodeURIComponent(code));
  return GAME_ID.exec(unescaped);
}

export function isGameId(text: string): boolean {
  return match(text) !== null;
}

/** Reads a line for which `isGameId` holds. */
export function readGameId({ text, line }: TextItem, { start }: ReadOptions): Entry<Game> {
  return entryOf(line, () => {
    const [, across, down = across, settings, mark, rest] = match(text)!;
    const [height, width] = [Number(down), Number(across)];
    if (mark === "#") {
      const message =
        'this is a random seed of Tatham\'s Flood, which only that program can deal; copy its game ID ("Specific…"), which has ":" and the cells';
      throw fault(line, "tatham-seed", {}, message);
    }
    if (Math.max(height, width) > limits.side || height * width === 0) {
      const message = `this game ID is for ${width} by ${height} cells, but the limit for a side is 1 to ${limits.side}`;
      throw fault(line, "tatham-size", { height, width, limit: limits.side }, message);
    }
    const [, cells, limit, tail] = /^([^,;"'`\s]*)(?:["']?[,;\t] ?["']?(\d+))?(.*)$/.exec(rest!)!;
    if (!/^["'`,;\s]*(?:(?<=\s)(?:#|\/\/).*)?$/.test(tail!)) {
      const message = `a game ID ends with a comma and its limit, not with ${quote(tail)}`;
      throw fault(line, "tatham-tail", {}, message);
    }
    if (cells!.includes(HOLE)) throw fault(line, "tatham-holes", {}, NO_HOLES);
    const board = mapCells([listItem([...cells!], line)], [height, width]);
    const count = Number(/c(\d+)/i.exec(settings!)?.[1] ?? 0);
    const isUsed = (symbol: string, at: number): boolean =>
      at < count || cells!.toUpperCase().includes(symbol);
    const colors = [...SYMBOLS].filter(isUsed).join("");
    return { game: createGame({ board, colors, start, allowance: limit ? Number(limit) : null }) };
  });
}

/** Flood numbers its colours from 0, so a palette of letters is renamed in its order. */
export function formatGameId({ board, colors, start, allowance }: Setup, { onNote }: WriteOptions): string {
  const own = board.join("");
  if (own.includes(HOLE)) throw new PuzzleError("tatham-holes", {}, NO_HOLES);
  if (start[0] !== 0 || start[1] !== 0) {
    const message = "a game ID of Tatham's Flood always starts in the top left corner";
    throw new PuzzleError("tatham-start", {}, message);
  }
  const used = [...colors].filter((color) => colors.length <= MOST_COLORS || own.includes(color));
  if (used.length > MOST_COLORS) {
    const message = `Tatham's Flood takes ${MOST_COLORS} colours at most, and will refuse this board of ${used.length}`;
    if (used.length > SYMBOLS.length)
      throw new PuzzleError("tatham-colors", { colors: used.length }, message);
    onNote?.({ code: "tatham-colors", message });
  }
  const [height, width] = sizeOf(board);
  const isNumbered = /^\d+$/.test(colors) || SYMBOLS.startsWith(used.join(""));
  const cells = [...own].map((color) => (isNumbered ? color : SYMBOLS[used.indexOf(color)]));
  // Flood wants a limit, and a move for each cell is always enough.
  return `${width}x${height}:${cells.join("")},${allowance ?? own.length}`;
}

import { PuzzleError, quote } from "@puzzles/kit";
import { type Entry, errorEntry, fault, gameEntry, listItem } from "@puzzles/kit/reading";
import { sizeOf } from "../board.js";
import { createGame, type Game } from "../game.js";
import { limits } from "../limits.js";
import type { Setup } from "../setup.js";
import { spellCells } from "./grid.js";
import type { ReadOptions } from "./options.js";

const SYMBOLS: string = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** Width, height, settings, then ":" and the board or "#" and a seed. It may end a label or a link. */
const GAME_ID: RegExp =
  /(?:^|[\s#"'`,;])(\d{1,9})[x×](\d{1,9})((?:[cm]\d{1,9}){0,2})(:(?=\S|\s*$|\s+\d{3})|#(?=\w))\s*(.*)$/i;

function match(text: string): RegExpExecArray | null {
  if (!/\d[x×]\d/i.test(text)) return null;
  const unescaped = text.replace(/%(3A|2C|23)/gi, (code) => decodeURIComponent(code));
  return GAME_ID.exec(unescaped);
}

export function isGameId(text: string): boolean {
  return match(text) !== null;
}

/** Reads a line for which `isGameId` holds. */
export function readGameId(text: string, line: number, { start }: ReadOptions): Entry<Game> {
  try {
    const [, across, down, settings, mark, rest] = match(text)!;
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
      throw fault(
        line,
        "tatham-tail",
        {},
        `a game ID ends with a comma and its limit, not with ${quote(tail)}`,
      );
    }
    const board = spellCells([listItem([...cells!], line)], [height, width]);
    const count = Number(/c(\d+)/i.exec(settings!)?.[1] ?? 0);
    const isUsed = (symbol: string, at: number): boolean =>
      at < count || cells!.toUpperCase().includes(symbol);
    const colors = [...SYMBOLS].filter(isUsed).join("");
    return gameEntry(createGame({ board, colors, start, allowance: limit ? Number(limit) : null }), line);
  } catch (error) {
    return errorEntry(error, line);
  }
}

/** Flood numbers its colours from 0, so a palette of letters is renamed in its order. */
export function formatGameId({ board, colors, start, allowance }: Setup): string {
  if (start[0] !== 0 || start[1] !== 0) {
    throw new PuzzleError(
      "tatham-start",
      {},
      "a game ID of Tatham's Flood always starts in the top left corner",
    );
  }
  const [height, width] = sizeOf(board);
  const isNumbered = /^\d+$/.test(colors) || SYMBOLS.startsWith(colors);
  const cells = [...board.join("")].map((color) => (isNumbered ? color : SYMBOLS[colors.indexOf(color)]));
  return `${width}x${height}:${cells.join("")}${allowance === null ? "" : `,${allowance}`}`;
}

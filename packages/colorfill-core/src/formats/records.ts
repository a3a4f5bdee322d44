import { cellText, type Fields, listItem, type RecordShape, rowsOf, spell } from "@puzzles/kit/reading";
import { type Game, type GameOptions, replay } from "../game.js";
import { SETUP_KEYS } from "../setup.js";
import { COLORS, spellGrid, spellLine } from "./grid.js";
import type { ReadOptions } from "./options.js";

function boardAndColors(record: Fields, line: number, { size }: ReadOptions): Fields {
  const rows = rowsOf(record, "board", line);
  const isFlat = typeof record.board === "string" && rows.length === 1;
  const board = isFlat ? spellLine(rows[0]!, size) : spellGrid(rows, true);
  if (!Array.isArray(record.colors)) return { board };
  // Spelt together, so that a name has one letter in both.
  const [colors, ...named] = spell([listItem(record.colors.map(cellText), line), ...rows], COLORS);
  return { board: isFlat ? board : named, colors };
}

export function recordShape(options: ReadOptions): RecordShape<Game> {
  return {
    game: "colorfill",
    keys: SETUP_KEYS,
    toGame(record: Fields, moves: readonly string[], line: number): Game {
      const start = record.start ?? options.start;
      return replay(
        { ...record, ...boardAndColors(record, line, options), size: undefined, start } as GameOptions,
        moves,
      );
    },
  };
}

import { toRows } from "@puzzles/kit";
import type { Fields, RecordShape, Spelt } from "@puzzles/kit/reading";
import { cellText, listItem, rowsOf, spell } from "@puzzles/kit/reading";
import { type Game, type GameOptions, replay } from "../game.js";
import { SETUP_KEYS } from "../setup.js";
import { COLORS, spellGrid, spellLine } from "./grid.js";
import { fromWritten, numbering } from "./numbers.js";
import type { ReadOptions } from "./options.js";

export function recordShape({ size, start }: ReadOptions): RecordShape<Game> {
  return {
    game: "colorfill",
    keys: SETUP_KEYS,
    spell(record: Fields, moves: readonly string[], line: number): Spelt {
      const rows = rowsOf(record, "board", line);
      const isFlat = typeof record.board === "string" && rows.length === 1;
      const alone = isFlat ? spellLine(rows[0]!, size) : spellGrid(rows, true);
      const palette = Array.isArray(record.colors) ? [listItem(record.colors.map(cellText), line)] : [];
      // Spelt together, so that a name or a number has one symbol in both.
      const spelt = palette.length > 0 ? spell([...palette, ...rows], COLORS) : alone;
      const cells = spelt.slice(palette.length);
      const board = isFlat ? toRows(cells.join(""), alone[0]!.length) : cells;
      const numbered = numbering([...palette, ...rows], spelt);
      const colors = palette.length > 0 ? spelt[0] : record.colors;
      return { record: { ...record, board, colors }, moves: fromWritten(numbered, moves), ...numbered };
    },
    toGame: (record: Fields, moves: readonly string[]): Game =>
      replay(
        { ...record, size: undefined, shape: undefined, start: record.start ?? start } as GameOptions,
        moves,
      ),
  };
}

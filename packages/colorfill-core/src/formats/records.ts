import { toRows } from "@puzzles/kit/internal";
import type { RecordShape } from "@puzzles/kit/reading";
import { cellText, listItem, mapSymbols, rowsOf } from "@puzzles/kit/reading";
import { engine, type Game, type GameOptions, rules } from "../game.js";
import { COLORS, mapGrid, mapLine } from "./grid.js";
import { fromWritten, numbering } from "./numbers.js";
import type { ReadOptions } from "./options.js";

export function recordShape({ size, start }: ReadOptions): RecordShape<Game> {
  return {
    rules,
    read(record, written, line) {
      const rows = rowsOf(record, "board", line);
      const isFlat = typeof record.board === "string" && rows.length === 1;
      const alone = isFlat ? mapLine(rows[0]!, size) : mapGrid(rows, true);
      const palette = Array.isArray(record.colors) ? [listItem(record.colors.map(cellText), line)] : [];
      // Mapped together, so that a name or a number has one symbol in both.
      const mapped = palette.length > 0 ? mapSymbols([...palette, ...rows], COLORS) : alone;
      const cells = mapped.slice(palette.length);
      const board = isFlat ? toRows(cells.join(""), alone[0]!.length) : cells;
      const numbered = numbering([...palette, ...rows], mapped);
      const colors = palette.length > 0 ? mapped[0] : record.colors;
      const moves = fromWritten(numbered, written);
      const setup = { ...record, board, colors, start: record.start ?? start } as GameOptions;
      return { game: engine.replay(setup, moves), moves, ...numbered };
    },
  };
}

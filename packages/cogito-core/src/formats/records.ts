import { type Fields, fault, type RecordShape, rowsOf, type TextItem } from "@puzzles/kit/reading";
import { type Game, replay } from "../game.js";
import { SETUP_KEYS } from "../setup.js";
import { toSetup, unfold } from "./grid.js";
import type { ReadOptions } from "./options.js";

function gridOf(record: Fields, key: string, line: number): TextItem[] {
  return rowsOf(record, key, line).flatMap((row, _, rows) => unfold(row, rows.length === 1));
}

export function recordShape(options: ReadOptions): RecordShape<Game> {
  return {
    game: "cogito",
    keys: [...SETUP_KEYS, "objective"],
    toGame(record: Fields, moves: readonly string[], line: number): Game {
      const board = gridOf(record, "board", line);
      const goalKey = ["goal", "objective"].find((key) => record[key] != null);
      const goal = goalKey === undefined ? undefined : gridOf(record, goalKey, line);
      const rule = record.rule ?? (record.level == null ? options.rule : undefined);
      if (rule === undefined && record.level == null) {
        throw fault(line, "record-without-rule", {}, 'this record has no "rule"; add one, or give --rule');
      }
      return replay(toSetup(board, goal, { ...record, rule }), moves);
    },
  };
}

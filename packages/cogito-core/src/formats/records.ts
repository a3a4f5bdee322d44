import {
  cellText,
  type Fields,
  fault,
  listItem,
  type Notify,
  type RecordShape,
  rowsOf,
  type TextItem,
} from "@puzzles/kit/reading";
import { engine, type Game, rules } from "../game.js";
import { MIN_SIDE } from "../size.js";
import { isLoopover, toSetup, unfold } from "./grid.js";
import type { ReadOptions } from "./options.js";

function gridOf(record: Fields, key: string, line: number): TextItem[] {
  const value = record[key];
  // No row has a single cell, so such a list holds all the cells.
  const isCell = (item: unknown): boolean => typeof item === "number" || /^.$/.test(cellText(item));
  const isFlat = Array.isArray(value) && value.filter(isCell).length >= MIN_SIDE ** 2;
  if (isFlat) return unfold(listItem(value.map(cellText), line), true);
  return rowsOf(record, key, line).flatMap((row, _, rows) => unfold(row, rows.length === 1));
}

export function recordShape(options: ReadOptions, notify: Notify): RecordShape<Game> {
  return {
    rules,
    aliases: ["objective"],
    read(record, moves, line) {
      const board = gridOf(record, "board", line);
      const goalKey = ["goal", "objective"].find((key) => record[key] != null);
      const goal = goalKey === undefined ? undefined : gridOf(record, goalKey, line);
      const usualRule = isLoopover(board, goal) ? 1 : undefined;
      const rule = record.rule ?? (record.level == null ? (options.rule ?? usualRule) : undefined);
      if (rule === undefined && record.level == null) {
        throw fault(line, "record-without-rule", {}, 'this record has no "rule"; add one, or give --rule');
      }
      return { game: engine.replay(toSetup(board, goal, { ...record, rule }, notify), moves) };
    },
  };
}

import fc from "fast-check";
import { expect, test } from "vitest";
import { playthroughs } from "../test/games.js";
import { createHistory, fromSave, pushMove, redo, ruleTable, toSave, undo } from "./index.js";

test("undo restores the board, also where no arrow would", () => {
  fc.assert(
    fc.property(playthroughs, ({ games, moves }) => {
      const end = moves.reduce(
        (history, move) => pushMove(history, move.toLowerCase()),
        createHistory(games[0]),
      );
      expect(end.moves).toEqual(moves);
      expect(undo(structuredClone(end)).game).toEqual(games.at(-2) ?? games[0]);
      expect(redo(undo(end))).toEqual(end);
    }),
  );
});

test("a save round-trips, with a built-in rule or a table", () => {
  fc.assert(
    fc.property(playthroughs, fc.boolean(), fc.nat(), ({ setup, moves }, asTable, elapsedMs) => {
      const history = undo(
        createHistory({ ...setup, par: 9, rule: asTable ? ruleTable(setup.rule) : setup.rule }, moves),
      );
      expect(fromSave(JSON.stringify(toSave(history, { elapsedMs })))).toEqual({ history, elapsedMs });
    }),
  );
});

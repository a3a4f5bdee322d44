import fc from "fast-check";
import { expect, test } from "vitest";
import { refusal } from "../../../scripts/test-helpers.js";
import { playthroughs } from "../test/games.js";
import { createHistory, fromSave, toSave, undo } from "./index.js";

const history = createHistory({ board: ["RRB", "GRR", "BBR"], par: 2 }, ["G"]);
const save = toSave(history);

test("a save round-trips, with what was undone and the caller's extras", () => {
  fc.assert(
    fc.property(playthroughs, fc.nat(), fc.string(), ({ setup, moves }, elapsedMs, name) => {
      const played = undo(createHistory({ ...setup, allowance: 12, par: 3 }, moves));
      const extras = { elapsedMs, meta: { name } };
      expect(fromSave(JSON.stringify(toSave(played, extras)))).toEqual({ history: played, ...extras });
    }),
  );
});

test("a save opens parsed, or as an editor wrote it", () => {
  expect(fromSave(save)).toEqual({ history });
  expect(fromSave(`\ufeff${JSON.stringify(save, null, 2).replaceAll("\n", "\r\n")}`)).toEqual({ history });
});

test.each([
  [JSON.stringify(save).slice(0, -5), "save-not-json"],
  ["[]", "invalid-save"],
  [" ".repeat(2 ** 20 + 1), "save-too-large"],
  [{ ...save, version: undefined }, "save-missing-key"],
  [{ ...save, board: undefined }, "save-missing-key"],
  [{ ...save, version: "1" }, "invalid-version"],
  [{ ...save, version: 4, later: true }, "save-too-new"],
  [{ ...save, game: "cogito" }, "save-of-other-game"],
  [{ ...save, score: 1 }, "save-unknown-key"],
  [{ ...save, moves: "G" }, "invalid-moves"],
  [{ ...save, moves: ["R"] }, "same-color"],
  [{ ...save, undone: ["G"] }, "same-color"],
  [{ ...save, elapsedMs: -1 }, "invalid-elapsed-ms"],
])("damage %# is named", (damaged, code) => {
  expect(refusal(() => fromSave(damaged)).code).toBe(code);
});

test("a save that could not be opened is not written", () => {
  expect(refusal(() => toSave(history, { meta: "x".repeat(2 ** 20) })).code).toBe("save-too-large");
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { refusal } from "../../../scripts/test-helpers.js";
import { rules } from "../test/games.js";
import { createGame, describeLevel, ruleTable, shuffleMoves } from "./index.js";
import { applyShifts } from "./shift.js";

test("the default game is level 1, and one with its own rule is no level", () => {
  expect(createGame().setup).toMatchObject({ level: 1, rule: 1, goal: describeLevel(1).goal });
  expect(createGame({ rule: 5 }).setup).not.toHaveProperty("level");
  expect(shuffleMoves({ rule: 5, seed: 1 })).toHaveLength(30);
});

test("a level is its objective after its count of presses", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 200 }), fc.string(), (level, seed) => {
      const { rule, goal, shuffles } = describeLevel(level);
      const moves = shuffleMoves({ level, seed });
      const cells = applyShifts(
        [...goal.join("")],
        moves.flatMap((move) => ruleTable(rule)[move]),
      );
      expect(moves).toHaveLength(shuffles);
      expect(createGame({ level, seed }).board.join("")).toBe(cells.join(""));
    }),
  );
});

test("a deal never starts solved, even after a single press", () => {
  fc.assert(
    fc.property(
      rules,
      fc.nat(),
      (rule, seed) => createGame({ rule, seed, shuffles: 1 }).status === "playing",
    ),
  );
});

test.each([
  [{ level: 0 }, "invalid-level"],
  [{ level: 1_000_001 }, "invalid-level"],
  [{ level: 2, shuffles: 5 }, "conflicting-options"],
  [{ shuffles: 0 }, "invalid-shuffles"],
  [{ goal: Array(9).fill(".........") }, "cannot-shuffle"],
  [{ rule: { R1: [{ axis: "row", line: 1, by: 1 }] } }, "cannot-shuffle"],
])("refusal %# names its cause", (options, code) => {
  expect(refusal(() => createGame(options)).code).toBe(code);
});

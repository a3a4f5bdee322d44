import fc from "fast-check";
import { expect, test } from "vitest";
import { refusal } from "../../../scripts/test-helpers.js";
import { rules } from "../test/games.js";
import { createGame, describeLevel, loopoverGoal, ruleTable, shuffleMoves } from "./index.js";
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

const isOdd = (pieces) =>
  [...pieces].flatMap((piece, at) => [...pieces.slice(at)].filter((later) => later < piece)).length % 2 === 1;
const fullDeals = (size, count) =>
  Array.from({ length: count }, (_, seed) =>
    createGame({ goal: loopoverGoal(size), shuffles: "full", seed }).board.join(""),
  );

test.each([[[4, 4]], [[6, 6]], [[3, 4]], [[2, 16]]])("a full shuffle of %j is as good as random", (size) => {
  const boards = fullDeals(size, 600);
  expect(boards.filter(isOdd).length / boards.length).toBeCloseTo(0.5, 1);
  // Pearson's test of each piece on each cell, with four standard deviations to spare.
  const cells = size[0] * size[1];
  const expected = boards.length / cells;
  let chiSquare = 0;
  for (const piece of boards[0])
    for (let cell = 0; cell < cells; cell++)
      chiSquare += (boards.filter((board) => board[cell] === piece).length - expected) ** 2 / expected;
  expect(chiSquare).toBeLessThan(cells * (cells - 1) + 4 * Math.SQRT2 * cells);
});

test("a full shuffle deals every board of a 2×2 Loopover but the solved one", () => {
  expect(new Set(fullDeals([2, 2], 300)).size).toBe(23);
});

test("a full shuffle is made of the rule's presses, and never starts solved", () => {
  fc.assert(
    fc.property(rules, fc.nat(), (rule, seed) => {
      const options = { rule, seed, shuffles: "full" };
      const { board, setup, status } = createGame(options);
      const shifts = shuffleMoves(options).flatMap((move) => ruleTable(rule)[move]);
      expect([board.join(""), status]).toEqual([
        applyShifts([...setup.goal.join("")], shifts).join(""),
        "playing",
      ]);
    }),
    { numRuns: 20 },
  );
});

test("a Loopover gets a full shuffle by default, unless it has a seed", () => {
  const goal = loopoverGoal([4, 4]);
  expect(Array.from({ length: 60 }, () => createGame({ goal }).board.join("")).some(isOdd)).toBe(true);
  expect(shuffleMoves({ goal, seed: 0 })).toHaveLength(30);
});

test.each([
  [{ shuffles: "fully" }, "invalid-shuffles"],
  [{ level: 2, shuffles: "full" }, "conflicting-options"],
  [{ goal: ["..", ".."], shuffles: "full" }, "cannot-shuffle"],
  [{ level: 0 }, "invalid-level"],
  [{ level: 1_000_001 }, "invalid-level"],
  [{ level: 2, shuffles: 5 }, "conflicting-options"],
  [{ shuffles: 0 }, "invalid-shuffles"],
  [{ goal: Array(9).fill(".........") }, "cannot-shuffle"],
  [{ rule: { R1: [{ axis: "row", line: 1, by: 1 }] } }, "cannot-shuffle"],
])("refusal %# names its cause", (options, code) => {
  expect(refusal(() => createGame(options)).code).toBe(code);
});

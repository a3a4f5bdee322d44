import fc from "fast-check";
import { expect, test } from "vitest";
import { expectWin, shift } from "../../test/puzzles.js";
import { follow } from "../game.js";
import { createGame, describeLevel, legalMoves, loopoverGoal, shuffleMoves } from "../index.js";
import { solve } from "./index.js";
import { takeBack } from "./take-back.js";

const mosaic = describeLevel(133).goal;
const largest = Array.from({ length: 16 }, (_, row) => "ABCDE.#".repeat(6).slice(row, row + 16));

/** Rules of two or three arrows that have no opposites, and may take millions of presses to come round. */
const oneWayRules = (side) => {
  const lines = fc.integer({ min: 1, max: side });
  const by = fc.integer({ min: 1, max: side - 1 });
  const shifts = fc.array(fc.record({ axis: fc.constantFrom("row", "column"), line: lines, by }), {
    maxLength: 17,
    size: "max",
  });
  const arrow = (axis) => shifts.map((rest) => [shift(axis, (side + 1) >> 1, 1), ...rest]);
  return fc.record({ R1: arrow("row"), D1: arrow("column"), L2: shifts }, { requiredKeys: ["R1", "D1"] });
};

test("a shuffle, and the moves played after it, are taken back under any rule", () => {
  const tasks = fc.constantFrom(describeLevel(1).goal, mosaic, loopoverGoal([5, 5]), largest).chain((goal) =>
    fc.record({
      goal: fc.constant(goal),
      rule: fc.oneof(fc.integer({ min: 1, max: 12 }), oneWayRules(goal.length), oneWayRules(goal.length)),
      shuffles: fc.integer({ min: 10, max: 150 }),
      seed: fc.nat(),
    }),
  );
  fc.assert(
    fc.property(tasks, fc.array(fc.nat(), { maxLength: 5 }), (options, picks) => {
      const dealt = createGame(options);
      const arrows = legalMoves(dealt);
      const played = picks.map((pick) => arrows[pick % arrows.length]);
      const game = follow(dealt, played);
      fc.pre(game.status === "playing");
      const plan = takeBack(game, [...shuffleMoves(options), ...played]);
      expect(follow(game, plan)).toMatchObject({ status: "won", moveCount: played.length + plan.length });
    }),
    { numRuns: 40 },
  );
});

test("a press with no opposite is repeated the rest of the way round", () => {
  const options = { rule: { R1: [shift("row", 1, 1)] }, goal: ["ABCDE", "....."], shuffles: 3, seed: 1 };
  expect(takeBack(createGame(options), shuffleMoves(options))).toEqual(["R1", "R1"]);
});

test("moves that did not make the board give no plan", () => {
  expect(takeBack(createGame({ seed: 1 }), ["R1"])).toBeUndefined();
});

test("the solver finds a short shuffle of two arrows by itself, where no other finish works", () => {
  const rule = {
    R1: [shift("row", 5, 1), shift("column", 2, 3), shift("row", 7, 4), shift("column", 6, 1)],
    D1: [shift("column", 5, 2), shift("row", 2, 1), shift("column", 8, 5), shift("row", 4, 7)],
  };
  const game = createGame({ rule, goal: mosaic, seed: 1 });
  expectWin(game, solve(game, { effort: "quick", maxStored: 200_000 }));
});

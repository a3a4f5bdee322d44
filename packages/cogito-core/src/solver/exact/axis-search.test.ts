import { toRows } from "@puzzles/kit/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { rulesAndSizes } from "../../../test/games.js";
import { complete, expectWin, newCounters, wrongAfter } from "../../../test/puzzles.js";
import { allDistances } from "../../../test/shortest.js";
import { createGame, loopoverGoal, ruleTable } from "../../index.js";
import { deal, hint, solve } from "../index.js";
import { Incumbent, taskOf } from "../model/task.js";
import { AxisSearch } from "./axis-search.js";
import { axesOf, tableOfAxis } from "./axis-table.js";
import { AxisProver } from "./provers.js";
import { TwoEndedSearch } from "./two-ended.js";

/** Pieces with at most some thousands of arrangements, by the count of cells. */
const PIECES = {
  4: ["ABCD", "AAB"],
  6: ["ABCDEF", "AABBC"],
  8: ["ABCD", "AABBCC"],
  9: ["ABCD", "AAABBB"],
  12: ["ABC", "AABB"],
  16: ["ABC"],
};

/** Small spaces under a rule of single axes, with all of its arrows or only some. */
const spaces = rulesAndSizes(4)
  .filter(({ rule }) => rule !== 8 && rule !== 10)
  .chain(({ rule, size }) => {
    const arrows = Object.entries(ruleTable(rule, size));
    const goals = fc.constantFrom(...PIECES[size[0] * size[1]]).chain((pieces) => {
      const cells = [...pieces.padEnd(size[0] * size[1], ".")];
      return fc.oneof(fc.constant(cells), fc.shuffledSubarray(cells, { minLength: cells.length }));
    });
    return fc.record({
      rule: fc.oneof(fc.constant(arrows), fc.subarray(arrows, { minLength: 2 })).map(Object.fromEntries),
      goal: goals.map((cells) => toRows(cells.join(""), size[1])),
    });
  });

const taskAt = (space, board) => taskOf(createGame({ ...space, board: toRows(board, space.goal[0].length) }));

function searchOf(task) {
  const axes = axesOf(task);
  return new AxisSearch(
    task,
    axes,
    axes.map((axis) => complete(tableOfAxis(axis))),
    10,
    newCounters(),
  );
}

test("the bound is never too high, and a pass finds a solution at just the length of breadth-first search", () => {
  fc.assert(
    fc.property(spaces, fc.array(fc.nat(), { minLength: 6 }), (space, picks) => {
      const boards = [...allDistances(space)].filter(([, distance]) => distance > 0 && distance <= 10);
      fc.pre(boards.length > 0);
      for (const [board, distance] of [boards.at(-1), ...picks.map((pick) => boards[pick % boards.length])]) {
        const task = taskAt(space, board);
        const search = searchOf(task);
        expect(search.startBound).toBeLessThanOrEqual(distance);
        const word = complete(search.pass(distance, (left) => left));
        expect([word?.length, wrongAfter(task, word)]).toEqual([distance, 0]);
      }
    }),
    { numRuns: 50 },
  );
});

test("the prover's bound is never too high, and its solutions are the shortest", () => {
  fc.assert(
    fc.property(spaces, fc.nat(), (space, pick) => {
      const boards = [...allDistances(space)].slice(1);
      fc.pre(boards.length > 0);
      const [board, distance] = boards[pick % boards.length];
      const task = taskAt(space, board);
      const incumbent = new Incumbent(task);
      complete(new AxisProver(incumbent).prove(100_000));
      expect(incumbent.lowerBound).toBeLessThanOrEqual(distance);
      expect([distance, Infinity]).toContain(incumbent.length);
    }),
    { numRuns: 60 },
  );
});

test("on Loopover boards, odd and even, it agrees with the two-ended search", () => {
  const sizes = fc.constantFrom([2, 4], [3, 3], [3, 4], [4, 3], [4, 4]);
  fc.assert(
    fc.property(sizes, fc.integer({ min: 5, max: 9 }), fc.nat(), (size, shuffles, seed) => {
      const task = taskOf(createGame({ goal: loopoverGoal(size), shuffles, seed }));
      const incumbent = new Incumbent(task);
      complete(new AxisProver(incumbent).prove(Infinity));
      const plain = new TwoEndedSearch(task, newCounters());
      while (!complete(plain.deepen(Infinity)));
      expect([incumbent.lowerBound, incumbent.length]).toEqual([plain.lowerBound, plain.lowerBound]);
    }),
    { numRuns: 25 },
  );
});

test("a 4×4 Loopover's 10,147 states have the published mean distance, and rule 8 has no axes", () => {
  const goal = loopoverGoal([4, 4]);
  const counts = [1, 2, 46, 540, 2781, 4350, 1886, 492, 49];
  const mean = counts.reduce((sum, count, distance) => sum + count * distance, 0) / 10_147;
  for (const axis of axesOf(taskOf(createGame({ goal, seed: 1 }))))
    expect(complete(tableOfAxis(axis)).meanDistance).toBe(mean);
  expect(axesOf(taskOf(createGame({ goal, rule: 8, seed: 1 })))).toBeUndefined();
});

test("by default a fully shuffled 4×4 Loopover is proved, hinted at its par, and dealt at a high one", () => {
  const goal = loopoverGoal([4, 4]);
  const game = createGame({ goal, shuffles: "full", seed: 1 });
  const result = solve(game);
  expectWin(game, result);
  expect(result.optimal).toBe(true);
  expect(hint(game)).toMatchObject({ optimal: true, remaining: result.cost });
  expect(solve(deal({ goal, targetPar: 13, seed: 1 }))).toMatchObject({ cost: 13, optimal: true });
});

test("a limit that ends the proof early still finds a solution waiting", () => {
  const game = createGame({ goal: loopoverGoal([4, 4]), shuffles: "full", seed: 1 });
  const result = solve(game, { maxExpanded: 1000 });
  expectWin(game, result);
  expect(result.optimal).toBe(false);
});

test("kinds that belong on the same rows and columns are not taken for each other", () => {
  const goal = ["AB.", "BA.", "..C"];
  const task = taskOf(createGame({ rule: 1, goal, board: ["BA.", "AB.", "..C"] }));
  const distance = allDistances({ rule: 1, goal }).get("BA.AB...C");
  const word = complete(searchOf(task).pass(distance, (left) => left));
  expect([word.length, wrongAfter(task, word)]).toEqual([distance, 0]);
});

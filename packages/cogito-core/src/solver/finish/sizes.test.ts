import fc from "fast-check";
import { expect, test } from "vitest";
import {
  complete,
  expectWin,
  newCounters,
  PIECES,
  shuffledAtAnySize,
  wrongAfter,
} from "../../../test/puzzles.js";
import { createGame, loopoverGoal } from "../../index.js";
import { solve } from "../index.js";
import { parityFixer } from "../model/parity.js";
import { Incumbent, taskOf } from "../model/task.js";
import { finishByCycles, finishWithRandomPresses } from "./cycling.js";

const finish = (task) => complete(finishByCycles(task, [], Infinity, newCounters()));

/** A Loopover with its first two pieces swapped. */
function swapped(rule, size) {
  const goal = loopoverGoal(size);
  return taskOf(createGame({ rule, goal, board: goal.with(0, goal[0].replace(/(.)(.)/, "$2$1")) }));
}

test("cycles alone finish any Loopover that its presses can reach, under rules 1, 3, 5 and 6", () => {
  const sides = fc.tuple(fc.integer({ min: 2, max: 6 }), fc.integer({ min: 2, max: 6 }));
  fc.assert(
    fc.property(fc.constantFrom(1, 3, 5, 6), sides, fc.nat(), (rule, [height, width], seed) => {
      const goal = loopoverGoal([height, rule === 3 ? height : width]);
      const task = taskOf(createGame({ rule, goal, shuffles: 100 + (seed % 2), seed }));
      expect(wrongAfter(task, finish(task))).toBe(0);
    }),
    { numRuns: 20 },
  );
});

test.each([
  [2, 2],
  [2, 16],
  [15, 2],
  [3, 4],
  [6, 6],
])("a lone swap is finished on %i×%i, where a line of even length makes it even", (...size) => {
  const task = swapped(1, size);
  expect(parityFixer(task)(task.start)).toHaveLength(1);
  expect(wrongAfter(task, finish(task))).toBe(0);
});

test("with odd sides no press fixes the parity, and the finish gives up at once", () => {
  const task = swapped(1, [3, 5]);
  expect([parityFixer(task)(task.start), finish(task)]).toEqual([undefined, undefined]);
});

test.each([
  [2, 8, 4],
  [9, 4, 6],
  [11, 6, 6],
  [12, 6, 6],
])("cycles finish rule %i on %i×%i with every piece different", (rule, ...size) => {
  for (const seed of [1, 2, 3]) {
    const task = taskOf(createGame({ rule, goal: loopoverGoal(size), shuffles: 200 + seed, seed }));
    expect(wrongAfter(task, finish(task))).toBe(0);
  }
});

test("rule 7 on two rows, where cycles can finish only some words, is finished by adding presses", () => {
  const tasks = [1, 2, 3, 4, 5, 6].map((seed) =>
    taskOf(createGame({ rule: 7, goal: loopoverGoal([2, 10]), shuffles: 99, seed })),
  );
  expect(tasks.map(finish)).toContain(undefined);
  for (const task of tasks) {
    const incumbent = new Incumbent(task);
    complete(finishWithRandomPresses(incumbent));
    expect(wrongAfter(task, incumbent.best.word)).toBe(0);
  }
});

test("all 256 cells of the largest board can be wrong, in all 37 kinds", () => {
  const goal = Array.from({ length: 16 }, (_, row) => PIECES.repeat(2).slice(2 * row, 2 * row + 16));
  const game = createGame({ rule: 1, goal, board: goal.map((row) => row.slice(1) + row[0]) });
  expect(wrongAfter(taskOf(game), [])).toBe(256);
  const result = solve(game, { effort: "quick" });
  expectWin(game, result);
  expect(result.cost).toBe(16);
});

test("auto solves long shuffles under any rule, at any size", () => {
  const property = fc.property(shuffledAtAnySize(100, 200, 7), (game) =>
    expectWin(game, solve(game, { effort: "quick" })),
  );
  fc.assert(property, { numRuns: 12 });
});

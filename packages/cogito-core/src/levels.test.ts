import fc from "fast-check";
import { expect, test } from "vitest";
import { describeLevel, limits, nextLevel } from "./index.js";

const goalOf = (number) => describeLevel(12 * number - 11).goal;
const kinds = (goal) => new Set(goal.join("").replaceAll(".", "")).size;

// The logarithm of the number of ways to arrange the pieces.
function arrangements(goal) {
  const seen = {};
  return [...goal.join("")].reduce((sum, cell, index) => {
    seen[cell] = (seen[cell] ?? 0) + 1;
    return sum + Math.log((index + 1) / seen[cell]);
  }, 0);
}

test("the rules cycle, and the objective changes after twelve levels", () => {
  expect([1, 12, 13, 144, 145].map((level) => describeLevel(level).rule)).toEqual([1, 12, 1, 12, 1]);
  expect([1, 2, 144].map((level) => describeLevel(level).shuffles)).toEqual([30, 35, 745]);
  expect(describeLevel(12).goal.slice(3, 6)).toEqual(Array(3).fill("...###..."));
  expect(describeLevel(13).goal).not.toEqual(describeLevel(12).goal);
});

test("the designed objectives get harder, up to four kinds of piece", () => {
  for (let number = 2; number <= 12; number++) {
    expect(arrangements(goalOf(number))).toBeGreaterThan(arrangements(goalOf(number - 1)));
  }
  expect([kinds(goalOf(1)), kinds(goalOf(12))]).toEqual([1, 4]);
});

test("generated objectives are dense, symmetric and new", () => {
  fc.assert(
    fc.property(fc.integer({ min: 13, max: 80_000 }), (number) => {
      const goal = goalOf(number);
      expect(kinds(goal)).toBe(4);
      expect([...goal.join("")].reverse().join("")).toBe(goal.join(""));
      expect(goal).not.toEqual(goalOf(number + 1));
    }),
  );
});

test("every level but the last has a next one, unless its rule was changed", () => {
  const setups = [describeLevel(12), describeLevel(limits.level), { ...describeLevel(3), rule: 5 }];
  expect(setups.map(nextLevel)).toEqual([13, undefined, undefined]);
});

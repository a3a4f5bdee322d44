import fc from "fast-check";
import { expect, test } from "vitest";
import { complete, gameOf, newCounters, shift, shuffled, wrongAfter } from "../../../test/puzzles.js";
import { shortest } from "../../../test/shortest.js";
import { createGame } from "../../index.js";
import type { Word } from "../model/move-set.js";
import { taskOf } from "../model/task.js";
import { TwoEndedSearch } from "./two-ended.js";

test("it finds the length that plain breadth-first search finds, and proves no more", () => {
  fc.assert(
    fc.property(shuffled(1, 6), (game) => {
      const task = taskOf(game);
      const search = new TwoEndedSearch(task, newCounters());
      let word: Word | undefined;
      while (!word && search.lowerBound <= 4) word = complete(search.deepen(Infinity));
      expect(word?.length ?? Infinity).toBe(shortest(game));
      if (word) expect([wrongAfter(task, word), search.lowerBound]).toEqual([0, word.length]);
    }),
    { numRuns: 60 },
  );
});

test("skipping commuting presses loses no board, at either end", () => {
  // Three rows that turn one way, each with one piece: 729 boards, the farthest 24 presses away.
  const rule = { R1: [shift("row", 1, 1)], R2: [shift("row", 2, 1)], R3: [shift("row", 3, 1)] };
  const task = taskOf(
    gameOf(rule, ".#.......".repeat(3).padEnd(81, "."), "#........".repeat(3).padEnd(81, ".")),
  );
  const counters = newCounters();
  const search = new TwoEndedSearch(task, counters);
  let word: Word | undefined;
  while (!word && search.lowerBound < Infinity) word = complete(search.deepen(Infinity));
  expect(word).toHaveLength(24);
  expect(wrongAfter(task, word)).toBe(0);
  expect(counters.stored).toBeGreaterThan(600);
});

test("a level with no room is still searched to its end, but is the last", () => {
  const counters = newCounters();
  const search = new TwoEndedSearch(taskOf(createGame({ level: 133, seed: 1 })), counters);
  while (search.canDeepen) complete(search.deepen(500));
  expect([search.lowerBound, counters.stored]).toEqual([4, 74]);
});

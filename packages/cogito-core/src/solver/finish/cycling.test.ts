import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  ALL_RULES,
  complete,
  gameOf,
  newCounters,
  PIECES,
  shuffled,
  wrongAfter,
} from "../../../test/puzzles.js";
import { createGame } from "../../index.js";
import { facing, moveSetOf } from "../model/move-set.js";
import { identityOf } from "../model/permutation.js";
import { taskOf } from "../model/task.js";
import { afterWord } from "../model/words.js";
import { finishByCycles } from "./cycling.js";
import { threeCyclesOf } from "./three-cycles.js";

const IDENTITY = identityOf(81);
const finish = (task) => complete(finishByCycles(task, [], Infinity, newCounters()));

describe.each(ALL_RULES)("rule %i", (rule) => {
  const moveSet = moveSetOf(rule, [9, 9]);
  const cycles = threeCyclesOf(moveSet);

  // The promise to finish every possible board rests on this.
  test("can cycle any three cells that move, or any three pairs", () => {
    complete(cycles.prepare());
    let count = 0;
    for (const a of IDENTITY)
      for (const b of IDENTITY) for (const c of IDENTITY) count += +(cycles.estimate(a, b, c) > 0);
    expect(count).toBe({ 4: 75 * 74 * 73, 7: 80 * 78 * 76, 10: 77 * 76 * 75 }[rule] ?? 81 * 80 * 79);
  });

  test("has words that move their cycle and nothing else", () => {
    complete(cycles.prepare());
    fc.assert(
      fc.property(fc.nat(80), fc.nat(80), fc.nat(80), (a, b, c) => {
        fc.pre(cycles.estimate(a, b, c) > 0);
        const image = Object.assign(IDENTITY.slice(), { [b]: a, [c]: b, [a]: c });
        if (rule === 7) for (const cell of [a, b, c]) image[facing(cell, 81)] = facing(image[cell], 81);
        expect(afterWord(moveSet, IDENTITY, complete(cycles.word([a, b, c]))).join()).toBe(image.join());
      }),
    );
  });

  test("finishes shuffles of random objectives by cycles alone, with no beam", () => {
    fc.assert(
      fc.property(shuffled(100, 300, fc.constant(rule)), (game) => {
        const task = taskOf(game);
        expect(wrongAfter(task, finish(task))).toBe(0);
      }),
      { numRuns: 3 },
    );
  });
});

test.each([1, 4, 8, 9, 10, 11, 12])(
  "rule %i swaps two unique pieces, an odd permutation, with the help of like ones",
  (rule) => {
    const task = taskOf(gameOf(rule, "BA".padEnd(81, "."), "AB".padEnd(81, ".")));
    expect(wrongAfter(task, finish(task))).toBe(0);
  },
);

test("rule 7 turns every one of its pairs round", () => {
  const goal = (PIECES + PIECES + PIECES).slice(0, 81).replace(/^(...)./, "$19");
  const task = taskOf(gameOf(7, [...goal].reverse(), goal));
  expect(wrongAfter(task, finish(task))).toBe(0);
});

const goalOf = (side, kinds) =>
  Array.from({ length: side }, (_, row) =>
    PIECES.slice(0, kinds)
      .repeat(99)
      .substr(row * side, side),
  );

test.each(ALL_RULES)("under rule %i, cycles alone solve a full shuffle of a large board", (rule) => {
  const goal = goalOf(13 + (rule % 2), 37);
  const property = fc.property(fc.nat(), (seed) => {
    const task = taskOf(createGame({ rule, goal, shuffles: "full", seed }));
    const word = finish(task);
    expect(wrongAfter(task, word)).toBe(0);
    expect(word.length).toBeLessThan(30 * task.start.length);
  });
  fc.assert(property, { numRuns: 3 });
});

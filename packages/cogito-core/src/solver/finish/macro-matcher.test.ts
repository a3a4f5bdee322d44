import fc from "fast-check";
import { expect, test } from "vitest";
import { complete, gameOf, newCounters, tasksWithWords, wrongAfter } from "../../../test/puzzles.js";
import { moveSetOf } from "../model/move-set.js";
import { hashCells } from "../model/permutation.js";
import { taskOf } from "../model/task.js";
import { afterWord, insertWord } from "../model/words.js";
import { Buckets } from "./buckets.js";
import { ARC_CELL, ARC_SHIFT, MAX_POSITIONS } from "./layout.js";
import { MacroMatcher } from "./macro-matcher.js";
import { macrosOf } from "./macros.js";
import { MisplacedPieces } from "./misplaced-pieces.js";

const COUNT = 1000;
const indexFor = (moveSet) => complete(macrosOf(moveSet).index(COUNT));

/** The buckets after the indexed macros have been tried on a word. */
function fitted(task, word) {
  const buckets = new Buckets(5, 999);
  const index = { ...indexFor(task.moveSet), slides: [] };
  complete(new MacroMatcher(task, index, buckets, newCounters()).fit(word, COUNT));
  return buckets;
}

test("an index lists each macro under each of its arcs, best first, with the arcs on either side", () => {
  const { arcs: table, starts, macros, neighbours } = indexFor(moveSetOf(12, [5, 6]));
  const listed = Array.from({ length: COUNT }, () => []);
  for (let arc = 0; arc + 1 < starts.length; arc++) {
    for (let entry = starts[arc]; entry < starts[arc + 1]; entry++) {
      const before = (neighbours[entry] & ~ARC_CELL) | (arc >> ARC_SHIFT);
      const after = ((arc & ARC_CELL) << ARC_SHIFT) | (neighbours[entry] & ARC_CELL);
      const arcs = table.at(macros[entry]);
      const isInOrder = entry === starts[arc] || macros[entry - 1] < macros[entry];
      if (isInOrder && arcs.includes(before) && arcs.includes(after)) listed[macros[entry]].push(arc);
    }
  }
  expect(listed).toEqual(listed.map((_, macro) => table.at(macro).sort((a, b) => a - b)));
});

test("every candidate stands on its true bucket, with its true hash, and is no longer than it says", () => {
  let candidates = 0;
  fc.assert(
    fc.property(tasksWithWords(60), ({ task, word }) => {
      const buckets = fitted(task, word);
      for (let wrong = 0; wrong <= 81; wrong++) {
        for (const { position, inner, hash, length } of buckets.bucket(wrong)) {
          const longer = insertWord(task.moveSet, word, position, inner);
          expect(wrongAfter(task, longer)).toBe(wrong);
          expect(hashCells(afterWord(task.moveSet, task.start, longer))).toBe(hash);
          expect(longer.length).toBeLessThanOrEqual(length);
          candidates++;
        }
      }
    }),
    { numRuns: 20 },
  );
  expect(candidates).toBeGreaterThan(100);
});

test("the index finds a missing three-cycle at any position", () => {
  fc.assert(
    fc.property(tasksWithWords(31), fc.nat(), fc.nat(COUNT - 1), ({ task: any, word }, pick, macro) => {
      const { words, arcs } = indexFor(any.moveSet);
      const whole = word.toSpliced(pick % (word.length + 1), 0, ...words.at(macro));
      const task = { ...any, goal: afterWord(any.moveSet, any.start, whole) };
      fc.pre(arcs.lengthOf(macro) === 3 && wrongAfter(task, word) > 0);
      expect(fitted(task, word).bucket(0)[0].length).toBeLessThanOrEqual(whole.length);
    }),
    { numRuns: 20 },
  );
});

test("a misplaced piece's path holds its piece at every position", () => {
  fc.assert(
    fc.property(tasksWithWords(150), fc.nat(), ({ task, word }, pick) => {
      const misplaced = new MisplacedPieces(task);
      misplaced.follow(word, afterWord(task.moveSet, task.start, word));
      const back = pick % Math.min(word.length + 1, MAX_POSITIONS);
      const board = afterWord(task.moveSet, task.start, word.slice(0, word.length - back));
      const has = [...misplaced.has.subarray(0, misplaced.count)];
      expect(has).toHaveLength(wrongAfter(task, word));
      expect(has.map((_, piece) => board[misplaced.paths[piece * MAX_POSITIONS + back]])).toEqual(has);
    }),
    { numRuns: 30 },
  );
});

test("the farther apart two misplaced pieces lie, the greater the estimate", () => {
  const finishEstimates = [1, 2, 3, 4].map((gap) => {
    const task = taskOf(gameOf(1, "#".padEnd(81, "."), "#".padStart(gap + 1, ".").padEnd(81, ".")));
    const misplaced = new MisplacedPieces(task);
    misplaced.follow([], task.start);
    return misplaced.finishEstimate();
  });
  expect([...new Set(finishEstimates)].sort((a, b) => a - b)).toEqual(finishEstimates);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { ALL_RULES, complete, newCounters, tasksWithWords, wrongAfter } from "../../../test/puzzles.js";
import { createGame } from "../../index.js";
import { moveSetOf } from "../model/move-set.js";
import { hashCells, identityOf } from "../model/permutation.js";
import { taskOf } from "../model/task.js";
import { afterWord, joinWords, oppositeWord } from "../model/words.js";
import { Buckets } from "./buckets.js";
import { insertMacros } from "./insertion.js";
import { ARC_CELL, ARC_SHIFT } from "./layout.js";
import { MacroList, macrosOf } from "./macros.js";
import { PositionWindow } from "./position-window.js";
import { cutsOf } from "./shorten.js";

const IDENTITY = identityOf(81);
const firstOf = (list, count) =>
  Array.from({ length: complete(list.reach(count)) }, (_, macro) => ({
    word: list.words.at(macro),
    arcs: list.arcs.at(macro),
  }));
const macrosFor = ({ moveSet }) => firstOf(macrosOf(moveSet), 500);
const solvedBy = (task, word) => ({ ...task, goal: afterWord(task.moveSet, task.start, word) });

test.each(ALL_RULES)("the macros of rule %i are distinct, and move what they say", (rule) => {
  const moveSet = moveSetOf(rule, [9, 9]);
  const images = macrosFor({ moveSet }).map(({ word, arcs }) => {
    const image = IDENTITY.slice();
    for (const arc of arcs) image[arc & ARC_CELL] = arc >> ARC_SHIFT;
    expect(afterWord(moveSet, IDENTITY, word).join()).toBe(image.join());
    return image.join();
  });
  expect(new Set(images).size).toBe(500);
});

test("the best macros are the same however far the list has grown", () => {
  const list = new MacroList(moveSetOf(9, [9, 9]), 1);
  const few = firstOf(list, 100);
  firstOf(list, 1000);
  expect(firstOf(list, 100)).toEqual(few);
});

test("a window foresees what putting a macro in does", () => {
  fc.assert(
    fc.property(tasksWithWords(80), fc.nat(), fc.nat(499), ({ task, word }, pick, index) => {
      const { moveSet, start } = task;
      const macro = macrosFor(task)[index];
      const last = pick % (word.length + 1);
      const end = afterWord(moveSet, start, word);
      const window = new PositionWindow(task);
      window.load(word, end, last);
      for (let position = window.first, bit = 0; position <= last; position++, bit++) {
        const longer = word.toSpliced(position, 0, ...macro.word);
        const gains = macro.arcs.map(
          (arc) => ((window.wrongAt(arc & ARC_CELL) >>> bit) & 1) - ((window.wrongAfter(arc) >>> bit) & 1),
        );
        expect(gains.reduce((sum, gain) => sum + gain)).toBe(
          wrongAfter(task, word) - wrongAfter(task, longer),
        );
        expect(window.hashChange(macrosOf(moveSet).arcs, index, bit)).toBe(
          hashCells(end) ^ hashCells(afterWord(moveSet, start, longer)),
        );
        const marked = (masks) => [...masks].map((mask) => ((mask >>> bit) & 1) === 1);
        const found = (letters) =>
          moveSet.presses.map(({ opposite, reversible }, press) => {
            const met = letters.find((other) => other === opposite || !moveSet.commutes[press][other]);
            return reversible && met === opposite;
          });
        expect(marked(window.cancelsBefore)).toEqual(found(word.slice(0, position).reverse()));
        expect(marked(window.cancelsAfter)).toEqual(found(word.slice(position)));
      }
    }),
    { numRuns: 60 },
  );
});

test("a word that lacks one macro, anywhere, is finished no longer than with it", () => {
  fc.assert(
    fc.property(tasksWithWords(70), fc.nat(), fc.nat(499), ({ task: any, word: presses }, pick, index) => {
      const word = joinWords(any.moveSet, presses);
      const macros = macrosFor(any);
      const whole = word.toSpliced(pick % (word.length + 1), 0, ...macros[index].word);
      const task = solvedBy(any, whole);
      const partial = { word, wrong: wrongAfter(task, word) };
      // A greater gain is past what the counter holds, and is made in several steps if at all.
      fc.pre(partial.wrong < 8);
      // As slides, all the macros are tried everywhere.
      const all = { ...complete(macrosOf(any.moveSet).index(500)), slides: [...macros.keys()] };
      const [best] = complete(
        insertMacros(task, [partial], { index: all, width: 1, limit: 999 }, newCounters()),
      );
      expect([best.wrong, wrongAfter(task, best.word)]).toEqual([0, 0]);
      expect(best.word.length).toBeLessThanOrEqual(whole.length);
    }),
  );
});

test("a bucket keeps the shortest candidates, one for each board, and shuts out longer ones above it", () => {
  const buckets = new Buckets(2, 99);
  for (const [length, hash] of [
    [9, 1],
    [8, 1],
    [12, 2],
    [8, 1],
    [10, 3],
  ])
    buckets.offer(20, { length, hash });
  expect(buckets.bucket(20)).toEqual([
    { length: 8, hash: 1 },
    { length: 10, hash: 3 },
  ]);
  expect([...buckets.limits.slice(19, 22)]).toEqual([99, 10, 10]);
});

test("cuts are shorter, and tell truly how many cells they leave wrong", () => {
  fc.assert(
    fc.property(tasksWithWords(25), fc.integer({ min: 1, max: 4 }), ({ task: any, word }, generations) => {
      const task = solvedBy(any, word);
      for (const cut of complete(cutsOf(task, word, generations))) {
        expect(cut.word.length).toBeLessThan(word.length);
        expect(cut.wrong).toBe(wrongAfter(task, cut.word));
      }
    }),
    { numRuns: 30 },
  );
});

test("a detour between two positions is among the cuts", () => {
  const any = taskOf(createGame({ level: 133, seed: 1 }));
  const detour = [0, 20, 3, ...oppositeWord(any.moveSet, [0, 20, 3])];
  const cuts = complete(cutsOf(solvedBy(any, [5, 30]), [5, ...detour, 30], 1));
  expect(cuts).toContainEqual({ word: [5, 30], wrong: 0 });
});

test("two detours far apart take two generations of cuts", () => {
  const any = taskOf(createGame({ level: 133, seed: 1 }));
  const way = [5, 30, 7, 22, 12, 25, 2, 33, 14, 19, 4, 28];
  const fullTurn = Array(9).fill(0);
  const word = [...fullTurn, ...way, ...fullTurn];
  const cutsAfter = (generations) => complete(cutsOf(solvedBy(any, word), word, generations));
  expect(cutsAfter(1)).not.toContainEqual({ word: way, wrong: 0 });
  expect(cutsAfter(2)).toContainEqual({ word: way, wrong: 0 });
});

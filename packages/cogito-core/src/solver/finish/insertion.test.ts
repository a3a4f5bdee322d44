import fc from "fast-check";
import { expect, test } from "vitest";
import { ALL_RULES, newTally, tasksWithWords, wrongAfter } from "../../../test/puzzles.js";
import { createGame } from "../../index.js";
import { hashCells } from "../model/hash.js";
import { mechanismOf } from "../model/mechanism.js";
import { IDENTITY } from "../model/permutation.js";
import { taskOf } from "../model/task.js";
import { afterWord, findCancelled, joinWords, oppositeWord } from "../model/words.js";
import { complete } from "../model/work.js";
import { insertMacros } from "./insertion.js";
import { Ladder } from "./ladder.js";
import { ARC_CELL, ARC_SHIFT, MacroList, macrosOf } from "./macros.js";
import { cutsOf } from "./shorten.js";
import { Timeline } from "./timeline.js";

const macrosFor = ({ mechanism }, count = 500) => complete(macrosOf(mechanism).best(count));
const solvedBy = (task, word) => ({ ...task, goal: afterWord(task.mechanism, task.start, word) });

test.each(ALL_RULES)("the macros of rule %i are distinct, and move what they say", (rule) => {
  const mechanism = mechanismOf(rule);
  const images = macrosFor({ mechanism }).map(({ word, arcs }) => {
    const image = IDENTITY.slice();
    for (const arc of arcs) image[arc & ARC_CELL] = arc >> ARC_SHIFT;
    expect(afterWord(mechanism, IDENTITY, word).join()).toBe(image.join());
    return image.join();
  });
  expect(new Set(images).size).toBe(500);
});

test("the best macros are the same however far the list has grown", () => {
  const list = new MacroList(mechanismOf(9), 1);
  const few = complete(list.best(100));
  complete(list.best(1000));
  expect(complete(list.best(100))).toEqual(few);
});

test("a timeline foresees what putting a macro in does", () => {
  fc.assert(
    fc.property(tasksWithWords(80), fc.nat(), fc.nat(499), ({ task, word }, pick, index) => {
      const { mechanism, start } = task;
      const macro = macrosFor(task)[index];
      const last = pick % (word.length + 1);
      const end = afterWord(mechanism, start, word);
      const timeline = new Timeline(task);
      timeline.load(word, end, last);
      for (let position = timeline.first, bit = 0; position <= last; position++, bit++) {
        const longer = word.toSpliced(position, 0, ...macro.word);
        expect(timeline.gain(macro, bit)).toBe(wrongAfter(task, word) - wrongAfter(task, longer));
        expect(timeline.hashChange(macro, bit)).toBe(
          hashCells(end) ^ hashCells(afterWord(mechanism, start, longer)),
        );
        const marked = (masks) => [...masks].map((mask) => ((mask >>> bit) & 1) === 1);
        const found = (from, step) =>
          mechanism.presses.map((_, press) => findCancelled(mechanism, word, press, from, step) >= 0);
        expect(marked(timeline.cancelsBefore)).toEqual(found(position - 1, -1));
        expect(marked(timeline.cancelsAfter)).toEqual(found(position, 1));
      }
    }),
    { numRuns: 60 },
  );
});

test("a word that lacks one macro, anywhere, is finished no longer than with it", () => {
  fc.assert(
    fc.property(tasksWithWords(70), fc.nat(), fc.nat(499), ({ task: any, word: presses }, pick, index) => {
      const word = joinWords(any.mechanism, presses);
      const macros = macrosFor(any);
      const whole = word.toSpliced(pick % (word.length + 1), 0, ...macros[index].word);
      const task = solvedBy(any, whole);
      const draft = { word, wrong: wrongAfter(task, word) };
      // A greater gain is past what the counter holds, and is made in several steps if at all.
      fc.pre(draft.wrong < 8);
      const [best] = complete(insertMacros(task, [draft], { macros, width: 1, limit: 999 }, newTally()));
      expect([best.wrong, wrongAfter(task, best.word)]).toEqual([0, 0]);
      expect(best.word.length).toBeLessThanOrEqual(whole.length);
    }),
  );
});

test("a rung keeps the shortest candidates, one for each board, and shuts out longer ones above it", () => {
  const ladder = new Ladder(2, 99);
  for (const [length, hash] of [
    [9, 1],
    [8, 1],
    [12, 2],
    [8, 1],
    [10, 3],
  ])
    ladder.offer(20, { length, hash });
  expect(ladder.rung(20)).toEqual([
    { length: 8, hash: 1 },
    { length: 10, hash: 3 },
  ]);
  expect([...ladder.limits.slice(19, 22)]).toEqual([99, 10, 10]);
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
  const detour = [0, 20, 3, ...oppositeWord(any.mechanism, [0, 20, 3])];
  const cuts = complete(cutsOf(solvedBy(any, [5, 30]), [5, ...detour, 30]));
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

import fc from "fast-check";
import { expect, test } from "vitest";
import { ALL_RULES, shuffled, tasksWithWords } from "../../../test/puzzles.js";
import { legalMoves, play, ruleTable } from "../../index.js";
import { moveSetOf, UNREACHABLE } from "./move-set.js";
import { identityOf } from "./permutation.js";
import { taskOf } from "./task.js";
import { afterWord, joinWords } from "./words.js";

const IDENTITY = identityOf(81);
const wordOf = (rule, arrows) => arrows.split(" ").map((arrow) => moveSetOf(rule, [9, 9]).pressOf.get(arrow));

test("arrows that make the same move, or none, are one press or none", () => {
  const counts = ALL_RULES.map((rule) => moveSetOf(rule, [9, 9]).presses.length);
  expect(counts).toEqual([36, 36, 36, 26, 36, 36, 16, 36, 20, 26, 36, 36]);
});

test("every arrow's press does what the engine does", () => {
  fc.assert(
    fc.property(shuffled(5, 50), (game) => {
      const { moveSet, start } = taskOf(game);
      for (const arrow of legalMoves(game)) {
        const word = moveSet.pressOf.has(arrow) ? [moveSet.pressOf.get(arrow)] : [];
        expect(afterWord(moveSet, start, word).join()).toBe(taskOf(play(game, arrow)).start.join());
      }
    }),
    { numRuns: 30 },
  );
});

test("only rule 7 is paired, and only rule 10 has presses that no arrow undoes", () => {
  expect(ALL_RULES.filter((rule) => moveSetOf(rule, [9, 9]).paired)).toEqual([7]);
  const oneWay = (rule) => moveSetOf(rule, [9, 9]).presses.filter(({ reversible }) => !reversible);
  expect(ALL_RULES.flatMap((rule) => oneWay(rule).map(({ arrow }) => `${rule} ${arrow}`))).toEqual([
    "10 D2",
    "10 U2",
  ]);
});

test("a piece's distance is counted in the rule's presses", () => {
  expect([1, 2].map((rule) => [...moveSetOf(rule, [9, 9]).distances.slice(0, 5)])).toEqual([
    [0, 1, 2, 3, 4],
    [0, 4, 1, 3, 2],
  ]);
  expect(moveSetOf(7, [9, 9]).distances[40]).toBe(UNREACHABLE);
});

test("copies of a custom table share one move set", () => {
  expect(moveSetOf(structuredClone(ruleTable(8)), [9, 9])).toBe(
    moveSetOf(structuredClone(ruleTable(8)), [9, 9]),
  );
});

test("joining words cancels across presses that commute, and only those", () => {
  expect(joinWords(moveSetOf(1, [9, 9]), wordOf(1, "R1 R2"), wordOf(1, "L1"))).toEqual(wordOf(1, "R2"));
  expect(joinWords(moveSetOf(1, [9, 9]), wordOf(1, "R1 D2 L1"))).toHaveLength(3);
  expect(joinWords(moveSetOf(10, [9, 9]), wordOf(10, "D2 U2"))).toHaveLength(2);
  expect(joinWords(moveSetOf(10, [9, 9]), wordOf(10, `${"D2 ".repeat(17)}D2`))).toHaveLength(1);
});

test("joining words never changes what they do", () => {
  fc.assert(
    fc.property(tasksWithWords(200), ({ task: { moveSet }, word }) => {
      expect(afterWord(moveSet, IDENTITY, joinWords(moveSet, word))).toEqual(
        afterWord(moveSet, IDENTITY, word),
      );
    }),
  );
});

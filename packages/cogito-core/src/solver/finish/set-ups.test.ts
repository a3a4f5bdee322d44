import fc from "fast-check";
import { expect, test } from "vitest";
import { ALL_RULES, complete, newCounters, PIECES, wrongAfter } from "../../../test/puzzles.js";
import { createGame } from "../../index.js";
import { taskOf } from "../model/task.js";
import { finishByCyclesAtEnd } from "./cycling.js";

const goalOf = (side, kinds) =>
  Array.from({ length: side }, (_, row) =>
    PIECES.slice(0, kinds)
      .repeat(99)
      .substr(row * side, side),
  );

test.each(ALL_RULES)(
  "under rule %i, cycles at the end alone solve a full shuffle of a large board",
  (rule) => {
    const goal = goalOf(13 + (rule % 2), 37);
    const property = fc.property(fc.nat(), (seed) => {
      const task = taskOf(createGame({ rule, goal, shuffles: "full", seed }));
      const word = complete(finishByCyclesAtEnd(task, [], newCounters()));
      expect(wrongAfter(task, word)).toBe(0);
      expect(word.length).toBeLessThan(30 * task.start.length);
    });
    fc.assert(property, { numRuns: 3 });
  },
);

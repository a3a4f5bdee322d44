import { toRows } from "@puzzles/kit/internal";
import fc from "fast-check";
import { expect } from "vitest";
import { createGame, play } from "../src/index.js";
import { taskOf } from "../src/solver/model/task.js";
import { afterWord } from "../src/solver/model/words.js";
import { pictures, rules, rulesAndSizes } from "./games.js";

export const ALL_RULES = Array.from({ length: 12 }, (_, index) => index + 1);
export const PIECES = ".#ABCDEFGHIJKLMNOPQRSTUVWXYZ123456789";

export const rows = (cells) => toRows([...cells].join(""), 9);
export const gameOf = (rule, board, goal) => createGame({ rule, board: rows(board), goal: rows(goal) });
export const newCounters = () => ({ expanded: 0, generated: 0, stored: 0 });
export const shift = (axis, line, by) => ({ axis, line, by });

/** Sparse to dense, with one kind of piece to all 36. Cells 0 and 4 differ, so every rule can shuffle it. */
export const objectives = fc
  .tuple(fc.constantFrom(2, 3, 5, 9, 37), fc.integer({ min: 1, max: 10 }), fc.nat())
  .map(([kinds, density, seed]) => {
    const draws = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 81 });
    const cells = draws.map((draw) => (draw % 10 < density ? PIECES[Math.floor(draw / 10) % kinds] : "."));
    return rows(Object.assign(cells, { 0: "#", 4: "." }));
  });

/** A random objective, shuffled by `min` to `max` presses. */
export const shuffled = (min, max, rule = rules) =>
  fc.record({ rule, goal: objectives, shuffles: fc.integer({ min, max }), seed: fc.nat() }).map(createGame);

/** As `shuffled`, at any size up to `most` a side. */
export const shuffledAtAnySize = (min, max, most) =>
  rulesAndSizes(most)
    .chain(({ rule, size }) =>
      fc.record({
        rule: fc.constant(rule),
        goal: pictures(size),
        shuffles: fc.integer({ min, max }),
        seed: fc.nat(),
      }),
    )
    .map((options) => {
      try {
        return createGame(options);
      } catch (error) {
        if (error.code !== "cannot-shuffle") throw error;
        return undefined;
      }
    })
    .filter(Boolean);

/** A task, and any word of its rule. */
export const tasksWithWords = (maxLength) =>
  fc.tuple(shuffled(20, 200), fc.array(fc.nat(), { maxLength, size: "max" })).map(([game, picks]) => {
    const task = taskOf(game);
    return { task, word: picks.map((pick) => pick % task.moveSet.presses.length) };
  });

/** The cells that a word leaves unlike the goal. */
export const wrongAfter = (task, word) =>
  afterWord(task.moveSet, task.start, word).filter((kind, cell) => kind !== task.goal[cell]).length;

/** Checks a result against the engine. */
export function expectWin(game, result) {
  expect(result).toMatchObject({ status: "solved", winnable: "yes", cost: result.moves?.length });
  const end = result.moves.reduce(play, game);
  expect(end.status).toBe("won");
  expect(result.state).toEqual(end);
  expect(result.lowerBound).toBeLessThanOrEqual(result.cost);
  expect(result.optimal).toBe(result.lowerBound === result.cost);
}

/** Does all of a generator's work at once. */
export function complete(work) {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

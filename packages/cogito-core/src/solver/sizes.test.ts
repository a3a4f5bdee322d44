import { toRows } from "@puzzles/kit/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { rulesAndSizes } from "../../test/games.js";
import { expectWin, shuffledAtAnySize } from "../../test/puzzles.js";
import { allDistances, shortest } from "../../test/shortest.js";
import { createGame, legalMoves, loopoverGoal, play } from "../index.js";
import { findObstacle } from "./exact/invariants.js";
import { heuristics, solve } from "./index.js";
import { taskOf } from "./model/task.js";

const QUICK = { effort: "quick" };
const EXACT = ["auto", "astar", "idastar", "bfs", "iddfs", "ucs", "anytime", "bidirectional"];
const swapped = (rows, ...pairs) => {
  const cells = [...rows.join("")];
  for (const [a, b] of pairs) [cells[a], cells[b]] = [cells[b], cells[a]];
  return toRows(cells.join(""), rows[0].length);
};

test.each(EXACT)("at any size %s finds the length that plain breadth-first search finds", (method) => {
  fc.assert(
    fc.property(shuffledAtAnySize(1, 3, 7), ({ setup }) => {
      // Turned round, so that it is within three presses under rule 10 too.
      const game = createGame({ ...setup, board: setup.goal, goal: setup.board });
      const result = solve(game, { ...QUICK, method });
      expectWin(game, result);
      expect(result).toMatchObject({ cost: shortest(game), optimal: true });
    }),
    { numRuns: 10 },
  );
});

test("the largest board's 64 presses are told apart", () => {
  const goal = Array.from({ length: 16 }, (_, row) => "A".repeat(row).padEnd(15, "B") + "CD"[row % 2]);
  const board = ["D16", "L16", "D15"].reduce(
    play,
    createGame({ rule: 1, goal, board: swapped(goal, [0, 15]) }),
  );
  const game = createGame({ rule: 1, board: board.board, goal: board.setup.board });
  expect(solve(game, QUICK)).toMatchObject({ moves: ["U15", "R16", "U16"], optimal: true });
});

test("any arrangement on a small board is solved in the fewest presses, or proved impossible", () => {
  const cases = rulesAndSizes(4)
    .filter(({ size }) => size[0] * size[1] <= 12)
    .chain(({ rule, size: [height, width] }) => {
      const cells = [...(height * width <= 6 ? "ABCDEF" : "AAB.........").slice(0, height * width)];
      const rows = fc
        .shuffledSubarray(cells, { minLength: cells.length })
        .map((list) => toRows(list.join(""), width));
      return fc.record({ rule: fc.constant(rule), board: rows, goal: rows });
    });
  fc.assert(
    fc.property(cases, (setup) => {
      const cost = allDistances(setup).get(setup.board.join(""));
      const result = solve(createGame(setup), { effort: "optimal" });
      expect(result).toMatchObject(cost === undefined ? { status: "unsolvable" } : { cost, optimal: true });
    }),
    { numRuns: 60 },
  );
});

test("at any size one press lowers an admissible estimate by at most 1, and it is 0 at the objective", () => {
  const names = Object.keys(heuristics).filter((name) => heuristics[name].admissible);
  fc.assert(
    fc.property(shuffledAtAnySize(1, 30, 16), fc.constantFrom(...names), (game, name) => {
      const { estimate } = heuristics[name].create(game);
      expect(estimate(game.setup.goal.join(""))).toBe(0);
      const after = legalMoves(game).map((arrow) => estimate(play(game, arrow).board.join("")));
      expect(estimate(game.board.join("")) - Math.min(...after)).toBeLessThanOrEqual(1 + 1e-9);
    }),
    { numRuns: 50 },
  );
});

test("at any size no board that presses can reach is called impossible", () => {
  const distinct = fc
    .tuple(rulesAndSizes(6), fc.nat(), fc.constantFrom(41, 42))
    .filter(([{ size }]) => size[0] * size[1] > 4)
    .map(([{ rule, size }, seed, shuffles]) =>
      createGame({ rule, goal: loopoverGoal(size), seed, shuffles }),
    );
  fc.assert(
    fc.property(fc.oneof(distinct, shuffledAtAnySize(1, 60, 12)), (game) => !findObstacle(taskOf(game))),
    { numRuns: 200 },
  );
});

test("Loopover with two pieces swapped is impossible exactly when both sides are odd", () => {
  const sides = fc.integer({ min: 2, max: 6 });
  fc.assert(
    fc.property(fc.constantFrom(1, 3, 5, 6), sides, sides, (rule, height, side) => {
      const width = rule === 3 ? height : side;
      const goal = loopoverGoal([height, width]);
      const game = createGame({ rule, goal, board: swapped(goal, [0, 3]) });
      const result = solve(game, QUICK);
      if (height % 2 === 0 || width % 2 === 0) expectWin(game, result);
      else expect(result).toMatchObject({ status: "unsolvable", reason: { code: "wrong-parity" } });
    }),
    { numRuns: 15 },
  );
});

test.each([
  ["rule 2 keeps a piece's parity of column", 2, [[0, 1]], "closed-region"],
  ["rule 2 swaps in two regions at once", 2, [[0, 2]], "wrong-parity"],
  [
    "so two swaps are no obstacle",
    2,
    [
      [0, 2],
      [1, 3],
    ],
    undefined,
  ],
  ["rule 9 slides lines in twos", 9, [[0, 1]], "wrong-parity"],
  ["rule 8 turns a ring of seven", 8, [[0, 1]], "wrong-parity"],
  ["rule 7 keeps pairs", 7, [[0, 1]], "pairs-differ"],
  ["rule 7 turns pairs in twos", 7, [[0, 15]], "pair-turned"],
  [
    "rule 7 can swap two pairs",
    7,
    [
      [0, 1],
      [15, 14],
    ],
    undefined,
  ],
])("at 4×4, %s", (_, rule, swaps, code) => {
  const goal = loopoverGoal([4, 4]);
  expect(findObstacle(taskOf(createGame({ rule, goal, board: swapped(goal, ...swaps) })))?.code).toBe(code);
});

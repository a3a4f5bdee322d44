import fc from "fast-check";
import { expect, test } from "vitest";
import { expectWin, gameOf, PIECES, rows, shift, shuffled } from "../../../test/puzzles.js";
import { createGame } from "../../index.js";
import { methods, solve } from "../index.js";
import { taskOf } from "../model/task.js";
import { findObstacle } from "./invariants.js";

const onePiece = (cell) => Object.assign(Array(81).fill("."), { [cell]: "#" });
const swapped = (cells, a, b) => Object.assign([...cells], { [a]: cells[b], [b]: cells[a] });
const turnPair = (cells, cell) => swapped(cells, cell, 80 - cell);
const swapPairs = (cells, a, b) => swapped(swapped(cells, a, b), 80 - a, 80 - b);

/** Forty different pairs, none of them twins. */
const DISTINCT = Array.from({ length: 81 }, (_, cell) =>
  cell < 40 ? PIECES[2 + (cell % 20)] : PIECES[80 - cell < 20 ? 0 : 1],
);
const WITH_TWINS = DISTINCT.with(71, DISTINCT[9]);
const WITH_LIKE_PAIRS = DISTINCT.with(9, DISTINCT[8]);

test("no board that presses can reach is called impossible", () => {
  const anyRule = shuffled(1, 200);
  const paired = fc
    .record({ goal: fc.constantFrom(DISTINCT, WITH_TWINS, WITH_LIKE_PAIRS), seed: fc.nat() })
    .map(({ goal, seed }) => createGame({ rule: 7, goal: rows(goal), shuffles: 60, seed }));
  fc.assert(
    fc.property(fc.oneof(anyRule, paired), (game) => findObstacle(taskOf(game)) === undefined),
    { numRuns: 150 },
  );
});

test.each([
  [4, 2, 3],
  [4, 7, 7],
  [10, 3, 7],
  [7, 5, 5],
])(
  "under rule %i a misplaced piece piece in row %i, column %i is named, by every method",
  (rule, row, column) => {
    for (const method of methods) {
      const result = solve(gameOf(rule, onePiece(9 * row + column - 10), onePiece(0)), { method });
      expect(result).toMatchObject({ status: "unsolvable", winnable: "no", stats: { expanded: 0 } });
      expect(result.reason).toMatchObject({
        code: "fixed-cell",
        params: { row: row - 1, column: column - 1 },
      });
      expect(result.reason.message).toContain(`row ${row}, column ${column}`);
    }
  },
);

test.each([
  ["pairs that the objective lacks", "pairs-differ", swapped(DISTINCT, 0, 21), DISTINCT],
  ["one pair turned", "pair-turned", turnPair(DISTINCT, 3), DISTINCT],
  ["one pair turned, beside like pairs", "pair-turned", turnPair(WITH_LIKE_PAIRS, 3), WITH_LIKE_PAIRS],
  ["two pairs swapped", "pairs-swapped", swapPairs(DISTINCT, 3, 4), DISTINCT],
  ["two pairs swapped, beside twins", "pairs-swapped", swapPairs(WITH_TWINS, 3, 4), WITH_TWINS],
])("rule 7 cannot fix %s", (_, code, board, goal) => {
  expect(solve(gameOf(7, board, goal))).toMatchObject({ status: "unsolvable", reason: { code } });
});

test("under rule 7, pairs turned and swapped at will are solved exactly when no invariant forbids it", () => {
  const edits = fc.array(fc.tuple(fc.nat(39), fc.nat(39), fc.boolean()), { minLength: 1, maxLength: 4 });
  const both = WITH_TWINS.with(11, WITH_TWINS[10]);
  fc.assert(
    fc.property(fc.constantFrom(DISTINCT, WITH_TWINS, WITH_LIKE_PAIRS, both), edits, (goal, list) => {
      const turns = list.filter(([, , turn]) => turn).length;
      const swaps = list.filter(([a, b, turn]) => !turn && a !== b).length;
      const board = list.reduce(
        (cells, [a, b, turn]) => (turn ? turnPair(cells, a) : swapPairs(cells, a, b)),
        goal,
      );
      const game = gameOf(7, board, goal);
      const result = solve(game, { effort: "quick" });
      const turnsHide = turns % 2 === 0 || [WITH_TWINS, both].includes(goal);
      const swapsHide = swaps % 2 === 0 || [WITH_LIKE_PAIRS, both].includes(goal);
      if (turnsHide && swapsHide) expectWin(game, result);
      else expect(result.status).toBe("unsolvable");
    }),
    { numRuns: 20 },
  );
});

test("a custom rule that keeps pieces in their rows names the cell that cannot be served", () => {
  const rule = { R1: [shift("row", 1, 1)], R2: [shift("row", 2, 1)] };
  const { reason } = solve(gameOf(rule, onePiece(9), onePiece(2)));
  expect(reason).toMatchObject({ code: "closed-region", params: { row: 0, column: 2 } });
});

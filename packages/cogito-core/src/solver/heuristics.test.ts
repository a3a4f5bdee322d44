import fc from "fast-check";
import { expect, test } from "vitest";
import { gameOf, shuffled } from "../../test/puzzles.js";
import { shortest } from "../../test/shortest.js";
import { createGame, legalMoves, play } from "../index.js";
import { createProblem, heuristics } from "./index.js";

const estimate = (name, game) => heuristics[name].create(game).estimate(game.board.join(""));
const ADMISSIBLE = Object.keys(heuristics).filter((name) => heuristics[name].admissible);

test("only the energy is declared inadmissible", () => {
  expect(ADMISSIBLE).toEqual(["none", "misplaced", "distance-sum", "center-distance", "rule-distance"]);
  expect(heuristics.energy.create(createGame({ seed: 1 })).admissible).toBe(false);
});

test("every heuristic is 0 at the objective, and the admissible ones never overestimate", () => {
  fc.assert(
    fc.property(shuffled(1, 4), (game) => {
      const length = shortest(game);
      for (const name of ADMISSIBLE) expect(estimate(name, game)).toBeLessThanOrEqual(length);
      if (length <= 3) expect(estimate("rule-distance", game)).toBe(length);
      for (const name in heuristics) expect(estimate(name, { ...game, board: game.setup.goal })).toBe(0);
    }),
  );
});

test("one press changes an admissible estimate by at most 1, so it stays admissible at any distance", () => {
  fc.assert(
    fc.property(shuffled(1, 60), fc.constantFrom(...ADMISSIBLE), (game, name) => {
      const { estimate } = heuristics[name].create(game);
      for (const arrow of legalMoves(game)) {
        const drop = estimate(game.board.join("")) - estimate(play(game, arrow).board.join(""));
        expect(drop).toBeLessThanOrEqual(1 + 1e-9);
      }
    }),
  );
});

test.each([
  // One piece, in a corner, that belongs in the centre. Rule 2 carries it two cells a press.
  [1, { misplaced: 1 / 9, "distance-sum": 8 / 9, "center-distance": 8 / 9, "rule-distance": 8 }],
  [2, { misplaced: 1 / 9, "distance-sum": 8 / 18, "center-distance": 8 / 18, "rule-distance": 4 }],
  // Most presses of rule 9 move two lines, though not all do.
  [9, { misplaced: 1 / 18, "distance-sum": 8 / 18, "center-distance": 8 / 18, "rule-distance": 8 }],
])("the estimates of a lone piece under rule %i", (rule, expected) => {
  const game = gameOf(rule, "#".padEnd(81, "."), "#".padStart(41, ".").padEnd(81, "."));
  for (const name in expected) expect(estimate(name, game)).toBeCloseTo(expected[name]);
  expect(estimate("energy", game)).toBeGreaterThan(1);
});

test("the problem's successors are the engine's, and its predecessors lead back", () => {
  fc.assert(
    fc.property(shuffled(1, 40), (game) => {
      const { start, successors, predecessors } = createProblem(game);
      const played = new Set(legalMoves(game).map((arrow) => play(game, arrow).board.join("")));
      played.delete(start);
      expect(new Set(successors(start).map(({ state }) => state))).toEqual(played);
      for (const { move, state } of successors(start)) {
        expect(play(game, move).board.join("")).toBe(state);
        expect(predecessors(state).some((back) => back.move === move && back.state === start)).toBe(true);
        const onward = successors(state, move).map((next) => next.move);
        const skipped = successors(state).filter((next) => !onward.includes(next.move));
        expect(skipped.every((next) => next.state === start)).toBe(true);
      }
    }),
    { numRuns: 60 },
  );
});

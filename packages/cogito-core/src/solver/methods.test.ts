import { algorithms, bfs } from "@puzzles/search";
import { expect, test } from "vitest";
import { refusal } from "../../../../scripts/test-helpers.js";
import { createGame, createHistory, loopoverGoal, play } from "../index.js";
import { createProblem, heuristics, hint, methods, solve } from "./index.js";

const game = createGame({ goal: loopoverGoal([3, 3]), shuffles: 4, seed: 1 });
const counts = ({ stats: { expanded, generated, peakStored } }) => ({ expanded, generated, peakStored });

test("a result names what ran, and the most states that it stored", () => {
  const impossible = createGame({ rule: 1, goal: game.setup.goal, board: ["BAC", "DEF", "GHI"] });
  for (const [options, method, heuristic] of [
    [{}, "auto", null],
    [{ heuristic: "energy" }, "auto", null],
    [{ method: "astar" }, "astar", "rule-distance"],
    [{ method: "beam" }, "beam", "energy"],
    [{ method: "bfs" }, "bfs", "none"],
    [{ method: "greedy", heuristic: () => 0 }, "greedy", "custom"],
    [{ method: algorithms.greedy }, "custom", "rule-distance"],
  ]) {
    for (const result of [solve(game, options), solve(impossible, options)]) {
      expect(result).toMatchObject({ method, heuristic });
      expect(result.stats.peakStored).toBeGreaterThan(0);
    }
  }
});

test("an algorithm of one's own gets the heuristic of astar and all the options", () => {
  let given = {};
  const method = (problem, options) => {
    given = options;
    return algorithms.astar(problem, { ...options, mood: undefined });
  };
  const result = solve(game, { method, mood: "calm" });
  expect(given.mood).toBe("calm");
  expect(counts(result)).toEqual(counts(solve(game, { method: "astar" })));
});

test("weight, width and onExpand reach the algorithm", () => {
  const far = createGame({ goal: game.setup.goal, shuffles: 30, seed: 2 });
  const expanded = (options) => solve(far, { maxExpanded: 500, ...options }).stats.expanded;
  expect(expanded({ method: "astar", weight: 10 })).not.toBe(expanded({ method: "astar" }));
  expect(expanded({ method: "beam", width: 5 })).toBeLessThan(expanded({ method: "beam" }));
  const states = [];
  expect(expanded({ method: "bfs", onExpand: ({ state }) => states.push(state) })).toBe(states.length);
  expect(states[0]).toBe(far.board.join(""));
});

test.each(methods.slice(1))(
  "under %s a heuristic of one's own expands what its named twin does",
  (method) => {
    const run = (heuristic) => counts(solve(game, { method, heuristic, maxExpanded: 20_000 }));
    expect(run(() => 0)).toEqual(run("none"));
    expect(run(heuristics.misplaced.create(game))).toEqual(run("misplaced"));
  },
);

test("the nearest state of an impossible board is a game", () => {
  const stuck = createGame({ rule: 11, goal: ["ABC", "DEF"], board: ["BAC", "EDF"] });
  const { status, nearest } = solve(stuck, { method: "astar", heuristic: "misplaced" });
  expect([status, nearest.state]).toEqual(["unsolvable", nearest.moves.reduce(play, stuck)]);
});

test.each([
  [{ weight: 0.5 }, "invalid-weight"],
  [{ width: "9" }, "invalid-width"],
  [{ onExpand: true }, "invalid-on-expand"],
  [{ method: bfs }, "method-not-algorithm"],
])("the options %j are refused", (options, code) => {
  expect(refusal(() => solve(game, options)).code).toBe(code);
});

test.each([solve, hint, createProblem, heuristics.energy.create])(
  "entry %# says what to pass for a game",
  (entry) => {
    for (const [value, advice] of [
      [game.setup, "createGame(setup)"],
      [createHistory(game), ".game"],
      [undefined, "createGame"],
      [{ ...game, setup: { board: game.board } }, "this puzzle"],
    ]) {
      expect(refusal(() => entry(value))).toMatchObject({
        code: "invalid-game",
        message: expect.stringContaining(advice),
      });
    }
  },
);

import { algorithms, checkHeuristic } from "@puzzles/search";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { refusal } from "../../../../../scripts/test-helpers.js";
import { ALL_MODES, games } from "../../../test/solving.js";
import { createGame, play } from "../../index.js";
import { createProblem, heuristics, hint, methods, rate, solve } from "../index.js";

const game = createGame({ size: [6, 6], seed: 1, allowance: null });
const counts = ({ stats: { expanded, generated, peakStored } }) => ({ expanded, generated, peakStored });

describe("a heuristic of one's own", () => {
  it.each(methods.slice(1))("searches what a named one does, by %s", (method) => {
    const check = (start, modes, name) => {
      const options = { method, modes, maxExpanded: 40 };
      const { estimate, admissible } = heuristics[name].create(start, { modes });
      const own = { admissible, estimate: (state) => estimate(JSON.parse(JSON.stringify(state))) };
      expect(counts(solve(start, { ...options, heuristic: own }))).toEqual(
        counts(solve(start, { ...options, heuristic: name })),
      );
    };
    const any = fc.oneof(games(), games({ jokers: 3 }));
    const names = fc.constantFrom(...Object.keys(heuristics));
    fc.assert(fc.property(any, fc.constantFrom(...ALL_MODES), names, check), { numRuns: 15 });
  });

  it("that is zero expands what none does", () => {
    const [zero, none] = [() => 0, "none"].map((heuristic) => solve(game, { method: "astar", heuristic }));
    expect(counts(zero)).toEqual(counts(none));
    expect([zero.heuristic, none.heuristic]).toEqual(["custom", "none"]);
  });

  it("can be checked", () => {
    const problem = createProblem(createGame({ board: ["RGB", "GBR"] }));
    const colorsOn = ({ board }) => new Set(board.join("")).size;
    expect(checkHeuristic(problem, (state) => colorsOn(state) - 1).overestimate).toBeNull();
    expect(checkHeuristic(problem, colorsOn).overestimate).toMatchObject({ estimate: 3, cost: 2 });
  });
});

describe("a method", () => {
  it("may be one's own, which gets the options, and the heuristic that astar would", () => {
    const method = (problem, options) => algorithms.beam(problem, { ...options, width: options.width / 2 });
    const result = solve(game, { method, width: 4 });
    expect(result).toMatchObject({ method: "custom", heuristic: "puchert" });
    expect(counts(result)).toEqual(counts(solve(game, { method: "beam", width: 2 })));
    expect(counts(result)).not.toEqual(counts(solve(game, { method: "beam" })));
  });

  it.each(ALL_MODES)("shows onExpand whole games, %s", (modes) => {
    const seen = [];
    const { stats } = solve(game, {
      method: "astar",
      modes,
      onExpand: (each) => seen.push(structuredClone(each)),
    });
    expect(seen).toHaveLength(stats.expanded);
    expect(seen[0].state).toEqual(game);
    for (const { parent, move, state } of seen.slice(1)) expect(state).toEqual(play(parent, move));
  });

  it("is named in every result, with the heuristic that ran and the most states stored", () => {
    for (const start of [game, createGame({ board: ["R"] }), createGame({ board: ["R.GB"] })]) {
      const results = [{ heuristic: () => 0 }, { method: "bfs" }, { method: "greedy", modes: "both" }].map(
        (options) => solve(start, options),
      );
      expect(results.map(({ method, heuristic }) => `${method} ${heuristic}`)).toEqual([
        "auto null",
        "bfs none",
        "greedy spread",
      ]);
      for (const { stats } of results) expect(stats.peakStored).toBeGreaterThan(0);
    }
  });
});

it("a setup in place of a game is refused", () => {
  for (const call of [solve, hint, rate, createProblem, heuristics.puchert.create]) {
    expect(refusal(() => call(game.setup))).toMatchObject({
      code: "invalid-game",
      message: expect.stringContaining("createGame"),
    });
  }
});

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { refusal } from "../../../../scripts/test-helpers.js";
import { shapedGames } from "../../test/shaped.js";
import { ALL_MODES, expectShortest, expectWin, shortest } from "../../test/solving.js";
import { createGame, shapes } from "../index.js";
import { SYMBOLS } from "../palette.js";
import { createProblem, deal, heuristics, hint, review, solve } from "./index.js";

describe.each(ALL_MODES)("with holes, in %s mode", (modes) => {
  const small = { cells: modes === "both" ? 15 : 24, colors: 3 };

  it.each([0, 4, 12])("all solvers match breadth-first search, with up to %i jokers", (jokers) => {
    const seen = new Set();
    const check = (game) => {
      const length = shortest(game, modes);
      seen.add(length === null);
      expectShortest(game, solve(game, { modes }), modes, length);
      expectShortest(game, solve(game, { modes, method: "astar" }), modes, length);
      if (length === null) return;
      // A solution to beat makes the bounds prune from the first move.
      const { moves: plan } = solve(game, { modes, maxExpanded: 0 });
      expect(plan || jokers > 0).toBeTruthy();
      expect(hint(game, { modes, plan }).remaining).toBe(length);
      for (const { create } of Object.values(heuristics)) {
        const { estimate, admissible } = create(game, { modes });
        if (admissible) expect(estimate(game)).toBeLessThanOrEqual(length);
      }
    };
    fc.assert(fc.property(shapedGames(modes, { ...small, jokers }), check), { numRuns: 120 });
    expect(seen.size).toBe(2);
  });

  it("auto matches A* on larger boards", () => {
    const check = (game) => {
      const best = solve(game, { modes, method: "astar", maxExpanded: 300 });
      fc.pre(best.status === "solved");
      expectShortest(game, solve(game, { modes }), modes, best.cost);
    };
    const any = fc.oneof(...[0, 5].map((jokers) => shapedGames(modes, { cells: 70, colors: 5, jokers })));
    fc.assert(fc.property(any, check), { numRuns: 30 });
  });

  it("a large board has a solution at once", () => {
    const check = (game) => {
      const result = solve(game, { modes, timeLimitMs: 0 });
      if (result.status !== "unsolvable") expectWin(game, result, modes);
    };
    fc.assert(fc.property(shapedGames(modes, { cells: 1600, side: 60, colors: 6 }), check), { numRuns: 20 });
  });

  it("64 colours are told apart", () => {
    const board = SYMBOLS.match(/.{8}/g).map((row) => `${row}.`);
    for (const jokers of [[], [[7, 7]]]) {
      const game = createGame({ board, jokers });
      const result = solve(game, { modes, effort: "quick" });
      expectWin(game, result, modes);
      if (jokers.length === 0) expectShortest(game, result, modes, 63);
    }
    const line = createGame({ board: [SYMBOLS], jokers: [[0, 61]] });
    for (const method of ["auto", "astar"]) expectShortest(line, solve(line, { method }), "orthogonal", 62);
  });
});

describe("stranded cells", () => {
  const mainland = createGame({ size: [30, 30], colors: 6, seed: 1 }).board;
  const withIsland = (cells, jokers = []) =>
    createGame({ board: mainland.map((row, r) => `${row}..${r === 0 ? cells : "..."}`), jokers });

  it("prove a large board impossible without a search, though jokers lie among them", () => {
    const jokers = [32, 33, 34].map((column) => [0, column]);
    for (const modes of ALL_MODES) {
      for (const game of [withIsland("RGR"), withIsland("RGR", jokers)])
        expect(solve(game, { modes })).toMatchObject({ status: "unsolvable", stats: { expanded: 0 } });
    }
  });

  it("have their colour played last", () => {
    const game = withIsland("GGG", [[3, 3]]);
    const result = solve(game, { effort: "quick" });
    expectWin(game, result);
    expect(result.moves.at(-1)).toBe("G");
    expect(result.lowerBound).toBeGreaterThan(15);
  });

  it("make deal refuse the board", () => {
    expect(refusal(() => deal({ board: ["RG.BY"] })).code).toBe("unwinnable-board");
    expect(deal({ board: ["RG.BB"] }).setup.par).toBe(2);
  });
});

describe("allowedModes", () => {
  it.each(ALL_MODES)("%s is what par, hints and review count", (allowedModes) => {
    const game = deal({ ...shapes.heart, seed: 1, allowedModes });
    const { par } = game.setup;
    const best = solve(createGame({ ...shapes.heart, seed: 1 }), { modes: allowedModes });
    expect([solve(game).cost, hint(game).remaining, best.cost]).toEqual([par, par, par]);
    expect(review(game.setup, [])).toMatchObject({ modes: allowedModes, best: par });
  });

  it.each(["knight", "both"])("makes asking for %s an error", (modes) => {
    const game = createGame({ allowedModes: "orthogonal" });
    for (const call of [solve, hint, createProblem, heuristics.spread.create])
      expect(refusal(() => call(game, { modes })).code).toBe("mode-not-allowed");
    const leap = `k:${game.board[0][0] === "R" ? "G" : "R"}`;
    expect(refusal(() => review(game.setup, [leap])).code).toBe("mode-not-allowed");
  });
});

// With toggling, these need the search that remembers its positions.
it.each([
  [
    "knight",
    ["Y.Y", "Y.G"],
    [
      [0, 0],
      [1, 0],
    ],
    null,
  ],
  [
    "both",
    ["YY.YB", "..YY."],
    [
      [0, 3],
      [0, 4],
      [1, 2],
    ],
    null,
  ],
  [
    "both",
    ["YY.Y", "...G", "BY.Y", "G..Y"],
    [
      [0, 3],
      [2, 0],
      [2, 1],
    ],
    5,
  ],
])("decides by search whether jokers can mend stranded cells: %s, %j", (modes, board, jokers, length) => {
  const game = createGame({ board, jokers });
  expect(solve(game, { modes, maxExpanded: 0 }).status).toBe("stopped");
  expect(shortest(game, modes)).toBe(length);
  expectShortest(game, solve(game, { modes }), modes, length);
});

import { astar } from "@puzzles/search";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ALL_MODES, expectShortest, games, shortest } from "../../test/solving.js";
import { createGame, legalMoves, play, replay } from "../index.js";
import { createProblem, heuristics, hint, solve } from "./index.js";

/** A plan with a detour makes the bounds prune from the first move, as a search with no solution yet does not. */
function expectProof(game, modes, length = shortest(game, modes)) {
  expectShortest(game, solve(game, { modes }), modes, length);
  const detour = legalMoves(game, modes === "both" ? undefined : modes).at(-1);
  const plan = [detour, ...hint(play(game, detour), { modes }).plan];
  expect(hint(game, { modes, plan, effort: "optimal" }).remaining).toBe(length);
}

describe.each(ALL_MODES)("auto in %s mode matches breadth-first search", (modes) => {
  const cells = modes === "both" ? 16 : 30;

  it("without jokers", () => {
    const check = (game) => expectProof(game, modes);
    fc.assert(fc.property(games({ cells }), check), { numRuns: 150 });
  });

  it("with a few jokers", () => {
    const check = (game) => expectProof(game, modes);
    fc.assert(fc.property(games({ cells, jokers: 5 }), check), { numRuns: 150 });
  });

  it("with jokers on most cells", () => {
    const check = (game) => expectProof(game, modes);
    fc.assert(fc.property(games({ cells: 20, colors: 3, jokers: 20 }), check), { numRuns: 150 });
  });
});

// Here the dives are too narrow to be exact, so the prunings of the proof decide the answer.
describe("auto matches A* on boards too large for breadth-first search", () => {
  it.each([
    { size: [9, 9], colors: 6, modes: "orthogonal" },
    { size: [6, 6], colors: 14, modes: "orthogonal" },
    { size: [4, 16], colors: 7, modes: "knight" },
  ])("$size in $colors colours, $modes", ({ modes, ...dealing }) => {
    for (let seed = 0; seed < 25; seed++) {
      const game = createGame({ ...dealing, seed, allowance: null });
      expectProof(game, modes, solve(game, { modes, method: "astar" }).cost);
    }
  });

  it.each(["orthogonal", "knight", "both"])("with jokers, %s", (modes) => {
    for (let seed = 0; seed < 12; seed++) {
      const game = createGame({ size: [6, 6], colors: 4, jokers: 6, seed, allowance: null });
      const heuristic = heuristics.spread.create(game, { modes });
      expectProof(game, modes, astar(createProblem(game, { modes }), { heuristic }).cost);
    }
  });
});

describe("the two models of the kernel", () => {
  // A joker on a start that is walled in by its own colour changes nothing, but calls for the model on cells.
  it("agree on boards that need wide layers", () => {
    let shortened = 0;
    for (let seed = 0; seed < 60; seed++) {
      const [first, second, ...rest] = createGame({ size: [11, 11], colors: 6, seed }).board;
      const board = [`YY${first.slice(2)}`, `Y${second.slice(1)}`, ...rest];
      const game = createGame({ board });
      const { cost } = solve(game);
      expectProof(createGame({ board, jokers: [[0, 0]] }), "orthogonal", cost);
      if (cost < solve(game, { effort: "quick" }).cost) shortened++;
    }
    expect(shortened).toBeGreaterThan(0);
  });
});

describe("odd games", () => {
  it("wins by a leap that opens no region", () => {
    const game = createGame({ board: ["RRR", "RBR", "RRR"] });
    expect(solve(game, { modes: "knight" })).toMatchObject({ moves: ["k:B"], optimal: true });
  });

  it("names the colours that leaps cannot reach", () => {
    const result = solve(createGame({ board: ["RGB"] }), { modes: "knight" });
    expect(result).toMatchObject({
      status: "unsolvable",
      reason: { code: "unreachable-cells", params: { colors: "GB" } },
    });
  });

  it("proves by search that jokers cannot help", () => {
    const game = createGame({
      board: ["RGBYG"],
      jokers: [
        [0, 2],
        [0, 3],
      ],
    });
    expect(solve(game, { modes: "knight" })).toMatchObject({
      status: "unsolvable",
      reason: { code: "exhausted" },
    });
  });

  it.each(ALL_MODES)("uses all 36 colours, %s", (modes) => {
    const colors = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    const game = createGame({ board: colors.match(/.{6}/g) });
    expectProof(game, modes, 35);
  });

  it("solves a line of 256 cells", () => {
    expectProof(createGame({ board: ["RG".repeat(128)] }), "orthogonal", 255);
    expectProof(createGame({ board: [..."RG".repeat(128)], jokers: [[0, 0]] }), "orthogonal", 255);
  });

  it("solves a board with a region that touches hundreds of others", () => {
    const tooth = ["R".repeat(31), `R${"GB".repeat(15)}`, `R${"BG".repeat(15)}`];
    const board = [...Array(10).fill(tooth).flat(), "Y".repeat(31), "R".repeat(31)];
    const game = createGame({ board, start: [1, 1] });
    expectProof(game, "orthogonal");
  });

  it("does not wait for cells that leaps cannot reach", () => {
    const game = createGame({ board: ["RGG", "GGG", "GGG"], colors: "RGBY", jokers: [[0, 0]] });
    expectProof(game, "knight", 1);
    expectProof(createGame({ board: ["RGGGG"], colors: "RGBY", jokers: [[0, 4]] }), "knight", 1);
  });

  it("solves from any position", () => {
    const check = (game, modes) => {
      const later = replay(game.setup, hint(game, { modes: "both" }).plan.slice(0, 1));
      const result = solve(later, { modes });
      expect(result.status === "solved" ? result.cost : null).toBe(shortest(later, modes));
    };
    fc.assert(fc.property(games({ cells: 16, jokers: 4 }), fc.constantFrom(...ALL_MODES), check));
  });
});

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { refusal } from "../../../../scripts/test-helpers.js";
import { shapedGames } from "../../test/shaped.js";
import { ALL_MODES, shortest } from "../../test/solving.js";
import { createGame, replay, shapes } from "../index.js";
import { deal, dealAsync, rate, rateAsync, review, solve } from "./index.js";

const allowing = (game, allowance) => createGame({ ...game.setup, allowance });

describe("targetPar", () => {
  it.each(ALL_MODES)("deals a board of that par, the same each time, %s", async (allowedModes) => {
    const options = { shape: ["####", "#.##", "####", "###."], allowedModes, seed: 1, jokers: 1 };
    for (const targetPar of [4, 5]) {
      const game = deal({ ...options, targetPar, difficulty: "perfect" });
      expect(game.setup).toMatchObject({ par: targetPar, allowance: targetPar });
      expect(shortest(game, allowedModes)).toBe(targetPar);
      expect((await dealAsync({ ...options, targetPar })).board).toEqual(game.board);
    }
  });

  it("proves a par that a hint's budget does not", () => {
    const options = { size: [20, 20], colors: 6, seed: 2 };
    const game = createGame(options);
    expect(solve(game, { effort: "quick" }).optimal).toBe(false);
    expect(deal({ ...options, targetPar: solve(game).cost, effort: "quick" }).board).toEqual(game.board);
  });

  it("names the pars that it saw", () => {
    expect(refusal(() => deal({ size: [1, 4], colors: 2, targetPar: 9, seed: 1 }))).toMatchObject({
      code: "target-par-missed",
      params: { tried: 1000, pars: [1, 2, 3] },
    });
  });
});

describe("rate", () => {
  it("repeats for a seed, and counts what is left of the allowance", async () => {
    const game = deal({ seed: 1, difficulty: "perfect" });
    expect(await rateAsync(game)).toEqual(rate(game));
    const rates = [1, 2, 3].map((seed) => rate(allowing(game, game.setup.par + 3), { seed }).winRate);
    expect(new Set(rates).size).toBeGreaterThan(1);
    const line = { board: ["RGBY"], allowance: 3 };
    expect(rate(createGame(line), { games: 7 })).toEqual({ winRate: 1, games: 7, medianMoves: 3 });
    expect(rate(replay(line, ["G"]))).toMatchObject({ winRate: 1, medianMoves: 2 });
    expect(rate(replay(line, ["Y"]))).toMatchObject({ winRate: 0, medianMoves: 3 });
    expect(rate(replay(line, [..."GBY"]))).toMatchObject({ winRate: 1, medianMoves: 0 });
  });

  it.each(ALL_MODES)("never beats par, and always wins in the end where it can, %s", (modes) => {
    const check = (game) => {
      const { cost } = solve(game, { modes });
      const rated = (allowance) => rate(allowing(game, allowance), { modes, games: 10 }).winRate;
      expect(rated(null)).toBe(cost ? 1 : 0);
      if (cost > 1) expect(rated(cost - 1)).toBe(0);
    };
    fc.assert(fc.property(shapedGames(modes, { cells: 20 }), check), { numRuns: 50 });
  });

  it("rests on fewer games when it is cut short, and says so", () => {
    expect(rate(createGame(), { timeLimitMs: 0 })).toMatchObject({
      games: 1,
      reason: { code: "time-limit" },
    });
  });
});

describe("winRate", () => {
  it.each([0, 0.25, 0.9, 1])("%f gives the least allowance, not under par, that reaches it", (winRate) => {
    const game = deal({ ...shapes.diamond, seed: 3, winRate });
    const { allowance, par } = game.setup;
    expect(rate(game).winRate).toBeGreaterThanOrEqual(winRate);
    if (winRate === 0) expect(allowance).toBe(par);
    else expect(rate(allowing(game, allowance - 1)).winRate).toBeLessThan(winRate);
  });

  it.each([
    [{ winRate: 80 }, "invalid-win-rate"],
    [{ winRate: 0.5, difficulty: "easy" }, "conflicting-options"],
    [{ targetPar: 0 }, "invalid-target-par"],
  ])("refuses %j", (options, code) => {
    expect(refusal(() => deal(options)).code).toBe(code);
  });
});

describe("the options of a deal", () => {
  const options = { seed: 1, size: [14, 14], colors: 8, allowedModes: "orthogonal", difficulty: "easy" };
  const game = deal(options);
  const { moves } = solve(game);

  it("give its board and its positions, but no verdict", () => {
    expect(refusal(() => createGame(options)).code).toBe("needs-deal");
    expect(replay(options, moves.slice(0, 5)).board).toEqual(replay(game.setup, moves.slice(0, 5)).board);
    expect(refusal(() => replay(options, moves))).toMatchObject({
      code: "needs-deal",
      params: { option: "difficulty" },
    });
    expect(refusal(() => replay({ board: ["RG"], winRate: 1 }, ["G"])).code).toBe("needs-deal");
    expect(replay({ ...options, difficulty: undefined, allowance: game.setup.allowance }, moves).status).toBe(
      "won",
    );
  });

  it("give no board for a target", () => {
    expect(refusal(() => createGame({ seed: 1, targetPar: 12 })).code).toBe("needs-deal");
  });

  it("are all kept by its game, in place of a setup", () => {
    expect(replay(game, moves)).toEqual(replay(game.setup, moves));
    expect(review(createGame({ board: ["RGB"], start: [0, 2] }), ["G", "R"]).best).toBe(2);
  });
});

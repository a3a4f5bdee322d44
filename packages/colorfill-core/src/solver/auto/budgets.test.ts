import { describe, expect, it, vi } from "vitest";
import { expectWin } from "../../../test/solving.js";
import { createGame } from "../../index.js";
import { deal, hint, review, solve } from "../index.js";

// The default budget takes seconds, so here it is a hundredth of its size.
vi.mock("./budgets.js", async (load) => {
  const budgets = await load();
  return { ...budgets, defaultWorkOf: (options) => budgets.defaultWorkOf(options) / 100 };
});

const gameOf = (options) => createGame({ seed: "large-1", allowance: null, ...options });

describe("on a large board", () => {
  const ring = Array.from({ length: 120 }, (_, row) =>
    Array.from({ length: 120 }, (_, column) => (Math.hypot(row - 60, column - 60) < 30 ? "." : "#")).join(""),
  );

  // The greedy game takes half as many moves again.
  it.each([
    ["in many colours", { size: [100, 100], colors: 20 }, 300],
    ["with holes", { shape: ring, colors: 10, start: [0, 70] }, 215],
    ["with jokers", { size: [120, 120], colors: 12, jokers: 50 }, 260],
    ["by leaps", { size: [200, 200], colors: 20, allowedModes: "knight" }, 185],
  ])("more effort is never worse, and a little is good: %s", (_, options, good) => {
    const game = gameOf(options);
    const results = [{ timeLimitMs: 0 }, { effort: "quick" }, { effort: "thorough" }].map((each) =>
      solve(game, each),
    );
    for (const result of results) expectWin(game, result, options.allowedModes);
    const [none, quick, thorough] = results.map(({ cost }) => cost);
    expect(none).toBeLessThan(1.15 * good);
    expect(quick).toBeLessThanOrEqual(Math.min(none, good));
    expect(thorough).toBeLessThanOrEqual(quick);
    expect(results[2].lowerBound).toBeGreaterThan(5);
  });

  it.each([
    [64, 12],
    [100, 20],
  ])("a thorough hint can make par: side %i in %i colours", (side, colors) => {
    const game = deal({ size: [side, side], colors, seed: 2, difficulty: "perfect" });
    expect(game.setup.par).toBeLessThan(1.1 * hint(game).remaining);
    expect(hint(game, { effort: "thorough" }).winnable).toBe("yes");
  });
});

describe("the default budget", () => {
  const game = gameOf({ size: [40, 40], colors: 6 });

  it("ends solve with its best, unproved, and the same each time", () => {
    const result = solve(game);
    expectWin(game, result);
    expect(result).toMatchObject({
      optimal: false,
      reason: { code: "effort-limit", params: { effort: "default" } },
    });
    expect(solve(game).stats.expanded).toBe(result.stats.expanded);
  });

  it("gives way to an effort or a limit", () => {
    const maxExpanded = 2 * solve(game).stats.expanded;
    expect(solve(game, { maxExpanded }).reason.code).toBe("expansion-limit");
    const hard = gameOf({ size: [26, 26], colors: 6, seed: 1 });
    expect(
      [{}, { effort: "optimal" }, { timeLimitMs: 1e7 }].map((each) => solve(hard, each).optimal),
    ).toEqual([false, true, true]);
  });

  it("is shared by all the positions of a review", () => {
    const { moves } = solve(game, { effort: "quick" });
    const result = review(game.setup, moves);
    expect(result.moves.map(({ move }) => move)).toEqual(moves);
    expect(result.best).toBeLessThanOrEqual(moves.length);
    expect([result.moves[0].proved, result.moves.at(-1).proved]).toEqual([false, true]);
  });

  it("ends a review of a very long game", () => {
    const large = gameOf({ size: [100, 100], colors: 6 });
    const [one, other] = [...large.setup.colors].filter((color) => color !== large.board[0][0]);
    let searches = 0;
    const moves = Array.from({ length: 2000 }, (_, index) => (index % 2 ? other : one));
    const result = review(large.setup, moves, { onProgress: () => searches++ });
    expect(result.moves).toHaveLength(2000);
    expect(searches).toBeLessThan(200);
  });
});

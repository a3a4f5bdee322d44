import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { refusal } from "../../../../scripts/test-helpers.js";
import { ALL_MODES, games } from "../../test/solving.js";
import { createGame, play } from "../index.js";
import { hint, hintAsync, solve } from "./index.js";

describe("hint", () => {
  const line = createGame({ board: ["RGBY"], allowance: 3 });

  it("gives the next move and its plan", async () => {
    const expected = {
      move: "G",
      plan: ["G", "B", "Y"],
      remaining: 3,
      optimal: true,
      lowerBound: 3,
      winnable: "yes",
    };
    expect(hint(line)).toEqual(expected);
    expect(await hintAsync(line)).toEqual(expected);
    expect(hint(play(line, "Y"))).toEqual({ ...expected, winnable: "no" });
  });

  it("has no move in a game that is won or impossible", () => {
    expect(hint(createGame({ board: ["RR"] }))).toMatchObject({ move: null, remaining: 0, winnable: "yes" });
    expect(hint(line, { modes: "knight" })).toMatchObject({
      move: null,
      plan: [],
      remaining: null,
      winnable: "no",
    });
  });

  it.each(ALL_MODES)("is proved on default boards, %s", (modes) => {
    for (let seed = 0; seed < 20; seed++) {
      expect(hint(createGame({ seed, jokers: seed % 2 ? 15 : 0 }), { modes }).optimal).toBe(true);
    }
  });

  it("never takes more moves than it first promised, however weak the later searches", () => {
    const weak = fc.constantFrom(
      { maxExpanded: 0 },
      { maxExpanded: 20 },
      { method: "dfs", maxExpanded: 30 },
      { method: "greedy", maxExpanded: 30 },
    );
    const check = (start, modes, options) => {
      let { plan, remaining } = hint(start, { modes });
      fc.pre(remaining !== null);
      for (let game = start; game.status !== "won"; remaining--) {
        const next = hint(game, { ...options, modes, plan });
        expect(next.remaining).toBeLessThanOrEqual(remaining);
        game = play(game, next.move);
        plan = next.plan.slice(1);
      }
    };
    fc.assert(fc.property(games({ cells: 64, jokers: 3 }), fc.constantFrom(...ALL_MODES), weak, check), {
      numRuns: 60,
    });
  });

  it("improves on a plan that is longer than need be", () => {
    const check = (game, modes) => {
      const { moves } = solve(game, { modes, maxExpanded: 0 });
      expect(hint(game, { modes, plan: moves }).remaining).toBe(solve(game, { modes }).cost ?? null);
    };
    fc.assert(fc.property(games({ cells: 49, jokers: 2 }), fc.constantFrom(...ALL_MODES), check), {
      numRuns: 300,
    });
  });

  it("ignores a plan that does not win here, and cuts one that goes on after the win", () => {
    const stop = { method: "bfs", maxExpanded: 0 };
    for (const plan of [["G"], ["R", "G", "B", "Y"], ["Z", "G", "B", "Y"], ["k:G", "B", "Y"]]) {
      expect(hint(line, { ...stop, plan })).toMatchObject({ move: null, winnable: "unknown" });
    }
    expect(hint(line, { ...stop, plan: ["g", "b", "y", "r"] }).plan).toEqual(["G", "B", "Y"]);
  });

  it("refuses a plan that is not a list of moves", () => {
    expect(refusal(() => hint(line, { plan: "GBY" })).code).toBe("invalid-plan");
    expect(refusal(() => hint(line, { plan: ["G", "??"] })).params.index).toBe(1);
  });
});

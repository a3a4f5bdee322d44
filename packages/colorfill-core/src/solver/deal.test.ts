import { describe, expect, it } from "vitest";
import { refusal } from "../../../../scripts/test-helpers.js";
import { createGame } from "../index.js";
import { createSession } from "../session/index.js";
import { deal, dealAsync, difficulties, solve } from "./index.js";

describe("deal", () => {
  it("gives a save the move limit that it is still owed", () => {
    const options = { size: [8, 8], seed: 1, difficulty: "easy" } as const;
    const save = createSession(options).toSave();
    expect(save).toMatchObject({ allowance: null, pending: { difficulty: "easy" } });
    expect(deal(save).setup).toEqual(deal(options).setup);
  });

  it("deals the seed's board, with its par and an allowance for the difficulty", () => {
    const options = { seed: 7, jokers: 3 };
    const { setup } = createGame(options);
    const par = solve(createGame(setup)).cost;
    const allowances = [par + Math.ceil(par / 2), par + Math.ceil(par / 4), par];
    expect(difficulties.map((difficulty) => deal({ ...options, difficulty }))).toEqual(
      allowances.map((allowance) => createGame({ ...setup, par, allowance, allowedModes: "orthogonal" })),
    );
    expect(deal(options).setup.allowance).toBe(allowances[1]);
  });

  it("keeps a given board, and a given allowance that can be met", () => {
    const allowanceOf = (options) => deal({ board: ["RGBY"], ...options }).setup.allowance;
    expect([9, 1, null].map((allowance) => allowanceOf({ allowance }))).toEqual([9, 3, null]);
    expect(refusal(() => allowanceOf({ allowance: 9, difficulty: "perfect" })).code).toBe(
      "conflicting-options",
    );
    expect(deal({ board: ["R"], difficulty: "perfect" })).toMatchObject({
      status: "won",
      setup: { par: 0, allowance: 1 },
    });
  });

  it("can be won even if it was given no time", async () => {
    const options = { size: [40, 40], colors: 6, seed: 1, difficulty: "perfect" };
    for (const game of [
      deal({ ...options, timeLimitMs: 0 }),
      await dealAsync({ ...options, signal: AbortSignal.abort() }),
    ]) {
      expect(solve(game, { effort: "quick" }).winnable).toBe("yes");
    }
  });

  it("refuses bad options", () => {
    expect(refusal(() => deal({ difficulty: "hard" })).code).toBe("invalid-difficulty");
    expect(refusal(() => deal({ size: [0, 3] })).code).toBe("invalid-size");
  });
});

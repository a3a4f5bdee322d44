import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { ALL_MODES, expectShortest, expectWin, games } from "../../../test/solving.js";
import { createGame } from "../../index.js";
import { solve } from "../index.js";

describe("where a page's policy forbids WebAssembly", () => {
  function refuse() {
    throw new WebAssembly.CompileError("refused");
  }
  beforeAll(() => void vi.spyOn(WebAssembly, "Module").mockImplementation(refuse));
  afterAll(() => void vi.restoreAllMocks());

  it("auto is still exact, and says which engine ran", () => {
    const check = (game, modes) => {
      const result = solve(game, { modes });
      expect(result.engine).toBe("js");
      expectShortest(game, result, modes);
    };
    const any = fc.oneof(games({ cells: 16 }), games({ cells: 16, jokers: 4 }));
    fc.assert(fc.property(any, fc.constantFrom(...ALL_MODES), check), { numRuns: 200 });
  });

  it("the proof goes on where the beam falls short", () => {
    let shortened = 0;
    for (let seed = 0; seed < 15; seed++) {
      const game = createGame({ size: [9, 9], colors: 6, seed, allowance: null });
      const costs = new Set();
      const result = solve(game, { onProgress: ({ bestCost }) => costs.add(bestCost) });
      expectShortest(game, result, "orthogonal", solve(game, { method: "astar" }).cost);
      if (costs.size > 2) shortened++;
    }
    expect(shortened).toBeGreaterThan(0);
  });

  it.each([
    [{ effort: "quick" }, "effort-limit"],
    [{ memoryLimitMb: 0.1 }, "memory-limit"],
    [{ timeLimitMs: 0 }, "time-limit"],
  ])("a limit gives the best so far: %j", (options, code) => {
    const game = createGame({ size: [30, 30], colors: 6, seed: 1, allowance: null });
    const result = solve(game, options);
    expectWin(game, result);
    expect(result).toMatchObject({ optimal: false, reason: { code } });
  });
});

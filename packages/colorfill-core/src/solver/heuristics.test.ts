import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ALL_MODES, games } from "../../test/solving.js";
import { createGame } from "../index.js";
import { heuristics, solve } from "./index.js";

describe("heuristics", () => {
  it("give the values that their descriptions promise", () => {
    const game = createGame({ board: ["BGRGBRRY"], start: [0, 2] });
    const values = Object.entries(heuristics).map(([name, { create }]) => [
      name,
      create(game).estimate(game),
    ]);
    expect(Object.fromEntries(values)).toEqual({
      none: 0,
      "colors-left": 4,
      "farthest-region": 4,
      puchert: 4,
      spread: 4,
      "cells-left": 7,
    });
  });

  it("puchert sees what neither the colours nor the distance do", () => {
    const game = createGame({ board: ["YGBGRGBGO"], start: [0, 4] });
    const estimate = (name) => heuristics[name].create(game).estimate(game);
    expect(["colors-left", "farthest-region", "puchert", "spread"].map(estimate)).toEqual([4, 4, 5, 5]);
  });

  it.each(Object.keys(heuristics))("%s never overestimates where it is declared admissible", (name) => {
    const check = (game, modes) => {
      const { estimate, admissible } = heuristics[name].create(game, { modes });
      const table = heuristics[name].admissible;
      expect(admissible).toBe(table.modes.includes(modes) && (table.withJokers || game.jokers.length === 0));
      const best = solve(game, { modes });
      if (best.status !== "solved") return;
      expect(estimate(best.state)).toBe(0);
      if (admissible) expect(estimate(game)).toBeLessThanOrEqual(best.cost);
    };
    const any = fc.oneof(games({ cells: 49, colors: 5 }), games({ cells: 36, jokers: 12 }));
    fc.assert(fc.property(any, fc.constantFrom(...ALL_MODES), check), { numRuns: 500 });
  });

  it("prove nothing where they are not admissible", () => {
    const game = createGame({
      board: ["YBGR"],
      jokers: [
        [0, 0],
        [0, 1],
        [0, 2],
      ],
    });
    expect(heuristics["colors-left"].create(game).estimate(game)).toBe(3);
    expect(solve(game, { method: "astar", heuristic: "colors-left" })).toMatchObject({
      cost: 1,
      optimal: false,
    });
    const plain = createGame({ size: [6, 6], seed: 1 });
    expect(solve(plain, { method: "astar", heuristic: "cells-left" }).optimal).toBe(false);
  });
});

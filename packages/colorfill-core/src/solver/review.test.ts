import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { refusal } from "../../../../scripts/test-helpers.js";
import { games } from "../../test/solving.js";
import { createGame, legalMoves, play } from "../index.js";
import { review, reviewAsync, solve } from "./index.js";

describe("review", () => {
  it("says which moves lost ground", async () => {
    const moves = ["G", "Y", "B", "Y"];
    const expected = {
      modes: "orthogonal",
      best: 3,
      optimal: true,
      moves: moves.map((move, index) => ({ move, lost: index === 1 ? 1 : 0, proved: true })),
    };
    expect(review({ board: ["RGBY"] }, moves)).toEqual(expected);
    expect(await reviewAsync({ board: ["RGBY"], allowance: 2 }, moves)).toEqual(expected);
  });

  it("agrees with solving every position, in the modes that were played", () => {
    const check = (start, mode, picks) => {
      const positions = [start];
      const moves = [];
      for (const pick of picks) {
        const legal = legalMoves(positions.at(-1), mode);
        if (legal.length === 0) break;
        moves.push(legal[pick % legal.length]);
        positions.push(play(positions.at(-1), moves.at(-1)));
      }
      const leaps = moves.filter((move) => move.startsWith("k:")).length;
      const modes = leaps === 0 ? "orthogonal" : leaps === moves.length ? "knight" : "both";
      const needs = positions.map((game) => solve(game, { modes }).cost ?? null);
      const lostAt = (index) =>
        needs[index] === null ? 0 : needs[index + 1] === null ? null : needs[index + 1] + 1 - needs[index];
      expect(review(start.setup, moves)).toEqual({
        modes,
        best: needs[0],
        optimal: needs[0] !== null,
        moves: moves.map((move, index) => ({ move, lost: lostAt(index), proved: true })),
      });
    };
    const mode = fc.constantFrom("orthogonal", "knight", undefined);
    fc.assert(fc.property(games({ jokers: 3 }), mode, fc.array(fc.nat(), { maxLength: 15 }), check), {
      numRuns: 200,
    });
  });

  it("marks a move after which the game cannot be won", () => {
    const setup = { board: ["RGB"], jokers: [[0, 0]] };
    expect(review(setup, ["k:G"])).toMatchObject({ best: 1, moves: [{ lost: null, proved: true }] });
  });

  it("still adds up when it is cut short, and claims no proof", async () => {
    const { setup } = createGame({ size: [40, 40], colors: 6, seed: 1 });
    const plan = solve(createGame(setup), { timeLimitMs: 0 }).moves;
    const detour = [...setup.colors].find((color) => color !== plan[0] && color !== setup.board[0][0]);
    const { moves: rest } = solve(play(createGame(setup), detour), { timeLimitMs: 0 });
    const moves = [detour, ...rest];
    const cut = [{ timeLimitMs: 0 }, { signal: AbortSignal.abort() }, { effort: "quick" }];
    for (const result of await Promise.all(cut.map((options) => reviewAsync(setup, moves, options)))) {
      expect(result).toMatchObject({ optimal: false, moves: { 0: { proved: false } } });
      expect(result.moves.every(({ lost }) => lost >= 0)).toBe(true);
      expect(result.moves.reduce((sum, { lost }) => sum + lost, result.best)).toBe(moves.length);
    }
  });

  it("names the first bad move", () => {
    expect(refusal(() => review({ board: ["RGB"] }, ["G", "G"]))).toMatchObject({
      code: "same-color",
      params: { index: 1 },
    });
    expect(refusal(() => review({ board: ["RG"] }, ["G", "R"])).code).toBe("game-won");
  });
});

import { createGame, flood, play } from "@puzzles/colorfill-core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cellsTaken, percentFilled } from "./scene.js";

test("a preview holds what joins the flood, and what a joker paints", () => {
  const board = ["RRB", "GRY", "BBY"];
  expect(cellsTaken(createGame({ board }), "G", "orthogonal")).toEqual([[1, 0]]);
  expect(cellsTaken(createGame({ board, jokers: [[1, 1]] }), "G", "orthogonal")!.sort()).toEqual([
    [1, 0],
    [1, 2],
    [2, 1],
  ]);
  expect(cellsTaken(createGame({ board }), "Y", "knight")).toEqual([[1, 2]]);
  expect(cellsTaken(createGame({ board }), "R", "orthogonal")).toBeUndefined();
});

test("without jokers, a preview is exactly the flood's growth", () => {
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom("orthogonal" as const, "knight" as const), (seed, mode) => {
      const game = createGame({ size: [7, 5], seed });
      const color = game.board[0]![0] === "Y" ? "B" : "Y";
      const grown = flood(play(game, mode === "knight" ? `k:${color}` : color), mode);
      expect([...flood(game, mode), ...cellsTaken(game, color, mode)!].sort()).toEqual(grown.sort());
    }),
  );
});

test("100% means a win, and nothing less", () => {
  const game = createGame({ size: [100, 100] });
  expect(percentFilled(game, 9999)).toBe(99);
  expect(percentFilled(createGame({ board: ["RRR", "RRR", "RRR"] }), 8)).toBe(100);
});

test("holes do not count toward the share that is filled", () => {
  expect(percentFilled(createGame({ board: ["RG..", "RB.."] }), 2)).toBe(50);
});

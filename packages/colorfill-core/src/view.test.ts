import fc from "fast-check";
import { expect, test } from "vitest";
import { playthroughs } from "../test/games.js";
import { createGame, describeMove, flood } from "./index.js";

const board = ["RRB", "GRR", "BBR"];

test("the flood depends on the mode", () => {
  expect(flood(createGame({ board })).join(" ")).toBe("0,0 0,1 1,1 1,2 2,2");
  expect(flood(createGame({ board }), "knight").join(" ")).toBe("0,0 1,2");
});

test("a joker bursts when the wave reaches it", () => {
  const { changes, fired } = describeMove(
    createGame({
      board: ["RRRR", "BYGG"],
      jokers: [
        [0, 0],
        [1, 0],
      ],
    }),
    "G",
  );
  expect(changes.map(({ cell, step }) => `${cell}@${step}`).join(" ")).toBe(
    "0,0@0 0,1@1 1,0@1 0,2@2 1,1@2 0,3@3",
  );
  expect(fired).toEqual([
    { cell: [0, 0], step: 0 },
    { cell: [1, 0], step: 1 },
  ]);
});

test("the changes are exactly the cells that differ, and a joker fires at most once", () => {
  fc.assert(
    fc.property(playthroughs, ({ setup, games, moves }) => {
      const burst = [];
      for (const [index, move] of moves.entries()) {
        const { game, changes, fired } = describeMove(games[index], move);
        expect(game).toEqual(games[index + 1]);
        const differing = game.board.flatMap((row, r) =>
          [...row].flatMap((color, c) => (color === games[index].board[r][c] ? [] : `${r},${c}`)),
        );
        expect(changes.map(({ cell }) => `${cell}`).sort()).toEqual(differing.sort());
        expect(changes.map(({ step }) => step)).toEqual(
          changes.map(({ step }) => step).sort((a, b) => a - b),
        );
        burst.push(...fired.map(({ cell }) => cell));
      }
      expect([...burst, ...games.at(-1).jokers].sort()).toEqual([...setup.jokers].sort());
    }),
  );
});

test("the gained cells are those that join the flood, each a step beyond a cell before it", () => {
  fc.assert(
    fc.property(playthroughs, ({ games, moves }) => {
      for (const [index, move] of moves.entries()) {
        const mode = move.startsWith("k:") ? "knight" : "orthogonal";
        const { game, gained } = describeMove(games[index], move);
        const reached = flood(games[index], mode);
        const squaredStep = mode === "knight" ? 5 : 1;
        for (const { cell } of gained) {
          expect(reached.some(([r, c]) => (r - cell[0]) ** 2 + (c - cell[1]) ** 2 === squaredStep)).toBe(
            true,
          );
          reached.push(cell);
        }
        expect(reached.map(String).sort()).toEqual(flood(game, mode).map(String).sort());
        expect(gained.map(({ step }) => step)).toEqual(gained.map(({ step }) => step).sort((a, b) => a - b));
      }
    }),
  );
});

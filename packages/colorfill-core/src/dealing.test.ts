import fc from "fast-check";
import { expect, test } from "vitest";
import { refusal } from "../../../scripts/test-helpers.js";
import { createGame, replay } from "./index.js";

test("the default game is 20 by 10, in four colours, with 21 moves", () => {
  const { board, setup } = createGame();
  expect([board.length, board[0].length]).toEqual([20, 10]);
  expect(setup).toMatchObject({ colors: "YBGR", start: [0, 0], jokers: [], allowance: 21 });
  expect(createGame().board).not.toEqual(board);
});

test("only the classic board has the classic limit", () => {
  const limitOf = (options) => createGame(options).setup.allowance;
  expect([{ colors: "ABCD" }, { size: [20, 10] }].map(limitOf)).toEqual([21, 21]);
  expect([{ size: [30, 30], colors: 6 }, { colors: 5 }, { size: [10, 20] }].map(limitOf)).toEqual([
    null,
    null,
    null,
  ]);
});

test("a game or a save with no moves starts again as it is", () => {
  const game = createGame({ seed: 1, allowance: 30, allowedModes: "knight", start: [1, 1] });
  expect(createGame(game)).toEqual(game);
  expect(createGame({ version: 2, game: "colorfill", ...game.setup, moves: [] })).toEqual(game);
});

test("replay never deals a random board", () => {
  expect(refusal(() => replay({}, [])).code).toBe("missing-setup");
  expect(replay({ seed: 1 }, [])).toEqual(createGame({ seed: 1 }));
});

test("a count of colours follows the standard order", () => {
  expect(createGame({ colors: 6, allowance: null }).setup).toMatchObject({
    colors: "YBGROP",
    allowance: null,
  });
  expect(new Set(createGame({ colors: 36, size: [256, 256], seed: 1 }).board.join("")).size).toBe(36);
});

test("a deal repeats, never starts won, and keeps its board whatever the jokers", () => {
  fc.assert(
    fc.property(
      fc.string(),
      fc.integer({ min: 1, max: 3 }),
      fc.integer({ min: 2, max: 3 }),
      fc.nat(),
      (seed, height, width, pick) => {
        const options = { seed, size: [height, width], colors: 2, jokers: pick % (height * width + 1) };
        const game = createGame(options);
        expect(game.status).toBe("playing");
        expect(createGame(options)).toEqual(game);
        expect(game.jokers).toHaveLength(options.jokers);
        expect(createGame({ ...options, jokers: 0 }).board).toEqual(game.board);
      },
    ),
  );
});

test.each([
  [{ size: [1, 1] }, "one-cell-deal"],
  [{ size: [0, 5] }, "invalid-size"],
  [{ size: [5, 257] }, "invalid-size"],
  [{ colors: "R" }, "one-color-deal"],
  [{ colors: 1 }, "invalid-colors"],
  [{ jokers: 201 }, "invalid-joker-count"],
  [{ jokers: 1.5 }, "invalid-joker-count"],
  [{ start: [20, 0] }, "start-off-board"],
  [{ seed: Number.NaN }, "invalid-seed"],
  [{ width: 8, height: 6 }, "unknown-option"],
  [{ difficulty: "easy" }, "needs-deal"],
  [{ allowance: null, winRate: 0.5 }, "conflicting-options"],
])("%j is refused as %s", (options, code) => {
  expect(refusal(() => createGame(options)).code).toBe(code);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { refusal } from "../../../scripts/test-helpers.js";
import { createGame, isPuzzleError } from "./index.js";

const board = ["RRB", "GRR"];

test("a board alone has its own colours, the corner start and no allowance", () => {
  const expected = { board, colors: "BGR", start: [0, 0], jokers: [], allowance: null };
  expect(createGame({ board: ["rrb", "gRr"] }).setup).toEqual(expected);
});

test("a game shares nothing with its options", () => {
  const options = { board: [...board], start: [1, 1], jokers: [[0, 1]] };
  const game = createGame(options);
  options.board[0] = "BBB";
  options.start[0] = options.jokers[0][1] = 0;
  expect(game.setup).toMatchObject({ board, start: [1, 1], jokers: [[0, 1]] });
});

test.each([
  [{ board: [] }, "invalid-board", "list of rows"],
  [{ board: "RRB" }, "invalid-board", '"RRB"'],
  [{ board: ["RRB", "GR"] }, "uneven-rows", "row 2"],
  [{ board: ["RRB", "Gß"] }, "invalid-cell", "cell 2 in row 2"],
  [{ board: ["R".repeat(257)] }, "board-too-large", "256"],
  [{ board: Array(257).fill("R") }, "board-too-large", "256"],
  [{ board, colors: "RG" }, "cell-not-in-palette", "cell 3 in row 1"],
  [{ board, colors: "RGBr" }, "repeated-color", "R twice"],
  [{ board, colors: 37 }, "invalid-colors", "36"],
  [{ board, start: [2, 0] }, "start-off-board", "[2, 0]"],
  [{ board, start: [0, -1] }, "start-off-board", "[0, -1]"],
  [{ board, start: [0, 0, 0] }, "invalid-start", "[row, column]"],
  [{ board, jokers: [[0, 3]] }, "joker-off-board", "[0, 3]"],
  [
    {
      board,
      jokers: [
        [0, 1],
        [0, 1],
      ],
    },
    "repeated-joker",
    "[0, 1]",
  ],
  [{ board, jokers: 2 }, "invalid-jokers", "list"],
  [{ board, allowance: 0 }, "invalid-allowance", "from 1"],
  [{ board, par: -1 }, "invalid-par", "-1"],
  [{ board, size: [2, 3] }, "conflicting-options", "size"],
  [null, "invalid-options", "object"],
])("refusal %# names its cause", (options, code, words) => {
  expect(refusal(() => createGame(options))).toMatchObject({ code, message: expect.stringContaining(words) });
});

test("any value in any field gives a game or a PuzzleError", () => {
  const field = fc.constantFrom("board", "colors", "start", "jokers", "allowance", "par", "size", "seed");
  fc.assert(
    fc.property(fc.constantFrom({}, { board }), field, fc.anything(), (base, name, value) => {
      try {
        return createGame({ ...base, [name]: value }).moveCount === 0;
      } catch (error) {
        return isPuzzleError(error);
      }
    }),
    { numRuns: 1000 },
  );
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { deepFreeze, refusal } from "../../../scripts/test-helpers.js";
import { playthroughs } from "../test/games.js";
import {
  createGame,
  describeLevel,
  describeMove,
  legalMoves,
  play,
  replay,
  ruleTable,
  scoreboard,
} from "./index.js";

const { goal } = describeLevel(1);
const board = goal.with(3, "..###....");

test("the game is won when the board equals the objective", () => {
  const game = play(createGame({ rule: 1, board }), "r4");
  expect(game).toMatchObject({ board: goal, status: "won", moveCount: 1 });
  expect(legalMoves(game)).toEqual([]);
  expect(refusal(() => play(game, "R1")).code).toBe("game-won");
});

test("a press that changes nothing still counts", () => {
  expect(replay({ rule: 7, board }, ["R5"])).toMatchObject({ board, moveCount: 1, status: "playing" });
});

test("replay tells the index of the first bad press", () => {
  expect(refusal(() => replay({ rule: 4, board }, ["R1", "R3"]))).toMatchObject({
    code: "no-such-arrow",
    params: { index: 1 },
  });
  expect(refusal(() => replay({ rule: 4, board }, ["R0"]))).toMatchObject({
    code: "invalid-move",
    params: { index: 0 },
  });
});

test("describeMove gives the shifts in order", () => {
  const game = createGame({ rule: 8, board });
  const shifts = [
    { axis: "row", line: 4, by: 1 },
    { axis: "column", line: 4, by: -1 },
  ];
  expect(describeMove(game, "R4")).toEqual({ game: play(game, "R4"), shifts });
});

test("the scoreboard shows the caller's time and the mysterious number", () => {
  const game = play(createGame({ level: 8, seed: 1 }), "R1");
  expect(scoreboard(game, 65_999)).toEqual({ time: "1:05", level: 8, moves: 1, mysteriousNumber: 65 });
  expect(scoreboard(createGame({ rule: 1, board }), 3_723_000)).toEqual({
    time: "1:02:03",
    level: null,
    moves: 0,
    mysteriousNumber: null,
  });
  expect(refusal(() => scoreboard(game, -1)).code).toBe("invalid-elapsed-ms");
});

test("letter case does not tell pieces apart", () => {
  const paint = (rows, piece) => rows.map((row) => row.replaceAll("#", piece));
  expect(createGame({ rule: 1, board: paint(goal, "x"), goal: paint(goal, "X") }).status).toBe("won");
});

test.each([
  [{ board }, "missing-rule", "rule"],
  [{ rule: 1, board: board.slice(1) }, "wrong-row-count", "8 rows"],
  [{ rule: 1, board: board.with(1, "........") }, "wrong-row-length", "row 2"],
  [{ rule: 1, board, goal: goal.with(2, "...0.....") }, "invalid-piece", "cell 4 in row 3 of the goal"],
  [{ rule: 1, board: board.with(0, "#........") }, "different-pieces", "10 of the piece #"],
  [{ rule: 1, board, goal: goal.with(0, "A........") }, "different-pieces", "0 of the piece A"],
  [{ rule: 1, board, shuffles: 3 }, "conflicting-options", "shuffles"],
])("refusal %# names its cause", (options, code, words) => {
  expect(refusal(() => createGame(options))).toMatchObject({ code, message: expect.stringContaining(words) });
});

test("every press keeps the pieces, and never alters its input", () => {
  const pieces = (game) => [...game.board.join("")].sort();
  fc.assert(
    fc.property(playthroughs, ({ games, moves }) => {
      for (const [index, move] of moves.entries()) {
        expect(play(deepFreeze(JSON.parse(JSON.stringify(games[index]))), move)).toEqual(games[index + 1]);
        expect(pieces(games[index + 1])).toEqual(pieces(games[0]));
      }
    }),
  );
});

test("a rule's table plays as its number does", () => {
  fc.assert(
    fc.property(playthroughs, ({ setup, games, moves }) => {
      expect(replay({ ...setup, rule: ruleTable(setup.rule) }, moves).board).toEqual(games.at(-1).board);
    }),
  );
});

test("a setup in place of a game is refused, with what to pass", () => {
  const { code, params } = refusal(() => play(createGame({ seed: 1 }).setup, "R1"));
  expect([code, params.advice]).toEqual(["invalid-game", "createGame(setup)"]);
});

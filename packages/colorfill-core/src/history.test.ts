import fc from "fast-check";
import { expect, test } from "vitest";
import { deepFreeze, refusal } from "../../../scripts/test-helpers.js";
import { playthroughs } from "../test/games.js";
import { createGame, createHistory, play, pushMove, redo, replay, undo } from "./index.js";

const board = ["RRB", "GRR", "BBR"];

test("undo inverts a move and redo inverts undo, also on a clone", () => {
  fc.assert(
    fc.property(playthroughs, ({ games, moves }) => {
      let history = createHistory(games[0]);
      for (const [index, move] of moves.entries()) {
        history = deepFreeze(pushMove(history, move));
        for (const copy of [history, structuredClone(history)]) {
          expect(undo(copy)).toEqual({ game: games[index], moves: moves.slice(0, index), undone: [move] });
          expect(redo(undo(copy))).toEqual(history);
        }
      }
    }),
  );
});

test("a finished game can be undone, and redone in order", () => {
  const back = undo(undo(createHistory({ board, allowance: 2 }, ["k:g", "r"])));
  expect(back).toMatchObject({ game: { status: "playing" }, undone: ["k:G", "R"] });
  expect(redo(redo(back)).game.status).toBe("lost");
  expect(undo(back)).toBe(back);
});

test("a new move forgets what was undone", () => {
  const history = pushMove(undo(createHistory({ board }, ["G"])), "b");
  expect(history).toMatchObject({ moves: ["B"], undone: [] });
  expect(redo(history)).toBe(history);
});

test("a history never grows too long to be saved", () => {
  const full = createHistory(
    { board },
    Array.from({ length: 100_000 }, (_, index) => "GR"[index % 2]),
  );
  expect(refusal(() => pushMove(full, "G")).code).toBe("too-many-moves");
});

test("a game under way cannot start a history", () => {
  expect(refusal(() => createHistory(play(createGame({ board }), "G"))).code).toBe("game-under-way");
});

test("a long history that was opened undoes all the way, and names its first bad move", () => {
  const moves = Array.from({ length: 30 }, (_, index) => "GR"[index % 2]);
  let history = createHistory({ board }, moves);
  for (let count = 30; count >= 0; count--) {
    expect(history.game).toEqual(replay({ board }, moves.slice(0, count)));
    history = undo(history);
  }
  for (const index of [0, 21, 22, 29]) {
    expect(refusal(() => createHistory({ board }, moves.with(index, "?"))).params.index).toBe(index);
  }
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { deepFreeze, refusal } from "../../../scripts/test-helpers.js";
import { playthroughs, setups } from "../test/games.js";
import { createGame, flood, legalMoves, play, replay } from "./index.js";

const board = ["RRB", "GRR", "BBR"];

// Repeats whole-board sweeps until nothing changes: slow, and unlike the engine.
function naiveMove(game, move) {
  const color = move.at(-1);
  const cells = game.board.flatMap((row, r) => [...row].map((was, c) => ({ r, c, was })));
  const apart = (a, b) => (a.r - b.r) ** 2 + (a.c - b.c) ** 2;
  const at = ([r, c]) => cells.find((cell) => cell.r === r && cell.c === c);
  const start = at(game.setup.start);
  const painted = new Set([start]);
  const spread = (joins) => {
    for (let size = 0; size < painted.size; ) {
      size = painted.size;
      for (const to of cells) if ([...painted].some((from) => joins(from, to))) painted.add(to);
    }
  };
  spread((from, to) => to.was === start.was && apart(from, to) === (move.length > 1 ? 5 : 1));
  const jokers = game.jokers.map(at);
  spread((from, to) => jokers.includes(from) && to.was !== color && apart(from, to) === 1);
  return {
    board: game.board.map((row, r) =>
      [...row].map((was, c) => (painted.has(at([r, c])) ? color : was)).join(""),
    ),
    jokers: game.jokers.filter((cell) => !painted.has(at(cell))),
  };
}

describe("a move", () => {
  test("spreads to the sides, or by leaps alone", () => {
    expect(play(createGame({ board }), "G").board).toEqual(["GGB", "GGG", "BBG"]);
    expect(play(createGame({ board }), "K:g").board).toEqual(["GRB", "GRG", "BBR"]);
  });

  test("fires jokers in a chain, whose paint spreads no further", () => {
    const game = replay(
      {
        board: ["RBYYY"],
        colors: "RBYG",
        jokers: [
          [0, 0],
          [0, 1],
          [0, 4],
        ],
      },
      ["G"],
    );
    expect(game).toMatchObject({ board: ["GGGYY"], jokers: [[0, 4]] });
  });

  test("spares a joker whose cell already has the colour", () => {
    const game = replay(
      {
        board: ["RGB"],
        jokers: [
          [0, 0],
          [0, 1],
        ],
      },
      ["G"],
    );
    expect(game).toMatchObject({ board: ["GGB"], jokers: [[0, 1]] });
  });

  test("may name a colour that has left the board", () => {
    expect(replay({ board, colors: "RGBY" }, ["Y"]).board).toEqual(["YYB", "GYY", "BBY"]);
  });

  test.each([
    ["R", "same-color"],
    ["k:R", "same-color"],
    ["Y", "unknown-color"],
    ["GG", "invalid-move"],
    ["", "invalid-move"],
    [3, "invalid-move"],
  ])("%j is refused as %s", (move, code) => {
    expect(refusal(() => play(createGame({ board }), move)).code).toBe(code);
  });
});

describe("the end", () => {
  test("a win on the last allowed move is a win", () => {
    const game = replay({ board, allowance: 2 }, ["G", "B"]);
    expect(game.status).toBe("won");
    expect(refusal(() => play(game, "R")).code).toBe("game-won");
  });

  test("a lost game stays lost", () => {
    const game = replay({ board, allowance: 1 }, ["G"]);
    expect(game.status).toBe("lost");
    expect(legalMoves(game)).toEqual([]);
    expect(refusal(() => play(game, "B")).code).toBe("game-lost");
  });

  test("a board that is brought may start won", () => {
    expect(createGame({ board: ["R"] })).toMatchObject({ status: "won", setup: { colors: "R" } });
  });
});

test("legalMoves lists the other colours, in one mode or both", () => {
  expect(legalMoves(createGame({ board }))).toEqual(["B", "G", "k:B", "k:G"]);
  expect(legalMoves(createGame({ board }), "knight")).toEqual(["k:B", "k:G"]);
  expect(refusal(() => legalMoves(createGame({ board }), "bishop")).code).toBe("invalid-mode");
});

describe("replay", () => {
  test("tells the index of the first bad move", () => {
    const error = refusal(() => replay({ board }, ["G", "G", "?"]));
    expect(error).toMatchObject({ code: "same-color", params: { index: 1 } });
    expect(error.message).toContain("move 2");
  });

  test("takes 100,000 moves and no more", () => {
    const moves = Array.from({ length: 100_001 }, (_, index) => "GR"[index % 2]);
    expect(replay({ board }, moves.slice(0, -1)).moveCount).toBe(100_000);
    expect(refusal(() => replay({ board }, moves)).code).toBe("too-many-moves");
  });
});

describe("properties", () => {
  const everyMove = (check) =>
    fc.assert(
      fc.property(playthroughs, ({ games, moves }) => {
        for (const [index, move] of moves.entries()) check(games[index], move, games[index + 1]);
      }),
    );

  test("a move agrees with a naive flood", () => {
    everyMove((before, move, after) => expect(after).toMatchObject(naiveMove(before, move)));
  });

  test("a move changes cells only to its colour", () => {
    everyMove((before, move, after) => {
      const old = before.board.join("");
      const changed = [...after.board.join("")].filter((color, index) => color !== old[index]);
      expect(new Set(changed)).toEqual(new Set([move.at(-1)]));
    });
  });

  test("play never alters its input, and accepts a clone", () => {
    everyMove((before, move, after) =>
      expect(play(deepFreeze(JSON.parse(JSON.stringify(before))), move)).toEqual(after),
    );
  });

  test("side moves without jokers never shrink the flood", () => {
    fc.assert(
      fc.property(setups, fc.infiniteStream(fc.nat()), (setup, picks) => {
        let game = createGame({ ...setup, jokers: [], allowance: 8 });
        while (game.status === "playing") {
          const held = flood(game);
          const legal = legalMoves(game, "orthogonal");
          game = play(game, legal[picks.next().value % legal.length]);
          expect(flood(game)).toEqual(expect.arrayContaining(held));
        }
      }),
    );
  });

  test("replay is play, move by move", () => {
    fc.assert(
      fc.property(
        playthroughs,
        ({ setup, moves, games }) => void expect(replay(setup, moves)).toEqual(games.at(-1)),
      ),
    );
  });

  test("renaming the colours commutes with play", () => {
    const rename = (text) => text.replace(/[YBGR7]/g, (color) => "K0YBG"["YBGR7".indexOf(color)]);
    fc.assert(
      fc.property(playthroughs, ({ setup, moves, games }) => {
        const renamed = { ...setup, board: setup.board.map(rename), colors: rename(setup.colors) };
        expect(replay(renamed, moves.map(rename)).board).toEqual(games.at(-1).board.map(rename));
      }),
    );
  });

  test("transposing the board commutes with play", () => {
    const transpose = (rows) => [...rows[0]].map((_, column) => rows.map((row) => row[column]).join(""));
    const flip = ([row, column]) => [column, row];
    fc.assert(
      fc.property(playthroughs, ({ setup, moves, games }) => {
        const turned = {
          ...setup,
          board: transpose(setup.board),
          start: flip(setup.start),
          jokers: setup.jokers.map(flip),
        };
        const end = games.at(-1);
        expect(replay(turned, moves)).toMatchObject({
          board: transpose(end.board),
          jokers: end.jokers.map(flip),
        });
      }),
    );
  });
});

test("a setup in place of a game is refused, with what to pass", () => {
  const { code, params } = refusal(() => play(createGame({ board }).setup, "G"));
  expect([code, params.advice]).toEqual(["invalid-game", "createGame(setup)"]);
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { refusal } from "../../../scripts/test-helpers.js";
import { shapedGames } from "../test/shaped.js";
import { createGame, describeMove, flood, legalMoves, limits, play, replay, shapes } from "./index.js";
import { SYMBOLS } from "./palette.js";

describe("a hole", () => {
  test("stops a side move and a joker, but not a leap, and does not count toward a win", () => {
    const setup = { board: ["R.R", "..R"], colors: "RG", jokers: [[0, 0]] };
    expect(replay(setup, []).status).toBe("won");
    const open = { ...setup, board: ["R.G", "..R"] };
    expect(replay(open, ["G"])).toMatchObject({ board: ["G.G", "..R"], status: "playing" });
    expect(replay(open, ["k:G"])).toMatchObject({ board: ["G.G", "..G"], status: "won" });
  });

  test.each([
    [{ board: ["..R", "..G"] }, "start-on-hole", "the nearest cell is [0, 2]"],
    [{ shape: ["...", "###"] }, "start-on-hole", "the nearest cell is [1, 0]"],
    [{ board: ["R.G"], jokers: [[0, 1]] }, "joker-on-hole", "[0, 1]"],
    [{ board: ["..", ".."] }, "no-cells", "board"],
    [{ shape: ["."] }, "no-cells", "shape"],
    [{ shape: ["#."] }, "one-cell-deal", "one cell"],
    [{ shape: "##" }, "invalid-shape", "list of rows"],
    [{ shape: ["##", "#"] }, "uneven-rows", "row 2 of the shape"],
    [{ shape: ["#".repeat(257)] }, "board-too-large", "256"],
    [{ shape: ["##."], jokers: 3 }, "invalid-joker-count", "0 to 2"],
    [{ shape: ["##"], size: [1, 2] }, "conflicting-options", "size"],
    [{ shape: ["##"], board: ["RG"] }, "conflicting-options", "shape"],
    [{ shape: ["##.", "..#"] }, "unreachable-cell", "side moves cannot reach cell [1, 2]"],
    [{ size: [3, 3], allowedModes: "knight" }, "unreachable-cell", "[1, 1]"],
    // A leap and then a step would get there, but a flood is found in one mode.
    [{ shape: ["#...", "..##"], allowedModes: "both" }, "unreachable-cell", "[1, 3]"],
    [{ allowedModes: "bishop" }, "invalid-allowed-modes", "knight"],
    [{ colors: "RGΩ" }, "invalid-colors", "36"],
  ])("refusal %# names its cause", (options, code, words) => {
    expect(refusal(() => createGame(options))).toMatchObject({
      code,
      message: expect.stringContaining(words),
    });
  });
});

test("on any shape, a move paints what its flood and its jokers reach, and replay agrees with play", () => {
  const check = (start, picks) => {
    const moves = [];
    let game = start;
    for (const pick of picks) {
      const legal = legalMoves(game);
      if (legal.length === 0) break;
      const move = legal[pick % legal.length];
      const cells = game.board.flatMap((row, r) =>
        [...row].map((was, c) => ({ r, c, was, name: `${r},${c}` })),
      );
      const painted = new Set(cells.filter(({ name }) => name === `${game.setup.start}`));
      const [{ was: own }] = painted;
      const spread = (apart, joins) => {
        for (const from of painted)
          for (const to of cells)
            if ((from.r - to.r) ** 2 + (from.c - to.c) ** 2 === apart && joins(from, to)) painted.add(to);
      };
      spread(move.length > 1 ? 5 : 1, (_, to) => to.was === own);
      spread(
        1,
        (from, to) => game.jokers.map(String).includes(from.name) && ![".", move.at(-1)].includes(to.was),
      );
      const after = cells.map((cell) => (painted.has(cell) ? move.at(-1) : cell.was)).join("");
      const names = [...painted].map(({ name }) => name).sort();
      expect(
        describeMove(game, move)
          .changes.map(({ cell }) => `${cell}`)
          .sort(),
      ).toEqual(names);
      const jokers = game.jokers.filter((cell) => !names.includes(`${cell}`));
      game = play(game, move);
      expect([game.board.join(""), game.jokers]).toEqual([after, jokers]);
      expect(game.status === "won").toBe(new Set(after.replaceAll(".", "")).size === 1);
      moves.push(move);
    }
    expect(replay(start.setup, moves)).toEqual(game);
  };
  fc.assert(
    fc.property(
      shapedGames("both", { cells: 42, jokers: 10 }),
      fc.array(fc.nat(), { maxLength: 14, size: "max" }),
      check,
    ),
  );
});

describe("a shape", () => {
  test("is any characters, and keeps its holes free of colours and jokers", () => {
    const game = createGame({ shape: ["🟥 .", "..x"], allowedModes: "both", jokers: 3, seed: 1 });
    expect(game.board.join(" ")).toMatch(/^\w\w\. \.\.\w$/);
    expect(game.jokers.join(" ")).toBe("0,0 0,1 1,2");
  });

  test("without holes deals what its size does", () => {
    const options = { seed: 3, jokers: 2 };
    expect(createGame({ ...options, shape: ["###", "###"] })).toEqual(
      createGame({ ...options, size: [2, 3] }),
    );
  });

  test.each(Object.keys(shapes))("%s can be dealt for any modes", (name) => {
    for (const allowedModes of ["orthogonal", "knight", "both"]) {
      const { board } = createGame({ ...shapes[name], allowedModes });
      expect(board.map((row) => row.replace(/\w/g, "#"))).toEqual(shapes[name].shape);
    }
  });
});

test("only the allowed modes can be played", () => {
  const board = ["RRB", "GRR", "BBR"];
  const [side, knight, both] = ["orthogonal", "knight", "both"].map((allowedModes) =>
    createGame({ board, allowedModes }),
  );
  expect([side, knight, both].map((game) => legalMoves(game).join())).toEqual([
    "B,G",
    "k:B,k:G",
    "B,G,k:B,k:G",
  ]);
  expect(legalMoves(side, "knight")).toEqual([]);
  expect(flood(knight)).toEqual(flood(both, "knight"));
  expect(refusal(() => play(knight, "G")).code).toBe("mode-not-allowed");
  expect(refusal(() => replay(side.setup, ["G", "k:B"]))).toMatchObject({
    code: "mode-not-allowed",
    params: { index: 1 },
  });
  expect(createGame({ board, allowedModes: undefined }).setup).not.toHaveProperty("allowedModes");
});

test("a board that is brought may have 64 colours, in either letter case", () => {
  const { setup } = createGame({ board: [SYMBOLS.toLowerCase()] });
  expect(setup.colors).toBe(SYMBOLS);
  expect(new Set(setup.colors).size).toBe(limits.boardColors);
  expect(replay(setup, [...SYMBOLS.toLowerCase()].slice(1)).board).toEqual(["Љ".repeat(64)]);
});

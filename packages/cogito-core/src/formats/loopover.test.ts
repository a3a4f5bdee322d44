import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createGame, loopoverGoal } from "../index.js";
import { parseBoards } from "./index.js";

const setups = (input: string | Uint8Array, options?: object) =>
  parseBoards(input, options).map((entry) => entry.error?.message ?? entry.setup);

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const NAMES = {
  "from 0": (place: number) => String(place),
  "from 1": (place: number) => String(place + 1),
  capitals: (place: number) => `${LETTERS}${LETTERS.toLowerCase()}`[place],
};
const scrambles = fc
  .tuple(fc.integer({ min: 2, max: 6 }), fc.integer({ min: 2, max: 6 }))
  .chain(([height, width]) => {
    const count = height * width;
    const goal = loopoverGoal([height, width]);
    return fc.shuffledSubarray([...Array(count).keys()], { minLength: count }).map((order) => {
      const places = goal.map((_, row) => order.slice(row * width, (row + 1) * width));
      const board = places.map((row) => row.map((place) => goal.join("")[place]).join(""));
      return { places, setup: { rule: 1, board, goal } };
    });
  });

describe("a board whose pieces are a run", () => {
  it.each(Object.entries(NAMES))("is a Loopover in every layout, named %s", (kind, name) => {
    fc.assert(
      fc.property(
        scrambles,
        fc.constantFrom("", "My scramble\n", "# mine\n\n"),
        ({ places, setup }, title) => {
          const rows = places.map((row) => row.map(name));
          const joined = (cells: string, lines: string) => rows.map((row) => row.join(cells)).join(lines);
          const texts = [joined(" ", "\n"), joined(",", "\r\n"), joined("\t", "\n"), joined(" ", " / ")];
          texts.push(JSON.stringify(rows), JSON.stringify({ board: rows }));
          if (kind === "capitals") texts.push(joined("", "\n"), joined("", "/"));
          else texts.push(`${rows[0].length}x${rows.length}:${joined(",", ",")}`);
          if (rows.length === rows[0].length)
            texts.push(joined(",", ","), JSON.stringify({ board: rows.flat() }));
          for (const text of texts) expect(setups(title + text), title + text).toEqual([setup]);
        },
      ),
    );
  });

  it.each([
    ["GOAL\nBCDE\nFHIJ\nKMNP", ["GOAL", "BCDE", "FHIJ", "KMNP"]],
    ["bad\ncef\nghi", ["BAD", "CEF", "GHI"]],
    ["BAD CEF GHI", ["BAD", "CEF", "GHI"]],
    ["Level 3\n1023\n4567\n89AB\nCDEF", ["BACD", "EFGH", "IJKL", "MNOP"]],
    ["Scrambled:\nBACDEFGHI\nSolved:\nABCDEFGHI", ["BAC", "DEF", "GHI"]],
    ["sixteen.html#3x2m5%3A2%2C1%2C3%2C4%2C5%2C6", ["BAC", "DEF"]],
  ])("is read from %j", (text, board) => expect(setups(text)).toMatchObject([{ rule: 1, board }]));

  it("may be one of a list of boards, also in the format grid", () => {
    expect(setups('[["BA","CD"],["AB","DC"]]', { format: "grid" })).toMatchObject([
      { board: ["BA", "CD"] },
      { board: ["AB", "DC"] },
    ]);
  });

  it("may be one of many, a line each, under any rule", () => {
    expect(setups("BACDEFGHIJKLMNOP\nABDCEFGHIJKLMNOP\n", { rule: 2 })).toMatchObject([
      { rule: 2, board: ["BACD", "EFGH", "IJKL", "MNOP"] },
      { rule: 2, board: ["ABDC", "EFGH", "IJKL", "MNOP"] },
    ]);
  });

  it.each([
    ["ABC\nDEF\nGHH", /needs an objective/],
    ["ABC\nDEF\nGH", /cells/],
    ["BCD\nEFG\nHIJ", /needs an objective/],
    ["3x3:1,2,3,4,5,6", /row 3 .* 0 cells/],
    ["2x2:1,2,3,4,5,6", /line 1/],
    ["ABCDEF\nGHIJKL\nMNOPQR\nSTUVWX\nYZ0123\n456789", /needs an objective/],
    [`7x7:${Array.from({ length: 49 }, (_, at) => at + 1)}`, /49 different pieces, over the limit of 37/],
  ])("is refused in %j", (text, message) => expect(setups(text)).toEqual([expect.stringMatching(message)]));
});

describe("a letter in both cases", () => {
  it.each(['{"rule":1,"board":["aA","BB"],"goal":["Aa","bb"]}', "Rule 1\naA\nBB\nGoal\nAa\nbb"])(
    "is two pieces if the objective has both: %j",
    (text) => {
      const [setup] = setups(text);
      expect(setup).toEqual({ rule: 1, board: ["#A", "BB"], goal: ["A#", "BB"] });
      expect(createGame(setup).status).toBe("playing");
    },
  );

  it("is one piece if only the board has both", () => {
    expect(setups("Rule 1\naA\nBB\nGoal\nAB\nAB")).toMatchObject([{ board: ["AA", "BB"] }]);
  });

  it("counts toward the limit of 37", () => {
    const rows = (LETTERS + LETTERS.toLowerCase()).slice(0, 40).match(/.{8}/g);
    expect(setups(JSON.stringify({ board: rows, goal: rows }))).toEqual([expect.stringMatching(/40 .* 37/)]);
  });
});

it("finds the rule after a no-break space in another encoding", () => {
  const bytes = Buffer.from("Rule\xa02\nBA\nCD", "latin1");
  expect(setups(bytes)).toMatchObject([{ rule: 2 }]);
});

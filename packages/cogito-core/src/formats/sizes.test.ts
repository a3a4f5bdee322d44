import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createGame, loopoverGoal } from "../index.js";
import { formatBoard, parseBoards } from "./index.js";

const side = fc.integer({ min: 2, max: 16 });
const blocks = fc
  .tuple(side, side, fc.nat())
  .map(([height, width, seed]) => createGame({ rule: 1, size: [height, width], seed }).setup);
const pictures = fc
  .tuple(side, side, fc.constantFrom("#.", "###.", "#AB", "ABCDHJKL123."))
  .chain(([height, width, symbols]) => {
    const row = fc.string({ unit: fc.constantFrom(...symbols), minLength: width, maxLength: width });
    return fc
      .array(row, { minLength: height, maxLength: height })
      .map((goal) => createGame({ rule: 1, goal, board: goal.toReversed() }).setup);
  });
const setups = (text: string, options?: object) =>
  parseBoards(text, options).map((entry) => entry.error?.message ?? entry.setup);

describe("a board of any size", () => {
  it.each(["json", "grid"] as const)("round-trips in %s, named or detected", (format) => {
    fc.assert(
      fc.property(fc.array(fc.oneof(blocks, pictures), { minLength: 1, maxLength: 3 }), (all) => {
        const text = all.map((setup) => formatBoard(setup, format)).join("\n\n");
        expect(setups(text, { format }), text).toEqual(all);
        expect(setups(text), text).toEqual(all);
      }),
      { numRuns: 200 },
    );
  });

  it("round-trips in lines, but for a size that may have lost a row", () => {
    fc.assert(
      fc.property(fc.array(blocks, { minLength: 1, maxLength: 3 }), (all) => {
        fc.pre(all.every(({ board }) => board[0].length !== 9 || Math.abs(board.length - 9) !== 1));
        const text = all.map((setup) => formatBoard(setup, "lines")).join("\n");
        expect(setups(text, { rule: 1 }), text).toEqual(all);
      }),
    );
    expect(() => formatBoard(createGame({ rule: 1, size: [8, 9] }).setup, "lines")).toThrow(/json and grid/);
  });

  it.each([
    "Rule 1\nBCA\nDEF\n\nGoal\nABC\nDEF",
    "My try\nRule 1\nb c a\nd e f\nObjective:\na b c\nd e f\n",
    "Rule 1\nB,C,A\n\nD,E,F\n\nObjective\n,0,1,2\n0,A,B,C\n1,D,E,F",
    "Rule 1\nBCA/DEF\nObjective\nABC/DEF",
    '{"rule":1,"board":"BCA/DEF","goal":["ABC","DEF"]}',
  ])("is read from %j", (text) => {
    expect(setups(text)).toEqual([{ rule: 1, board: ["BCA", "DEF"], goal: loopoverGoal([2, 3]) }]);
  });

  it("may be Loopover numbered to 36", () => {
    const rows = Array.from({ length: 6 }, (_, row) =>
      Array.from({ length: 6 }, (_, at) => row * 6 + at + 1),
    );
    const [{ board, goal }] = setups(`Rule 1\n${rows.toReversed().join("\n")}\nGoal\n${rows.join("\n")}`);
    expect([board[0], goal[0]]).toEqual(["VWXYZ#", "123456"]);
  });

  it.each([
    ["#...\n....\n....\n....", /^line 1: .*needs an objective/],
    ["AB\nCD\nEF\nGoal\nAB\nCD", /^line 1: the board has 3 rows, but needs 2/],
    ["ABC\nDE\nGHI\nGoal\nABC\nDEF\nGHI", /^line 2: row 2 of the board has 2 cells, but needs 3$/],
    [`${"#.\n".repeat(17)}Goal\n${"#.\n".repeat(17)}`, /17 rows, but needs 2 to 16/],
  ])("is refused in %j", (text, message) => {
    expect(setups(text, { rule: 1 })).toEqual([expect.stringMatching(message)]);
  });
});

it.each([3, 4, 5, 6])("reads a Loopover of side %i without taking its objective for labels", (side) => {
  const { setup } = createGame({ goal: loopoverGoal([side, side]), seed: 1 });
  const spaced = (rows) => rows.map((row) => [...row].join(" ")).join("\n");
  const notes = [];
  const text = `Rule 1\n${spaced(setup.board)}\n\nObjective\n${spaced(setup.goal)}`;
  const [entry] = parseBoards(text, { onNote: (note) => notes.push(note.code) });
  expect([entry.setup, notes]).toEqual([setup, []]);
});

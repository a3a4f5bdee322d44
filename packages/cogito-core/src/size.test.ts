import fc from "fast-check";
import { expect, test } from "vitest";
import { refusal } from "../../../scripts/test-helpers.js";
import { pictures, rulesAndSizes } from "../test/games.js";
import {
  createGame,
  describeLevel,
  describeMove,
  legalMoves,
  loopoverGoal,
  play,
  ruleTable,
  shuffleMoves,
} from "./index.js";
import { applyShifts } from "./shift.js";

test.each([
  [[2, 2], "#./.."],
  [[4, 6], "....../..##../..##../......"],
  [[5, 3], ".../.#./.#./.../..."],
  [[9, 9], describeLevel(1).goal.join("/")],
])("the default objective at %j", (size, rows) => {
  const { board, goal } = createGame({ size, seed: 1 }).setup;
  expect(goal.join("/")).toBe(rows);
  expect(createGame({ rule: 1, board }).setup).toEqual({ rule: 1, board, goal });
});

test.each([
  [6, [4, 16], "D1", "column 16 by -1"],
  [7, [4, 6], "R2", "row 3 by -1, row 2 by 1"],
  [9, [4, 5], "R2", "row 2 by 1, row 3 by 1"],
  [9, [4, 5], "D3", "column 3 by 1"],
  [11, [16, 3], "R16", "row 16 by 1, row 1 by 1"],
  [12, [4, 6], "R3", "row 3 by 1, row 4 by 1"],
  [12, [4, 6], "U6", "column 6 by -1, column 4 by -1"],
])("under rule %i at %j, %s shifts %s", (rule, size, arrow, expected) => {
  const { shifts } = describeMove(createGame({ rule, size, seed: 1 }), arrow.toLowerCase());
  expect(shifts.map(({ axis, line, by }) => `${axis} ${line} by ${by}`).join(", ")).toBe(expected);
});

test("rule 4 lacks the same arrows at every size", () => {
  const arrows = legalMoves(createGame({ rule: 4, size: [10, 3], seed: 1 }));
  expect(arrows.filter((arrow) => /[RD]/.test(arrow)).join("")).toBe("R1R4R5R6R8R9R10D1D2");
});

test("ruleTable can be mapped over rules", () => {
  expect([1, 2, 3].map(ruleTable)).toEqual([ruleTable(1), ruleTable(2), ruleTable(3, [9, 9])]);
});

const row = (line, by = 1) => [{ axis: "row", line, by }];

test.each([
  [{ rule: 8, size: [4, 6] }, "rule-needs-square", "4×6"],
  [{ rule: 3, goal: ["AB.", "..."] }, "rule-needs-square", "2×3"],
  [{ size: [17, 4] }, "invalid-size", "16"],
  [{ size: [1, 4] }, "invalid-size", "2"],
  [{ size: [4, 4, 4] }, "invalid-size", "rows and columns)"],
  [{ goal: Array(17).fill("A.") }, "wrong-row-count", "17 rows, but needs 2 to 16"],
  [{ goal: Array(2).fill("A".padEnd(17, ".")) }, "wrong-row-length", "17 cells, but needs 2 to 16"],
  [{ goal: ["A.", "...", "..."] }, "wrong-row-length", "row 1"],
  [{ goal: ["A.", ".."], size: [3, 2] }, "wrong-row-count", "needs 3"],
  [{ rule: 1, goal: ["A.", ".."], board: ["A..", "..."] }, "wrong-row-length", "of the board"],
  [{ level: 2, size: [4, 4] }, "conflicting-options", "size"],
  [{ rule: 2, size: [2, 2] }, "cannot-shuffle", "leave it as it is"],
  [{ rule: { R5: row(1) }, size: [4, 6] }, "invalid-move", "a row from 1 to 4"],
  [{ rule: { R1: row(5) }, size: [4, 6] }, "invalid-shifts", "4 for a row"],
])("%j is refused", (options, code, words) => {
  expect(refusal(() => createGame(options))).toMatchObject({ code, message: expect.stringContaining(words) });
});

test("an arrow off the board is refused", () => {
  const game = createGame({ size: [4, 6], seed: 1 });
  expect(play(game, "D6").moveCount).toBe(1);
  expect(refusal(() => play(game, "R5")).code).toBe("invalid-move");
});

test("Loopover's objective has no piece twice", () => {
  expect(loopoverGoal([2, 3])).toEqual(["ABC", "DEF"]);
  expect(new Set(createGame({ goal: loopoverGoal([6, 6]) }).board.join("")).size).toBe(36);
  expect(refusal(() => loopoverGoal([7, 6])).code).toBe("too-many-cells");
});

// From the speedsolving forum's thread on Loopover's God's number (xyzzy, 2019).
test("Loopover has the published number of boards at each distance", () => {
  const presses = Object.values(ruleTable(1, [4, 4]));
  let layer = ["ABCDEFGH........"];
  const seen = new Set(layer);
  const counts = [1];
  while (counts.length < 7) {
    const next = [];
    for (const board of layer) {
      for (const shifts of presses) {
        const pressed = applyShifts(board.split(""), shifts, [4, 4]).join("");
        if (seen.size < seen.add(pressed).size) next.push(pressed);
      }
    }
    layer = next;
    counts.push(layer.length);
  }
  expect(counts).toEqual([1, 12, 114, 1_084, 9_931, 86_036, 703_024]);
}, 60_000);

test("at any size a press keeps the pieces, moves only its lines, and plays as its table does", () => {
  const cases = rulesAndSizes().chain(({ rule, size }) =>
    fc.tuple(
      fc.constant({ rule, size }),
      pictures(size),
      fc.constantFrom(...Object.keys(ruleTable(rule, size))),
    ),
  );
  fc.assert(
    fc.property(cases, ([{ rule, size }, board, arrow]) => {
      const goal = board.toReversed();
      fc.pre(`${goal}` !== `${board}`);
      const { game, shifts } = describeMove(createGame({ rule, board, goal }), arrow);
      expect([...game.board.join("")].sort()).toEqual([...board.join("")].sort());
      const still = (rows) =>
        rows.map((cells, r) =>
          [...cells].filter(
            (_, c) => !shifts.some(({ axis, line }) => line - 1 === (axis === "row" ? r : c)),
          ),
        );
      expect(still(game.board)).toEqual(still(board));
      expect(play(createGame({ rule: ruleTable(rule, size), board, goal }), arrow).board).toEqual(game.board);
    }),
  );
});

test("at any size the shuffle leads from the objective to the board", () => {
  fc.assert(
    fc.property(rulesAndSizes(), fc.nat(), ({ rule, size }, seed) => {
      fc.pre(Math.min(...size) > 2);
      const options = { rule, size, seed, shuffles: 7 };
      const { board, setup, status } = createGame(options);
      const shifts = shuffleMoves(options).flatMap((move) => ruleTable(rule, size)[move]);
      expect(applyShifts([...setup.goal.join("")], shifts, size).join("")).toBe(board.join(""));
      expect(status).toBe("playing");
    }),
  );
});

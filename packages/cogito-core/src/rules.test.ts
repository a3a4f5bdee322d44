import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { refusal } from "../../../scripts/test-helpers.js";
import { rules } from "../test/games.js";
import { ruleTable } from "./index.js";
import { applyShifts } from "./shift.js";

const CELLS = [...Array(81).keys()];
const press = (rule, arrow, cells = CELLS) => applyShifts([...cells], ruleTable(rule)[arrow]);
const arrows = (rule) => Object.keys(ruleTable(rule));
const words = (rule, arrow) =>
  ruleTable(rule)
    [arrow].map(({ axis, line, by }) => `${axis} ${line} by ${by}`)
    .join(", ");

test.each([
  [1, "R3", "row 3 by 1"],
  [1, "U9", "column 9 by -1"],
  [2, "L3", "row 3 by -2"],
  [3, "R3", "column 3 by -1"],
  [3, "U3", "row 3 by 1"],
  [4, "D2", "column 2 by 1"],
  [5, "R3", "row 3 by -1"],
  [6, "R3", "row 7 by -1"],
  [7, "R3", "row 7 by -1, row 3 by 1"],
  [8, "R3", "row 3 by 1, column 3 by -1"],
  [9, "R3", "row 3 by 1, row 7 by 1"],
  [9, "D5", "column 5 by 1"],
  [10, "D2", "column 2 by 1, row 2 by -1"],
  [11, "R3", "row 3 by 1, row 4 by 1"],
  [11, "U9", "column 9 by -1, column 1 by -1"],
  [12, "R7", "row 7 by 1, row 9 by 1"],
  [12, "R8", "row 8 by 1, row 9 by 1"],
  [12, "R9", "row 9 by 1, row 1 by 1"],
  [12, "D3", "column 3 by 1, column 1 by 1"],
  [12, "D2", "column 2 by 1, column 3 by 1"],
])("under rule %i, %s shifts %s", (rule, arrow, expected) => {
  expect(words(rule, arrow)).toBe(expected);
});

test("a line wraps around", () => {
  expect(press(1, "R1").slice(0, 10)).toEqual([8, 0, 1, 2, 3, 4, 5, 6, 7, 9]);
  expect(press(2, "U1").filter((_, index) => index % 9 === 0)).toEqual([18, 27, 36, 45, 54, 63, 72, 0, 9]);
});

test("rules 4 and 10 have 26 arrows", () => {
  expect(arrows(4).join("")).toBe("R1R4R5R6R8R9L1L4L5L6L8L9D1D2D4D5D6D8D9U1U2U4U5U6U8U9");
  expect(arrows(10)).toEqual(arrows(4));
});

test("rule 7 has 16 distinct moves beside standing still, and rule 9 has 20", () => {
  const distinct = (rule) => new Set(arrows(rule).map((arrow) => `${press(rule, arrow)}`)).size;
  expect([distinct(7), distinct(9)]).toEqual([17, 20]);
  expect(press(7, "R5")).toEqual(CELLS);
});

describe("properties", () => {
  const presses = rules.chain((rule) => fc.tuple(fc.constant(rule), fc.constantFrom(...arrows(rule))));

  test("repeating a press returns to the start", () => {
    fc.assert(
      fc.property(presses, ([rule, arrow]) => {
        // Parallel lines come round in 9 presses. Two that cross make one ring of 17 cells.
        let cells = CELLS;
        for (let count = 0; count < (rule === 8 || rule === 10 ? 17 : 9); count++)
          cells = press(rule, arrow, cells);
        expect(cells).toEqual(CELLS);
      }),
    );
  });

  test("exactly the fixed cells never move", () => {
    const fixed = { 4: "2,3 2,7 3,3 3,7 7,3 7,7", 7: "5,5", 10: "3,3 3,7 7,3 7,7" };
    fc.assert(
      fc.property(rules, (rule) => {
        const moved = arrows(rule).map((arrow) => press(rule, arrow));
        const still = CELLS.filter((cell) => moved.every((cells) => cells[cell] === cell));
        expect(still.map((cell) => `${Math.floor(cell / 9) + 1},${(cell % 9) + 1}`).join(" ")).toBe(
          fixed[rule] ?? "",
        );
      }),
    );
  });

  test("rules 3, 5 and 6 are rule 1 with the arrows renamed", () => {
    const crossing = { R: "U", L: "D", U: "R", D: "L" };
    const opposite = { R: "L", L: "R", U: "D", D: "U" };
    fc.assert(
      fc.property(fc.constantFrom(...arrows(1)), (arrow) => {
        const [way, line] = arrow;
        expect(press(3, arrow)).toEqual(press(1, crossing[way] + line));
        expect(press(5, arrow)).toEqual(press(1, opposite[way] + line));
        expect(press(6, arrow)).toEqual(press(1, opposite[way] + (10 - line)));
      }),
    );
  });
});

describe("a custom rule", () => {
  const shift = { axis: "row", line: 2, by: 3 };

  test("is copied into the usual order and spelling", () => {
    expect(Object.entries(ruleTable({ u1: [shift], R9: [] }))).toEqual([
      ["R9", []],
      ["U1", [shift]],
    ]);
    expect(Object.isFrozen(shift)).toBe(false);
  });

  test.each([
    [13, "invalid-rule"],
    ["1", "invalid-rule"],
    [{}, "invalid-rule"],
    [[[shift]], "invalid-rule"],
    [{ X1: [shift] }, "invalid-move"],
    [{ R1: [shift], r1: [shift] }, "repeated-arrow"],
    [{ R1: [{ ...shift, line: 0 }] }, "invalid-shifts"],
    [{ R1: [{ ...shift, by: -9 }] }, "invalid-shifts"],
    [{ R1: Array(19).fill(shift) }, "invalid-shifts"],
  ])("refusal %# names its cause", (rule, code) => {
    expect(refusal(() => ruleTable(rule)).code).toBe(code);
  });
});

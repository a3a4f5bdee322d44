import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createGame, isPuzzleError, ruleTable } from "../index.js";
import { formatBoard, formats, parseBoards } from "./index.js";

const rule = fc.integer({ min: 1, max: 12 });
const goal = fc.shuffledSubarray([..."#.ABDEGLMORUX19"], { minLength: 2 }).chain((symbols) =>
  fc.array(fc.string({ unit: fc.constantFrom(...symbols), minLength: 9, maxLength: 9 }), {
    minLength: 9,
    maxLength: 9,
  }),
);
const setup = fc
  .tuple(rule, goal, goal)
  .map(([rule, rows]) => createGame({ rule, goal: rows, board: rows.toReversed() }).setup);

describe("a named format round-trips", () => {
  it.each(["json", "grid"] as const)("%s", (format) => {
    fc.assert(
      fc.property(fc.array(setup, { minLength: 1, maxLength: 3 }), (setups) => {
        const text = setups.map((each) => formatBoard(each, format)).join("\n\n");
        expect(parseBoards(text, { format }).map((entry) => entry.error ?? entry.setup)).toEqual(setups);
      }),
      { numRuns: 500 },
    );
  });

  it("lines, given the rule", () => {
    fc.assert(
      fc.property(rule, fc.array(fc.nat(), { minLength: 1, maxLength: 10 }), (rule, seeds) => {
        const setups = seeds.map((seed) => createGame({ rule, seed }).setup);
        const text = setups.map((each) => formatBoard(each, "lines")).join("\n");
        expect(
          parseBoards(text, { format: "lines", rule }).map((entry) => entry.error ?? entry.setup),
        ).toEqual(setups);
      }),
    );
  });
});

it("keeps a custom rule in json, and refuses what a format cannot hold", () => {
  const custom = createGame({ rule: ruleTable(8), seed: 1 }).setup;
  expect(parseBoards(JSON.stringify(JSON.parse(formatBoard(custom)), null, 1))).toMatchObject([
    { setup: custom },
  ]);
  expect(() => formatBoard(custom, "grid")).toThrow(/custom rule/);
  expect(() => formatBoard(createGame({ level: 13 }).setup, "lines")).toThrow(/objective/);
});

describe("any input gives boards or PuzzleErrors", () => {
  const fragment = fc.constantFrom(
    ...'#.0x ,\n\n[]{}"/\x1b',
    "...###...\n",
    ".........\n".repeat(3),
    "Rule 3\n",
    "Level 0\n",
    "Objective\n",
    "Wednesday\n",
    "[[]]",
    '{"board":',
  );
  const record = fc.dictionary(
    fc.constantFrom("board", "goal", "rule", "level", "moves"),
    fc.oneof(fc.jsonValue(), goal),
  );
  const text = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.string({ unit: fragment, maxLength: 40, size: "max" }),
    record.map((each) => JSON.stringify(each)),
  );

  it("with harmless messages", () => {
    fc.assert(
      fc.property(
        fc.oneof(text, text, fc.uint8Array()),
        fc.record({ format: fc.constantFrom(...formats), rule }, { requiredKeys: [] }),
        (input, options) => {
          const entries = parseBoards(input, options);
          expect(entries.length).toBeGreaterThan(0);
          for (const entry of entries) {
            if (entry.error)
              expect([isPuzzleError(entry.error), /\p{Cc}/u.test(entry.error.message)]).toEqual([
                true,
                false,
              ]);
            else expect(createGame(entry.setup).setup).toEqual(entry.setup);
          }
        },
      ),
      { numRuns: 3000 },
    );
  });

  it.each(["#", "# ", ".\n", "\n", "word\n", "Rule 1\n", '"a",'])("also for a long run of %j", (unit) => {
    for (const start of ["", "["])
      expect(parseBoards(`${start}${unit.repeat(20_000)}!]`, { rule: 1 }).length).toBeGreaterThan(0);
  });
});

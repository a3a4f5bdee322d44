import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createGame, isPuzzleError } from "../index.js";
import { formatBoard, formats, parseBoards, readBoards } from "./index.js";

const SYMBOLS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const side = fc.integer({ min: 1, max: 12 });
const size = fc.tuple(side, side).filter(([height, width]) => height * width > 1);
const colors = fc.oneof(
  fc.shuffledSubarray([...SYMBOLS], { minLength: 2 }).map((each) => each.join("")),
  fc.constantFrom("RED", "X24", "GAME1", "DAY", "123"),
);
const series = (fixed: object) =>
  fc.tuple(size, colors, fc.array(fc.nat(), { minLength: 1, maxLength: 3 })).map(([size, colors, seeds]) => ({
    size,
    setups: seeds.map((seed) => createGame({ size, colors, seed, ...fixed }).setup),
  }));

/** The same for two boards that differ only in the names of their colours. */
const pattern = (board: readonly string[]) =>
  board.map((row) => [...row].map((cell) => board.join("").indexOf(cell)));

describe("a named format round-trips", () => {
  it("json, with the whole setup", () => {
    fc.assert(
      fc.property(series({ jokers: 2 }), ({ setups }) => {
        const text = setups.map((setup) => formatBoard(setup)).join("\n");
        expect(parseBoards(text, { format: "json" }).map((entry) => entry.error ?? entry.setup)).toEqual(
          setups,
        );
      }),
    );
  });

  it.each(["grid", "lines"] as const)("%s, with the cells", (format) => {
    fc.assert(
      fc.property(series({}), ({ setups, size }) => {
        const text = setups
          .map((setup) => formatBoard(setup, format))
          .join(format === "grid" ? "\n\n" : "\n");
        const found = parseBoards(text, { format, ...(format === "lines" && { size }) });
        expect(found.map((entry) => entry.error ?? entry.setup.board)).toEqual(
          setups.map(({ board }) => board),
        );
      }),
      { numRuns: 1000 },
    );
  });

  it("tatham, with the allowance and the cells under Flood's names", () => {
    fc.assert(
      fc.property(series({ allowance: 17 }), ({ setups }) => {
        const found = parseBoards(setups.map((setup) => formatBoard(setup, "tatham")).join("\n"), {
          format: "tatham",
        });
        expect(
          found.map((entry) => entry.error ?? [pattern(entry.setup.board), entry.setup.allowance]),
        ).toEqual(setups.map(({ board }) => [pattern(board), 17]));
      }),
    );
  });
});

it("detects a grid of the usual colours or of digits, with any separator", () => {
  const shape = fc.tuple(fc.integer({ min: 2, max: 9 }), fc.integer({ min: 2, max: 9 }));
  fc.assert(
    fc.property(
      shape,
      fc.constantFrom("YBGROP", "1234", "01"),
      fc.constantFrom("", " ", ",", "\t"),
      fc.nat(),
      (size, colors, separator, seed) => {
        const { board } = createGame({ size, colors, seed }).setup;
        // A first row that gives the size in a number that no other row has is a header.
        const height = String(size[0] - 1);
        fc.pre(size[1] > 3 || !board[0].includes(height) || board.slice(1).join("").includes(height));
        const text = board.map((row) => [...row].join(separator)).join("\n");
        expect(parseBoards(text).map((entry) => entry.error ?? entry.setup.board)).toEqual([board]);
      },
    ),
    { numRuns: 2000 },
  );
});

it("writes a game ID width first, and refuses what a format cannot hold", () => {
  expect(formatBoard({ board: ["YBG", "RRY"], colors: "YBGR", allowance: 4 }, "tatham")).toBe("3x2:012330,4");
  expect(() => formatBoard({ board: ["RG"], jokers: [[0, 1]] }, "grid")).toThrow(/jokers/);
  expect(() => formatBoard({ board: ["RG"], start: [0, 1] }, "tatham")).toThrow(/corner/);
});

describe("any input gives boards or PuzzleErrors", () => {
  const fragment = fc.constantFrom(
    ..."RG12 ,;\t\n\n[]{}\"'#:/x\x1b",
    "\n\n",
    "2 2 3\n",
    "2x2:",
    "red",
    "🟥",
    "Board 1\n",
    '{"board":',
    '"colors":',
    "array(",
    "1e+99",
    "RGB\n",
    "10",
  );
  const record = fc.dictionary(
    fc.constantFrom("board", "colors", "start", "jokers", "moves", "allowance", "id", "toString"),
    fc.oneof(fc.jsonValue(), fc.constant(["RG"]), fc.constant([{ toString: 1 }])),
  );
  const text = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.string({ unit: fragment, maxLength: 60, size: "max" }),
    record.map((each) => JSON.stringify(each)),
  );
  const options = fc.record({ format: fc.constantFrom(...formats), size }, { requiredKeys: [] });

  it("with harmless messages, and the same when streamed", async () => {
    await fc.assert(
      fc.asyncProperty(fc.oneof(text, text, fc.uint8Array()), options, async (input, chosen) => {
        const entries = parseBoards(input, chosen);
        expect(entries.length).toBeGreaterThan(0);
        for (const entry of entries) {
          if (entry.error)
            expect([isPuzzleError(entry.error), /\p{Cc}/u.test(entry.error.message)]).toEqual([true, false]);
          else expect(createGame(entry.setup).setup).toEqual(entry.setup);
        }
        const streamed = [];
        for await (const entry of readBoards(
          Array.from({ length: input.length }, (_, at) => input.slice(at, at + 1)),
          chosen,
        ))
          streamed.push(entry);
        expect(streamed).toEqual(entries);
      }),
      { numRuns: 2000 },
    );
  });

  it.each([" ", ",", "[", "(", '"', "a ", "# ", "-", "1\n", "1 1 1\n", "\r", '["a b"],', "1x1", "a=", "{}"])(
    "also for a long run of %j",
    (unit) => {
      for (const start of ["", "256 256 2\n", "["])
        expect(parseBoards(`${start}${unit.repeat(40_000)}!`).length).toBeGreaterThan(0);
    },
  );
});

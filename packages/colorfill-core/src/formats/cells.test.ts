import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { legalMoves, play } from "../index.js";
import { SYMBOLS } from "../palette.js";
import { asWritten, formatBoard, fromWritten, parseBoards } from "./index.js";

const boards = (text: string, options?: object) =>
  parseBoards(text, options).map((entry) => entry.error?.message ?? entry.setup.board);
const gridOf = <T>(cell: fc.Arbitrary<T>) =>
  fc.tuple(fc.integer({ min: 2, max: 9 }), fc.integer({ min: 4, max: 9 })).chain(([height, width]) => {
    const row = fc.array(cell, { minLength: width, maxLength: width });
    return fc.array(row, { minLength: height, maxLength: height });
  });

describe("colours that are numbers", () => {
  const number = fc.oneof(fc.bigInt(0n, 70n), fc.bigInt(0n, 10n ** 25n)).map(String);
  const cells = fc
    .uniqueArray(number, { minLength: 2, maxLength: 64, size: "max" })
    .chain((all) => gridOf(fc.constantFrom(...all)));

  it("may be of any size, and moves go to those numbers and back", () => {
    fc.assert(
      fc.property(cells, fc.boolean(), (rows, isRecord) => {
        fc.pre(rows.flat().some((cell) => cell.length > 1));
        const record = `{"board":[${rows.map((row) => `[${row}]`)}]}`;
        const [entry] = parseBoards(
          isRecord ? record : `${rows.length}x${rows[0].length}\n${rows.join("\n")}`,
        );
        expect(entry.setup.board.map((row) => asWritten(entry, [...row]))).toEqual(rows);
        const moves = legalMoves(entry.game);
        expect(fromWritten(entry, asWritten(entry, moves))).toEqual(moves);
      }),
    );
  });

  it("may be 64, and no more", () => {
    const column = (count: number) => Array.from({ length: count }, (_, at) => `${at * 7},0`).join("\n");
    expect(parseBoards(column(64))[0].setup.colors).toHaveLength(64);
    expect(parseBoards(column(65))[0].error).toMatchObject({
      code: "too-many-numbers",
      params: { limit: 64 },
    });
  });

  it("serve a record's palette and moves", () => {
    const [entry] = parseBoards('{"board":[[50,10],[10,7]],"colors":[7,10,40,50],"moves":[40,"k:10"]}');
    expect(asWritten(entry, entry.moves)).toEqual(["40", "k:10"]);
    expect(asWritten(entry, [...entry.game.board.join("")])).toEqual(["10", "10", "10", "7"]);
    expect(() => play(entry.game, fromWritten(entry, ["99"])[0])).toThrow(/"99" is not a move/);
  });

  it("are left alone up to 9, and in rows without separators", () => {
    expect(parseBoards("1 2\n9 0\n\n1234\n4321").map((entry) => "numbers" in entry)).toEqual([false, false]);
    expect(boards("123 231 312")).toEqual([["123", "231", "312"]]);
  });
});

describe("holes and further symbols", () => {
  const holed = (symbols: string) =>
    gridOf(fc.constantFrom(...symbols, ".", "."))
      .map((rows) => rows.map((row) => row.join("")))
      .filter(([row]) => row[0] !== ".");

  it.each(["json", "grid", "lines"] as const)("round-trip in %s", (format) => {
    fc.assert(
      fc.property(fc.oneof(holed("YBGR"), holed(SYMBOLS)), (board) => {
        const size = [board.length, board[0].length];
        expect(boards(formatBoard({ board }, format), { format, size })).toEqual([board]);
      }),
      { numRuns: 300 },
    );
  });

  it("are detected under a title, with any separator", () => {
    const [separator, title] = [
      fc.constantFrom("", " ", ",", "\t"),
      fc.constantFrom("", "My board\n", "notes.txt\n\n"),
    ];
    fc.assert(
      fc.property(
        fc.oneof(holed("YBGR"), holed("ybgr"), holed("1234")),
        separator,
        title,
        (rows, separator, title) => {
          const board = [...rows, ".".repeat(rows[0].length)];
          const text = title + board.map((row) => [...row].join(separator)).join("\n");
          expect(boards(text), text).toEqual([board.map((row) => row.toUpperCase())]);
        },
      ),
      { numRuns: 500 },
    );
  });

  it.each([
    "red . blue\n. . .",
    "R.B/...",
    "2 3 2\nR . B\n. . .",
    '[["R",".","B"],[".",".","."]]',
    "R.B\n\n...",
  ])("are read in %j", (text) => expect(boards(text)).toEqual([["R.B", "..."]]));
});

it.each([
  "#ff0000,#00ff00\n#00ff00,#0000ff",
  "#f00 #0ff\n#0ff #f00",
  '[["#ff0000","#00ff00"]]',
  "0xFF0000,0x00FF00",
])("names the hex colours of %j", (text) =>
  expect(boards(text)).toEqual([expect.stringMatching(/^line 1: .*hex colours/)]),
);

it("keeps the digits of an id past 2^53, with a note", () => {
  const lines: number[] = [];
  const ids = ["9007199254740991", '"9007199254740993"', "9007199254740993", '{"a":[-12345678901234567890]}'];
  const text = ids.map((id) => `{"id":${id},"board":["RG"]}`).join("\n");
  const found = parseBoards(text, { onNote: ({ line }) => lines.push(line) }).map(({ id }) => id);
  expect(found).toEqual([
    9007199254740991,
    "9007199254740993",
    "9007199254740993",
    { a: ["-12345678901234567890"] },
  ]);
  expect(lines).toEqual([3]);
});

it("carries allowedModes in a record, and says where a format cannot", () => {
  const setup = { board: ["RG", "GR"], allowedModes: "knight" } as const;
  expect(parseBoards(formatBoard(setup))[0].setup.allowedModes).toBe("knight");
  expect(parseBoards(JSON.stringify({ version: 2, game: "colorfill", ...setup }))[0].setup).toMatchObject(
    setup,
  );
  for (const format of ["grid", "lines", "tatham"] as const)
    expect(() => formatBoard(setup, format)).toThrow(/allowed modes/);
  expect(formatBoard({ ...setup, allowedModes: "orthogonal" }, "tatham")).toBe("2x2:1001,4");
  const notes = [];
  for (const allowedModes of ["orthogonal", "any"] as const)
    expect(formatBoard({ ...setup, allowedModes }, "lines", { onNote: ({ code }) => notes.push(code) })).toBe(
      "RGGR",
    );
  expect(notes).toEqual(["modes-left-out"]);
});

it("reads a save of version 3 without a note, and refuses a newer one", () => {
  const save = {
    version: 3,
    game: "colorfill",
    board: ["RG"],
    moves: ["G"],
    help: { hints: 1 },
    shared: true,
  };
  const onNote = () => expect.unreachable();
  expect(parseBoards(JSON.stringify(save), { onNote })[0].game.status).toBe("won");
  expect(parseBoards(JSON.stringify({ ...save, version: 4 }))[0].error.code).toBe("other-version");
});

it("refuses an unknown option, and names the likely one", () => {
  const refusal = expect.objectContaining({ code: "unknown-option", message: expect.stringMatching(/mean/) });
  expect(() => parseBoards("RG", { fromat: "grid" })).toThrow(refusal);
  expect(() => formatBoard({ board: ["RG"] }, "grid", { onnote() {} })).toThrow(refusal);
  expect(() => parseBoards("RG", "grid")).toThrow(expect.objectContaining({ code: "invalid-options" }));
});

describe("a game ID of Tatham's Flood", () => {
  it("may give one side", () => {
    expect(parseBoards("2:0110,3\n2c4m1:0110,3").map(({ setup }) => [setup.board, setup.colors])).toEqual([
      [["01", "10"], "01"],
      [["01", "10"], "0123"],
    ]);
  });

  it("is written with a limit, and with a note past ten colours", () => {
    const codes: string[] = [];
    const write = (row: string) =>
      formatBoard({ board: [row], colors: row }, "tatham", { onNote: ({ code }) => codes.push(code) });
    expect([write("YBGROPCMWT"), ...codes]).toEqual(["10x1:0123456789,10"]);
    expect([write("YBGROPCMWTL"), ...codes]).toEqual(["11x1:0123456789A,11", "tatham-colors"]);
    expect(() => write(SYMBOLS)).toThrow(/10 colours/);
  });

  it("holds no holes", () => {
    expect(() => formatBoard({ board: ["R.G"] }, "tatham")).toThrow(/holes/);
    expect(boards("3x1:0.1,2")).toEqual([expect.stringMatching(/holes/)]);
  });
});

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type Note, parseBoards, type ReadOptions, readBoards } from "./index.js";

const ROWS = "1 2 3 1\n2 2 1 3\n3 1 1 2\n";
const BOARD = ["1231", "2213", "3112"];
const SQUARE = ["123", "221", "311"];

function read(text: string, options?: ReadOptions) {
  const notes: Note[] = [];
  const entries = parseBoards(text, { ...options, onNote: (note) => notes.push(note) });
  const boards = entries.map((entry) => entry.error?.message ?? entry.setup.board);
  return { entries, boards, notes, codes: notes.map(({ code }) => code) };
}

describe("numbers that agree with the grid below them are a header", () => {
  const LAYOUTS = ["H W", "W H", "HxW", "H W K", "W H K", "H\nW", "H W\nK"];
  const STARTS = ["H W\nR C", "H W R C", "H W K\nR C", "H W K R C"];
  const SQUARES = ["H", "H K", "H\nK", "H\nR C"];
  const board = fc.record({
    H: fc.integer({ min: 2, max: 12 }),
    W: fc.integer({ min: 6, max: 12 }),
    R: fc.nat(1),
    C: fc.nat(5),
    cells: fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 144, maxLength: 144 }),
  });

  it("in any layout, for any number of boards, also when streamed", async () => {
    const file = fc.record({
      layout: fc.constantFrom(...LAYOUTS, ...STARTS, ...SQUARES),
      boards: fc.array(board, { minLength: 1, maxLength: 4 }),
      title: fc.constantFrom("", "My boards\n", "# mine\n"),
      isCounted: fc.boolean(),
      separator: fc.constantFrom("", " ", ","),
      gap: fc.constantFrom("\n", "\n\n"),
      closing: fc.constantFrom("", "\n0", "\n0 0", "\n\n0", "\n-1", "\nEND", "\n\nDONE", "\nGoodbye"),
    });
    await fc.assert(
      fc.asyncProperty(file, async ({ layout, boards, title, isCounted, separator, gap, closing }) => {
        const cases = boards.map(({ cells, ...sizes }) => {
          const numbers = { ...sizes, K: 4, H: SQUARES.includes(layout) ? sizes.W : sizes.H };
          const rows = Array.from({ length: numbers.H }, (_, row) =>
            cells.slice(row * 12, row * 12 + sizes.W),
          );
          const lines = [
            layout.replace(/[A-Z]/g, (key) => numbers[key]),
            ...rows.map((row) => row.join(separator)),
          ];
          const start = layout.includes("R") ? [sizes.R, sizes.C] : [0, 0];
          return { text: lines.join("\n"), setup: { board: rows.map((row) => row.join("")), start } };
        });
        const count = isCounted ? `${cases.length}\n` : "";
        const text = title + count + cases.map(({ text }) => text).join(gap) + closing;
        const entries = parseBoards(text);
        expect(entries, text).toMatchObject(cases.map(({ setup }) => ({ setup })));
        const streamed = [];
        for await (const entry of readBoards(text.split(/(?<=\n)/))) streamed.push(entry);
        expect(streamed).toEqual(entries);
      }),
      { numRuns: 300 },
    );
  });

  it("for more boards than a passage holds", () => {
    expect(read(`600\n${`3\n${SQUARE.join("\n")}\n`.repeat(600)}0`).boards).toEqual(Array(600).fill(SQUARE));
  });

  it("with a note that names the start, which overrules the option", () => {
    const { entries, notes } = read(`3 4\n1 2\n${ROWS}`, { start: [2, 2] });
    expect(entries[0].setup.start).toEqual([1, 2]);
    expect(notes[0].message).toMatch(/^line 1: .*3 rows of 4.*\[1, 2\]/);
    expect(read(`4 3\n2 1\n${ROWS}`).entries[0].setup.start).toEqual([1, 2]);
  });

  it("over rows as wide, only where they cannot be cells", () => {
    expect(read("4 3 2\n1 2 1\n2 2 1\n1 1 2\n2 1 1").boards).toEqual([["121", "221", "112", "211"]]);
    expect(read("2 2\n1 1\nred blue\nblue blue").entries[0].setup).toMatchObject({
      board: ["RB", "BB"],
      start: [1, 1],
    });
    expect(read("2 3 3\n1 2 3\n3 2 1")).toMatchObject({
      boards: [["233", "123", "321"]],
      codes: ["header-or-row"],
    });
  });

  it("and a board that contradicts its header costs no other", () => {
    const good = `3\n${SQUARE.join("\n")}\n`;
    expect(read(`${good}3 5\n${ROWS}${good}`).boards).toEqual([
      SQUARE,
      expect.stringMatching(/^line 5: "3 5"/),
      SQUARE,
    ]);
    expect(read(`3 4\n${ROWS.replace("2 2 1 3", "2 2 1")}${good}`).boards).toEqual([
      expect.stringMatching(/^line 3: /),
      SQUARE,
    ]);
    expect(read(`3 4 3\n${ROWS}1 1 1 1`).entries.map(({ error }) => error?.code)).toEqual([
      "header-cell-count",
    ]);
  });
});

describe("what stands around the boards", () => {
  it.each(["G", "1 2", "FINI", "THANKYOU", "1 2 3 1 2", "???"])(
    "gets a note that names the last line %s",
    (stray) => {
      for (const head of ["3 4", "3 4 3"]) {
        const { boards, notes } = read(`${head}\n${ROWS}${stray}\n`);
        expect(boards).toEqual([BOARD]);
        expect(notes.at(-1)).toMatchObject({ line: 5, message: expect.stringContaining(stray) });
      }
    },
  );

  it.each(["END", "DONE", "eof", "\nDONE", "\nENDOFGAME", "\n0"])(
    "is no board in %j, also without a header",
    (closing) => {
      expect(read(`12\n21\n${closing}`).boards).toEqual([["12", "21"]]);
      expect(read(ROWS + closing).boards).toEqual([BOARD]);
    },
  );

  it("may count boards that have no header", () => {
    expect(read(`2\n\n${ROWS}\n${ROWS}`).boards).toEqual([BOARD, BOARD]);
    expect(read(`1000\n${`${"12".repeat(50)}\n`.repeat(3)}`).boards.map(({ length }) => length)).toEqual([
      10, 10, 10,
    ]);
  });
});

describe("labels", () => {
  const labelled = (head: string, label: (at: number) => string, separator = ",") =>
    [head, ...BOARD.map((row, at) => label(at) + [...row].join(separator))].join("\n");
  it.each([
    ["pandas", labelled(",0,1,2,3", (at) => `${at},`)],
    ["pandas, saved twice", labelled("Unnamed: 0,0,1,2,3", (at) => `${at},`)],
    ["pandas, with a named index", labelled("index,c0,c1,c2,c3", (at) => `${at},`)],
    ["R's write.csv", labelled('"","V1","V2","V3","V4"', (at) => `"${at + 1}",`)],
    ["R's write.csv without row names", labelled('"X1","X2","X3","X4"', () => "")],
    ["R, for some rows", labelled(",V1,V2,V3,V4", (at) => `${at * 2 + 3},`)],
    ["pandas, in floats", labelled(",0.0,1.0,2.0,3.0", (at) => `${at}.0,`)],
    ["R's write.table", labelled('"V1" "V2" "V3" "V4"', (at) => `"${at + 1}" `, " ")],
    ["R's print", labelled("     [,1] [,2] [,3] [,4]", (at) => `[${at + 1},]    `, "    ")],
    ["a sheet", labelled(",1,2,3,4", (at) => `${at + 1},`)],
  ])("from %s are skipped", (_, text) => expect(read(text).boards).toEqual([BOARD]));

  it("that could be cells get a note of what was chosen", () => {
    const body = "1,0,2,2,1\n2,2,0,1,1";
    expect(read(`0,1,2,3,4\n${body}`)).toMatchObject({
      boards: [["10221", "22011"]],
      codes: ["labels-skipped"],
    });
    expect(read("0,1,2\n1,2,0\n2,2,1")).toMatchObject({
      boards: [["012", "120", "221"]],
      codes: ["labels-kept"],
    });
  });
});

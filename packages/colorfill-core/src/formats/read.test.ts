import { describe, expect, it } from "vitest";
import { parseBoards, type ReadOptions } from "./index.js";

const BOARD = ["GRRYB", "BYGGR", "RBYRG", "YGBBY"];
const OTHER = ["RRBYG", "GBYBB", "YYRGR", "BGGRY"];
const DIGITS = ["30120", "11203", "02331", "21003"];
const NAMES = { G: "green", R: "Red", Y: "yellow", B: "BLUE" };
const EMOJI = { G: "🟩", R: "🟥", Y: "🟨", B: "🟦" };

const lines = (rows: string[]) => `${rows.join("\n")}\n`;
const rowsWith = (separator: string, rows = BOARD, cell = (c: string) => c) =>
  rows.map((row) => [...row].map(cell).join(separator));
const grid = (...args: Parameters<typeof rowsWith>) => lines(rowsWith(...args));
const boards = (input: string | Uint8Array, options?: ReadOptions) =>
  parseBoards(input, options).map((entry) => (entry.error ? entry.error.message : entry.setup.board));
const square = (side: number, shift = 0) =>
  Array.from({ length: side * side }, (_, at) => ((at * at + shift) % 5) + 1).join("");

function notes(input: string, options?: ReadOptions) {
  const codes: string[] = [];
  parseBoards(input, { ...options, onNote: ({ code }) => codes.push(code) });
  return codes;
}

const SPELLINGS = {
  packed: grid(""),
  "lower case": grid("").toLowerCase(),
  "capitalised by a phone": lines(BOARD.map((row) => row[0] + row.slice(1).toLowerCase())),
  spaces: grid(" "),
  "no-break spaces": grid("\u00a0"),
  commas: grid(","),
  "commas and spaces": grid(", "),
  semicolons: grid(";"),
  tabs: grid("\t"),
  bars: grid("|"),
  dashes: grid("-"),
  slashes: grid("/"),
  colons: grid(" : "),
  "double quotes": grid(",", BOARD, (c) => `"${c}"`),
  "single quotes": grid(" ", BOARD, (c) => `'${c}'`),
  "curly quotes": grid(",", BOARD, (c) => `“${c}”`),
  "quoted rows": lines(BOARD.map((row) => `"${row}",`)),
  "rows pasted into one column": lines(rowsWith(",").map((row) => `"${row}";;`)),
  boxes: grid("", BOARD, (c) => `[${c}]`),
  names: grid(", ", BOARD, (c) => NAMES[c]),
  "names with spaces": grid("  ", BOARD, (c) => NAMES[c]),
  emoji: grid("", BOARD, (c) => EMOJI[c]),
  "spaced emoji": grid(" ", BOARD, (c) => `${EMOJI[c]}\ufe0f`),
  "trailing separators": lines(rowsWith(",").map((row) => `${row},,`)),
  "an empty first column": lines(rowsWith(";").map((row) => `;${row}`)),
  "indentation by tabs": lines(rowsWith(" ").map((row) => `\t${row} `)),
  "comments after rows": lines(rowsWith(" ").map((row) => `${row}  # a row`)),
  "a list on each line": lines(rowsWith(", ", BOARD, (c) => `'${c}'`).map((row) => `[${row}]`)),
  "a Markdown table": lines(
    rowsWith(" | ").flatMap((row, at) => [`| ${row} |`, ...(at ? [] : ["|---|---|---|---|---|"])]),
  ),
  "a drawn table": lines(rowsWith("│").flatMap((row) => ["├─┼─┼─┼─┼─┤", `│${row}│`])),
  "labels from pandas": lines([",0,1,2,3,4", ...rowsWith(",").map((row, at) => `${at},${row}`)]),
  "numbered columns": lines(["1,2,3,4,5", ...rowsWith(",")]),
  "lettered columns": lines(["A B C D E", ...rowsWith(" ")]),
  "numbered rows": lines(rowsWith(" ").map((row, at) => `${at + 1} ${row}`)),
  "a size above": `4 5\n${grid(" ")}`,
  "a blank line after every row": BOARD.join("\n\n"),
  "JSON rows": JSON.stringify(BOARD),
  "JSON cells": JSON.stringify(
    BOARD.map((row) => [...row]),
    null,
    2,
  ),
  "a JSON record of names": JSON.stringify(
    { board: BOARD.map((row) => [...row].map((c) => NAMES[c])) },
    null,
    1,
  ),
  "a Python list": `board = [${rowsWith(", ", BOARD, (c) => `'${c}'`)
    .map((row) => `[${row}]`)
    .join(",\n  ")},\n]`,
  "Python tuples": `(${rowsWith(", ", BOARD, (c) => `'${c}'`)
    .map((row) => `(${row})`)
    .join(", ")})`,
  "a Python dictionary": `{'board': ['${BOARD.join("', '")}'], 'allowance': None}`,
  "NumPy strings": `[${rowsWith(" ", BOARD, (c) => `'${c}'`)
    .map((row) => `[${row}]`)
    .join("\n ")}]`,
  "a NumPy array": `array([${rowsWith(", ", BOARD, (c) => `'${c}'`)
    .map((row) => `[${row}]`)
    .join(",\n  ")}], dtype='<U1')`,
  "a labelled list": `My board: [${rowsWith(",", BOARD, (c) => `"${c}"`)
    .map((row) => `[${row}]`)
    .join(",  // a row\n")}];`,
  "lists on one line": JSON.stringify(BOARD.map((row) => [...row])).slice(1, -1),
  "rows between slashes": BOARD.join("/"),
};

const TITLES = [
  "",
  "My board\n",
  "Board 1 of 2\n",
  "Board\n",
  "Monday\n",
  "Tuesday\n\n",
  "Easy\n\n",
  "puzzle\n",
  "Level 3:\n",
  "PUZZLE 12\n\n",
  "Übung für später\n",
  "今日の盤面\n",
  "2031-04-09\n",
  "# from my phone\n",
  "// today\n\n",
  "sep=;\n",
  "Weekly export;;;;\n;;;;\n",
  "```text\n",
  "=== A hard one ===\n",
  "[Board 1]\n",
  "Flood it! 14 moves\n",
  "A good game\n",
  "Red looks tough now\n",
  "4x5 board\n",
  "Colours: Y B G R\n",
  "Bob's board\n",
  "[Solved] my best\n",
  "Flood 2031\n",
  "Seed 310221\n",
  "Exported by: me\nDate: 2031-04-09\n\n",
];

describe("one board, however it is written", () => {
  it.each(Object.entries(SPELLINGS))("reads %s under every title, line end and encoding", (_, text) => {
    for (const title of TITLES) expect(boards(title + text), title).toEqual([BOARD]);
    expect(boards(`${text}\n\nbest so far: 9\n# done\n,,,\n\`\`\`\n`)).toEqual([BOARD]);
    for (const end of ["\r\n", "\r", "\r\r\n"]) {
      const marked = `\ufeff${text.replaceAll("\n", end)}`;
      for (const input of [
        marked,
        Buffer.from(marked),
        Buffer.from(marked, "utf16le"),
        Buffer.from(marked, "utf16le").swap16(),
      ]) {
        expect(boards(input)).toEqual([BOARD]);
      }
    }
  });

  it.each([
    [
      "NumPy",
      `[${rowsWith(" ", DIGITS)
        .map((row) => `[${row}]`)
        .join("\n ")}]`,
    ],
    [
      "NumPy floats",
      `[${rowsWith(" ", DIGITS, (c) => `${c}.`)
        .map((row) => `[${row}]`)
        .join("\n ")}]`,
    ],
    ["savetxt", grid(" ", DIGITS, (c) => `${c}.000000000000000000e+00`)],
    ["NumPy scalars", `[${rowsWith(", ", DIGITS, (c) => `np.int64(${c})`).map((row) => `[${row}]`)}]`],
    ["packed digits", grid("", DIGITS)],
    ["spaced digits", grid(" ", DIGITS)],
    ["a game ID", `5x4:${DIGITS.join("")},9`],
    ["a game ID with settings and a label", `Game ID: 5x4c4m2:${DIGITS.join("")},9`],
    ["a link to a game", `https://example.org/flood.html#5x4%3A${DIGITS.join("")}%2C9`],
    ["sizes first", `4 5 4\n${[...DIGITS.join("")].join(" ")}\n7\n`],
    ["sizes first, in rows", `4 5 4\n\n${grid(" ", DIGITS)}\n3\n1 2 0\n`],
    ["sizes first, without a length", `4,5,4\n${grid(",", DIGITS)}`],
  ])("reads %s under every title", (_, text) => {
    for (const title of TITLES) expect(boards(title + text), title).toEqual([DIGITS]);
  });

  it("keeps apart names that share a letter", () => {
    expect(boards("brown black blue\ngrey green gray\npink purple light_blue")).toEqual([
      ["NKB", "AGA", "IPL"],
    ]);
    expect(boards("⬛🟫\n🟦⬜")).toEqual([["KN", "BW"]]);
    expect(boards("black,red\nred,white")).toEqual([["BR", "RW"]]);
  });

  it("writes 10 to 35 as letters", () =>
    expect(boards("9 10 11\n35 0 1\n2 2 2")).toEqual([["9AB", "Z01", "222"]]));

  it("keeps rows that only look special", () => {
    expect(boards("2 3 4\n1 2 3\n3 2 1")).toEqual([["234", "123", "321"]]);
    expect(boards("2 2\n1 2\n2 1")).toEqual([["22", "12", "21"]]);
    expect(boards("1 2 3 4\n1 1 2 2\n2 2 1 1")).toEqual([["1234", "1122", "2211"]]);
    expect(boards("ABCD\nEFGH\nIJKL")).toEqual([["ABCD", "EFGH", "IJKL"]]);
    expect(boards("Grog\nRBYB\nBBYR")).toEqual([["GROG", "RBYB", "BBYR"]]);
    expect(boards('{"board":["RED","TAN"]}')).toEqual([["RED", "TAN"]]);
    expect(boards('["10","11"]')).toEqual([["10", "11"]]);
  });
});

describe("several boards", () => {
  const [first, second] = [grid(""), grid("", OTHER)];
  it.each([
    ["blank lines", `${first}\n\n${second}`],
    ["an empty row of a sheet", `${grid(",")},,,,\n${grid(",", OTHER)}`],
    ["a rule", `${first}---\n${second}`],
    ["headings", `Board 1\n${first}Board 2\n${second}`],
    ["headings as wide as a row", `Game1\n${first}Game2\n${second}`],
    ["titles", `Monday\n${first}Tuesday\n${second}`],
    ["titles set apart", `Monday\n\n${first}\nTuesday\n\n${second}`],
    ["numbered comments", `# no. 1\n${first}# no. 2\n${second}`],
    ["a list of records", JSON.stringify([{ board: BOARD }, { board: OTHER }], null, 2)],
    ["a list of boards", JSON.stringify([BOARD, OTHER])],
    ["a list of lists of cells", JSON.stringify([BOARD, OTHER].map((rows) => rows.map((row) => [...row])))],
    ["a list a line", `${JSON.stringify(BOARD)}\n${JSON.stringify(OTHER)}`],
    ["different formats", `${first}${JSON.stringify({ board: OTHER })}`],
  ])("are parted by %s", (_, text) => expect(boards(text)).toEqual([BOARD, OTHER]));

  it("are not parted by a plain comment", () => {
    expect(boards(`# mine\n${first.replace("\nRBY", "\n# unsure of this\nRBY")}`)).toEqual([BOARD]);
  });

  it("get a note where a blank line may have cut one in two", () => {
    expect(notes(first.replace("\nRBY", "\n\nRBY"))).toEqual(["blank-line"]);
    expect(notes(`${first}\n${second}`)).toEqual([]);
  });

  it("follow the given size", () => {
    const size = [4, 5] as const;
    expect(boards(`${BOARD.join("")}\n${OTHER.join("")}`, { size })).toEqual([BOARD, OTHER]);
    expect(boards(first + second, { size })).toEqual([BOARD, OTHER]);
    expect(boards(first.replace("\nRBY", "\n\nRBY"), { size })).toEqual([BOARD]);
    expect(boards(first.repeat(700), { size })).toEqual(Array(700).fill(BOARD));
    expect(boards(`Board 1\n${first}`.repeat(700))).toEqual(Array(700).fill(BOARD));
  });

  it("may each give their sizes first", () => {
    expect(boards("2 2 3\n1 2 3 1\n2\n1 4 12\n12 1 2 3\n3\n")).toEqual([["12", "31"], ["C123"]]);
  });
});

describe("a board on one line", () => {
  const sides = (text: string, options?: ReadOptions) =>
    boards(text, options).map((board) => (Array.isArray(board) ? board.length : board));
  it("may give its sizes first", () => {
    expect(boards("3 4 10 1 2 3 4 5 6 7 8 9 10 1 2 11")).toEqual([["1234", "5678", "9A12"]]);
    expect(boards("2,2,3,1,2,3,1")).toEqual([["12", "31"]]);
    expect(notes("2 2 3 1 2 3 1 2")).toEqual(["sizes-first"]);
    expect(boards("2 2 3 1 2 4 1")).toEqual([["2231241"]]);
    expect(boards("2 3 3 1 2 3 1 2 3")).toEqual([["233", "123", "123"]]);
    expect(boards("2 2 3 1 2 3 1", { format: "grid" })).toEqual([["2231231"]]);
  });

  it("is square when it stands alone or is long, and says so once", () => {
    expect(boards("RGBR")).toEqual([["RG", "BR"]]);
    expect(boards("RGBR\nGGBB")).toEqual([["RGBR", "GGBB"]]);
    expect(sides(lines([square(10), square(11), square(10)]))).toEqual([10, 11, 10]);
    expect(sides(lines([square(9), square(9)]))).toEqual([2]);
    expect(notes(lines([square(10), square(10, 1)]))).toEqual(["square-line"]);
    expect(notes("RGBRG")).toEqual(["one-row"]);
  });

  it("is refused when there are as many lines as cells, until a size or a format settles it", () => {
    const text = lines(Array(100).fill(square(10)));
    expect(sides(text)).toEqual([expect.stringMatching(/--size.*--format/)]);
    expect(sides(text, { size: [100, 100] })).toEqual([100]);
    expect(sides(text, { format: "grid" })).toEqual([100]);
    expect(sides(text, { size: [10, 10] })).toEqual(Array(100).fill(10));
    expect(sides(text, { format: "lines" })).toEqual(Array(100).fill(10));
    expect(sides(text + square(10))).toEqual(Array(101).fill(10));
  });

  it("costs only its own line when damaged", () => {
    const all = Array(2500).fill(square(10));
    for (const at of [0, 2000]) all[at] = square(10).slice(1);
    const found = sides(lines(all));
    expect(found.filter((side) => side === 10)).toHaveLength(2498);
    expect([found[0], found[2000]]).toEqual([
      expect.stringMatching(/^line 1: .*99 cells/),
      expect.stringMatching(/^line 2001: /),
    ]);
  });
});

describe("a damaged row is an error with its line, never a title", () => {
  const damages = {
    "a lost cell": (cells: string[]) => cells.slice(1),
    "only two cells": (cells: string[]) => cells.slice(0, 2),
    "an extra cell": (cells: string[]) => [...cells, cells[0]],
    "a question mark": (cells: string[]) => cells.with(2, "?"),
    "a hash first": (cells: string[]) => cells.with(0, "#"),
    "a word": (cells: string[]) => cells.with(3, "oops"),
    "a word first": (cells: string[]) => cells.with(0, "oops"),
    "a word after it": (cells: string[]) => [...cells, " oops"],
    "an escape code": (cells: string[]) => cells.with(1, "\x1b"),
    "an accent": (cells: string[]) => cells.with(4, "é"),
  };
  it.each(Object.entries(damages))("with %s", (_, damage) => {
    for (const [separator, cell] of [
      ["", String],
      [" ", String],
      [",", String],
      [", ", (c) => NAMES[c]],
      ["", (c) => EMOJI[c]],
    ] as const) {
      for (const at of [0, 1, 3]) {
        const rows = rowsWith(separator, BOARD, cell).with(
          at,
          damage([...BOARD[at]].map(cell)).join(separator),
        );
        const text = `My board\n${lines(rows)}\n${grid("", OTHER)}`;
        expect(boards(text), text).toEqual([
          expect.stringMatching(new RegExp(`^line ${at + 2}: \\P{Cc}+$`, "u")),
          OTHER,
        ]);
      }
    }
  });

  it.each([
    ["", "no-board", 1],
    ["just some words\n", "no-board", 1],
    ["R,G,B\nR,,B\nG,G,R", "empty-cell", 2],
    ["R,G,B\n,G,B,R\nG,G,R", "empty-cell", 2],
    ["R G\n12 B", "mixed-cells", 2],
    ["blue black\nB red", "mixed-cells", 2],
    [`${grid("")}not sure here\n${grid("")}`, "text-between-rows", 5],
    [`HELLO\n${grid("")}`, "title-or-row", 1],
    [`start: 2, 2\n${grid("")}`, "setting-in-text", 1],
    [`6x5\n${grid("")}`, "wrong-stated-size", 1],
    ["jokers = [[0, 1], [1, 0]]", "setting-in-text", 1],
    ["R".repeat(257), "line-not-square", 1],
    ["R".repeat(257 * 257), "line-too-long", 1],
    ["red,not so very sure,red,blue\nred,red,blue,blue\nblue,red,red,red", "unknown-cell", 1],
    ["yellow bleu green\nred red blue\nred red red", "unknown-cell", 1],
    ["bleu red\nred blue\nred red", "unknown-cell", 1],
    ["yellow\nred blue\nred red\nblue red", "uneven-grid", 1],
    ["1. Y B B\n2. R G B", "mixed-cells", 1],
    ["1 2 3\n2 1\n3 2 1\n1 1 2", "uneven-grid", 2],
    ["2 3 4\n1 2 3 4 1\n3\n", "header-cell-count", 1],
    ["2 4 4\n1 2 3 4\n1 2 3\n3\n", "header-row-length", 3],
    ["2 2 2\n1 2 3 4\n3\n", "header-color-count", 1],
    ["3x2:01201,5", "wrong-cell-count", 1],
    ["3x2:012012,x", "tatham-tail", 1],
    ["12x12c6m5#8812", "tatham-seed", 1],
    ["[[1 2 ... 3]\n [1 2 ... 4]]", "abridged-list", 1],
    ["[[1, 2],\n [3, 4]", "unfinished-value", 2],
    ['{"board": ["RG", "G"]}', "uneven-grid", 1],
    ['{"rows": ["RG"]}', "missing-key", 1],
    ['{"board": ["RG"], "moves": "G"}', "invalid-moves", 1],
    ['{"version": 1, "game": "cogito", "board": ["RG"]}', "other-game", 1],
    [lines(Array(257).fill("RG")), "grid-too-large", 1],
    [lines(Array(5000).fill("RG")), "endless-grid", 1],
    [`{"board": ["RG"], "id": "${"x".repeat(2 ** 20)}"}`, "record-too-large", 1],
    [JSON.stringify({ board: ["RG"], moves: Array(100_001).fill("G") }), "too-many-moves", 1],
  ])("case %#", (text, code, line) => {
    expect(parseBoards(text).map((entry) => [entry.error?.code, entry.line])).toEqual([[code, line]]);
  });
});

describe("records", () => {
  it("keep their keys, and take the start from the options only where they have none", () => {
    const record = { board: ["rg", "gb"], colors: "RGBY", start: [1, 0], jokers: [[0, 1]], allowance: 3 };
    const text = `${JSON.stringify({ ...record, id: 7, moves: ["R"] })}\n{"board":["RG"]}`;
    expect(parseBoards(text, { start: [0, 1] })).toMatchObject([
      {
        setup: { ...record, board: ["RG", "GB"] },
        moves: ["R"],
        game: { board: ["RG", "RB"] },
        id: 7,
        line: 1,
      },
      {
        setup: { board: ["RG"], colors: "GR", start: [0, 1], jokers: [], allowance: null },
        moves: [],
        line: 2,
      },
    ]);
  });

  it("give one note for each unknown key", () => {
    expect(notes('{"board":["RG"],"a":1,"b":2}\n{"board":["RG"],"a":1}')).toEqual([
      "unknown-key",
      "unknown-key",
    ]);
  });

  it.each([
    '{"board": ["RG", "G',
    '{"board": ["RG",',
    '"board": ["RG"]}',
    "not a record",
    "oops",
    "null",
    '{"board" ["RG"]}',
  ])("survive %s between them", (damaged) => {
    expect(boards(`{"id":1,"board":["RG"]}\n${damaged}\n{"id":3,"board":["GR"]}`)).toEqual([
      ["RG"],
      expect.stringMatching(/^line 2: /),
      ["GR"],
    ]);
  });

  it("take a game ID's limit as the allowance, and its settings as the palette", () => {
    expect(parseBoards("3x1c4:010,2")[0]).toMatchObject({
      setup: { board: ["010"], colors: "0123", allowance: 2 },
    });
  });

  it("are refused when another format is named", () => {
    expect(parseBoards('{"board":["RG"]}', { format: "tatham" })[0].error?.code).toBe("other-format");
    expect(() => parseBoards("RG", { format: "xml" as never })).toThrow(/format must be/);
  });
});

it("boards of digits with slashes between their rows stay apart", () => {
  const boards = ["656152/146426/225162", "55/34/65/31/23/11", "41/52/66/31/23/11"];
  expect(parseBoards(boards.join("\n\n")).map(({ setup }) => setup?.board.join("/"))).toEqual(boards);
});

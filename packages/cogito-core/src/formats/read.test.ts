import { describe, expect, it } from "vitest";
import { describeLevel } from "../index.js";
import { parseBoards, type ReadOptions } from "./index.js";

const E = ".........";
const BOARD = ["#........", E, E, "##.......", "...###...", "...##....", E, E, "#........"];
const OTHER = ["#########", E, E, E, E, E, E, E, E];
const BLOCK = describeLevel(1).goal;

const lines = (rows: readonly string[]) => `${rows.join("\n")}\n`;
const rowsWith = (separator: string, piece = "#", empty = ".", rows = BOARD) =>
  rows.map((row) => [...row].map((cell) => (cell === "#" ? piece : empty)).join(separator));
const grid = (...args: Parameters<typeof rowsWith>) => lines(rowsWith(...args));
const games = (input: string | Uint8Array, options: ReadOptions = { rule: 1 }) =>
  parseBoards(input, options).map((entry) =>
    entry.error ? entry.error.message : [entry.setup.rule, entry.setup.board, entry.setup.goal],
  );

const SPELLINGS = {
  packed: grid(""),
  spaces: grid(" "),
  commas: grid(","),
  "crosses and zeros": grid(";", "x", "0"),
  "crosses, and zeros with a decimal point": grid(",", "x", "0.0"),
  "packed letters": grid("", "o"),
  "ones and zeros": grid("", "1", "0"),
  "tabs and quotes": grid("\t", '"#"', '"."'),
  stars: grid(" ", "*"),
  emoji: grid("", "🟥"),
  "dots that a word processor joined": grid("").replaceAll("...", "…"),
  indentation: lines(rowsWith(" ").map((row) => `   ${row}`)),
  "comments after rows": lines(rowsWith(" ").map((row) => `${row} # a row`)),
  "a comment among the rows": grid("").replace("##.......", "# unsure\n##......."),
  "an empty row among the rows": grid("").replace("##.......", "\n##......."),
  labels: lines(["  1 2 3 4 5 6 7 8 9", ...rowsWith(" ").map((row, at) => `${at + 1} ${row}`)]),
  "one line": BOARD.join(""),
  "JSON rows": JSON.stringify(BOARD, null, 2),
  "a JSON record": JSON.stringify({ board: rowsWith("", "1", "0") }),
  NumPy: `[${rowsWith(" ", "1.", "0.")
    .map((row) => `[${row}]`)
    .join("\n ")}]`,
  "a Python list": `[${rowsWith(", ", "'#'", "'.'")
    .map((row) => `[${row}]`)
    .join(",\n ")}]`,
  "a list without quotes": `[${rowsWith(" ")
    .map((row) => `[${row}]`)
    .join("\n ")}]`,
  "a list on each line": lines(rowsWith(", ", "'#'", "'.'").map((row) => `[${row}]`)),
};

const TITLES = [
  "",
  "Stuck here\n",
  "Wednesday\n",
  "Challenge\n\n",
  "# from my phone\n",
  "#comment\n",
  "# 9 x 9 board\n",
  "Not solved yet\n",
  "#comments\n",
  "### Notes ###\n",
  "#\n",
  "####################\n",
  "Board:\n",
  "Level 30\n",
  "// x\n",
  "My game;;;\n;;;\n",
  "# try rule 4 later\n",
];

describe("one board, however it is written", () => {
  it.each(Object.entries(SPELLINGS))("reads %s under every title", (_, text) => {
    for (const title of TITLES) expect(games(title + text), title).toEqual([[1, BOARD, BLOCK]]);
    expect(games(`${text}\n\n# best: 9\nsolved in 12 moves\n`)).toEqual([[1, BOARD, BLOCK]]);
    expect(games(Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"))).toEqual([
      [1, BOARD, BLOCK],
    ]);
  });

  it("takes a row of nothing but pieces as a row", () => {
    expect(games(lines(OTHER) + grid(" ", "#", ".", OTHER))).toEqual([
      [1, OTHER, BLOCK],
      [1, OTHER, BLOCK],
    ]);
  });

  it("keeps several kinds of piece apart", () => {
    const [board, goal] = ["ab#1.....", ".....1#BA"].map((row) => OTHER.with(0, row));
    expect(games(`${lines(board)}Goal\n${lines(goal)}`)).toEqual([[1, board.with(0, "AB#1....."), goal]]);
  });
});

describe("the rule and the objective", () => {
  const [board, goal] = [lines(BOARD), lines(OTHER)];
  it.each([
    `Rule 4\n${board}\nObjective\n${goal}`,
    `rule: 4\nboard:\n${board}goal:\n${goal}`,
    `# Rule 4\n${board}## Objective\n${goal}`,
    `Level 16, rule 4\n\nTarget\n${goal}\nStart\n${board}`,
    `${board}Objective\n${goal}Rule 4\n`,
    `Rule,4,,\n${grid(",", "x", "0")},,,\nObjective,,\n${grid(",", "1", "0", OTHER).replaceAll("1", "#")}`,
    `rule = 4\nboard = ${JSON.stringify(BOARD)}\ngoal = ${JSON.stringify(OTHER)}`,
    JSON.stringify({ rule: 4, board: rowsWith("", "x"), goal: OTHER }),
  ])("are read from case %#, whatever the option says", (text) => {
    expect(games(text)).toEqual([[4, BOARD, OTHER]]);
    expect(games(text, {})).toEqual([[4, BOARD, OTHER]]);
  });

  it("belong each to their own board", () => {
    expect(games(`Rule 2\n${board}Objective\n${goal}\nRule 3\n${board}\n${goal}`, {})).toEqual([
      [2, BOARD, OTHER],
      [3, BOARD, BLOCK],
      [3, OTHER, BLOCK],
    ]);
    expect(games(`${board}Rule 2\n\n${goal}Rule 3\n`, {})).toEqual([
      [2, BOARD, BLOCK],
      [3, OTHER, BLOCK],
    ]);
  });

  it("come from a level where nothing else gives them", () => {
    expect(games(`Level 5\n${board}`, {})).toEqual([[5, BOARD, BLOCK]]);
  });
});

describe("bad input", () => {
  it.each([
    [lines(BOARD.slice(1)), "grid-row-count", 1],
    [`Wednesday\n${lines(BOARD.slice(1))}`, "grid-row-count", 2],
    [lines([...BOARD, E]), "grid-row-count", 1],
    [lines(BOARD.with(0, "#.......")), "grid-row-length", 1],
    [lines(BOARD.with(3, "##..")), "grid-row-length", 4],
    [lines(BOARD.with(8, "# . . .")), "grid-row-length", 9],
    [lines(["#...", ...BOARD]), "grid-row-length", 1],
    [lines(["#..", ...BOARD]), "grid-row-length", 1],
    [lines(BOARD.with(4, "...#?#...")), "unknown-cell", 5],
    [grid(",").replace(".,#,#,#", ",#,#,#"), "empty-cell", 5],
    [lines(BOARD.with(1, "#........")), "different-pieces", 1],
    [`Rule 13\n${lines(BOARD)}`, "invalid-rule", 2],
    [`Objective\n${lines(BOARD)}`, "objective-alone", 2],
    [`${lines(BOARD)}Objective\n`, "missing-objective", 10],
    ["", "no-board", 1],
  ])("is refused in case %#", (text, code, line) => {
    expect(parseBoards(text, { rule: 1 }).map((entry) => [entry.error?.code, entry.line])).toEqual([
      [code, line],
    ]);
  });

  it("includes a board without a rule", () => {
    expect(games(lines(BOARD) + JSON.stringify({ board: BOARD }), {})).toEqual([
      expect.stringMatching(/^line 1: .*--rule/),
      expect.stringMatching(/^line 10: .*--rule/),
    ]);
  });

  it("costs only its own board", () => {
    expect(games(`${lines(BOARD.slice(1))}\n${lines(BOARD)}`)).toEqual([
      expect.stringMatching(/^line 1: .*8 rows/),
      [1, BOARD, BLOCK],
    ]);
  });
});

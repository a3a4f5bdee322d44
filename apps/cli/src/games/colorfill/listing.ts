import type { Option } from "commander";
import { effortOption, option } from "../../arguments/options.js";
import { allowance, oneOf, type Parser, pair, palette, share, whole } from "../../arguments/values.js";
import type { Listing } from "../types.js";

// Stated here again, since loading the core to ask would slow every start. A test holds them equal.
const MAX_SIDE: number = 256;
export const SHAPES: readonly string[] = ["heart", "ring", "diamond", "cross", "star", "butterfly"];

const modes: Parser<string> = oneOf(["orthogonal", "knight", "both"]);
const size = (text: string): Option =>
  option("-s, --size <height> <width>", text, pair("height and width", 1, MAX_SIDE));
const start = (text: string): Option =>
  option("-p, --starting_point <row> <column>", text, pair("row and column", 0, MAX_SIDE - 1));

export const colorfill: Listing = {
  summary: "flood a board with one colour in few moves",
  examples: {
    play: [
      ["-s 12 12 -j 3", "play 12 by 12 with three jokers"],
      ["-g false --colors 6", "play with six colours in the terminal"],
      ["--shape heart --target-par 9", "play a heart that takes nine moves"],
      ["--search_method astar", "deal a board, and solve it with A*"],
      ["--resume game.json", "go on with a saved game"],
    ],
    solve: [
      ["board.csv --steps", "show the solution move by move"],
      ["--modes both board.txt", "allow Knight Mode"],
      ["--jobs 4 --json set.txt", "solve a batch in four threads"],
    ],
    compare: [
      ["-s 5x5 -s 6x6 --heuristic none --heuristic ./my.mjs", ""],
      ["set.txt --search_method beam --width 1 --width 9", ""],
    ],
    replay: [["game.json --steps", "look through a saved game"]],
    new: [
      ["--count 100 --seed 7", "deal 100 boards"],
      ["--shape ring --win-rate 60%", "deal a ring of a given difficulty"],
      ["-s 12 12 --format tatham", "deal for Tatham's Flood"],
    ],
  },
  options: () => ({
    dealing: [
      size("from 1 to 256 each (default: 20 10)"),
      option(
        "--shape <name|rows|file>",
        `${SHAPES.join(", ")}; or rows with . for a hole, as XX./XXX`,
      ).conflicts("size"),
      start("counted from 0 (default: 0 0, or the named shape's own)"),
      option(
        "-m, --move_allowance <count>",
        "or none (default: 21, or what the solver finds fair)",
        allowance,
      ),
      option("-j, --num_jokers <count>", "jokers to scatter (default: 0)", whole(0)),
      option("--colors <count|letters>", "from 2 to 36 colours (default: YBGR)", palette),
      option(
        "--difficulty <name>",
        "easy, normal or perfect: the solver sets the allowance",
        oneOf(["easy", "normal", "perfect"]),
      ).conflicts("move_allowance"),
      option(
        "--win-rate <share>",
        "set the allowance at which a simulated player wins this often",
        share,
      ).conflicts(["move_allowance", "difficulty"]),
      option("--allowed-modes <name>", "orthogonal, knight or both: the moves that may be played", modes),
    ],
    reading: [size("for input that does not say"), start("likewise (default: 0 0)")],
    solving: [
      effortOption("optimal"),
      option(
        "--modes <name>",
        "orthogonal, knight or both (default: those that the board allows by name, or orthogonal)",
        modes,
      ),
    ],
  }),
  rows: { flag: "shape", names: SHAPES },
  load: async () => (await import("./puzzle.js")).colorfill,
};

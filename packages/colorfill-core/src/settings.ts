import { commonSettings, parsePair, type Setting } from "@puzzles/kit/settings";
import { shapes } from "./shapes.js";

/** How far the move limit lies above par: by half, by a quarter, or not at all. */
export type Difficulty = "easy" | "normal" | "perfect";

/** The difficulties, easiest first. */
export const difficulties: readonly Difficulty[] = ["easy", "normal", "perfect"];

/** The settings that deal a game. Their checks, flags, attributes, links and forms all come from this table. */
export const settings = {
  size: {
    type: "pair",
    label: "Size",
    description: "the height and width",
    parts: ["Rows", "Columns"],
    min: 1,
    max: 256,
    default: [20, 10],
    flag: "-s, --size",
  },
  shape: {
    type: "rows",
    label: "Shape",
    description: "a shape's name, or rows with . for a hole, such as XX./XXX",
    words: /* @__PURE__ */ Object.keys(shapes),
    conflicts: ["size"],
    ownCheck: true,
    // A word is meant as a name, even a misspelt one.
    parse: (text: string): unknown => (/^[a-z]{2,}$/i.test(text) ? text : undefined),
  },
  start: {
    type: "pair",
    label: "Start",
    description: "the starting point of the flood, counted from 0",
    parts: ["Row", "Column"],
    min: 0,
    default: [0, 0],
    defaultText: "0 0, or the named shape's own",
    flag: "-p, --starting_point",
    ownCheck: true,
  },
  colors: {
    type: "integer",
    label: "Colours",
    description: "how many colours, or their letters and digits, such as YBGR",
    min: 2,
    max: 36,
    default: 4,
    ownCheck: true,
    // "6" is a count, but "012345" is six colours.
    parse: (text: string): unknown => (/^[1-9]\d?$/.test(text) ? undefined : text),
  },
  jokers: {
    type: "integer",
    label: "Jokers",
    description: "how many jokers to scatter, or their cells, such as 1,2;3,4",
    min: 0,
    default: 0,
    flag: "-j, --num_jokers",
    ownCheck: true,
    parse: (text: string): unknown => (text.includes(",") ? text.split(";").map(parsePair) : undefined),
  },
  allowedModes: {
    type: "choice",
    label: "Kinds of move",
    description: "the moves that may be played; any is like both, but its par counts side moves",
    choices: ["orthogonal", "knight", "both", "any"],
    defaultText: "orthogonal if a difficulty, win rate or target par is asked for, and otherwise any",
  },
  allowance: {
    ...commonSettings.allowance,
    defaultText: "21 on 20 by 10 cells in four colours, and otherwise that of the normal difficulty",
  },
  difficulty: {
    type: "choice",
    label: "Difficulty",
    description: "sets the move limit from the shortest solution",
    choices: difficulties,
    conflicts: ["allowance"],
  },
  winRate: {
    type: "number",
    label: "Share of wins",
    description: "sets the move limit at which a simulated player wins this often, such as 0.6 or 60%",
    min: 0,
    max: 1,
    conflicts: ["allowance", "difficulty"],
    parse: (text: string): unknown => (/^\d*\.?\d+%$/.test(text) ? Number.parseFloat(text) / 100 : undefined),
  },
  targetPar: { ...commonSettings.targetPar, conflicts: ["board"] },
  seed: commonSettings.seed,
  board: { type: "rows", label: "Board", conflicts: ["size", "shape"], flag: false, ownCheck: true },
} as const satisfies Record<string, Setting>;

/** The options of `solve` and `hint` that only Color Fill has. */
export const solverSettings = {
  effort: { ...commonSettings.effort, defaultText: "as optimal, but within a fixed budget of work" },
  modes: {
    type: "choice",
    label: "Moves",
    description: "the moves that a solution may use",
    choices: ["orthogonal", "knight", "both"],
    defaultText: "those that the board's par counts",
  },
} as const satisfies Record<string, Setting>;

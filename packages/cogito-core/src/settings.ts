import { commonSettings, type Setting } from "@puzzles/kit/settings";

/** The settings that deal a game. Their checks, flags, attributes, links and forms all come from this table. */
export const settings = {
  level: {
    type: "integer",
    label: "Level",
    description: "the level, which brings its rule, its objective and its shuffle",
    min: 1,
    max: 1_000_000,
    default: 1,
    conflicts: ["shuffles"],
  },
  rule: {
    type: "integer",
    label: "Rule",
    description: "the rule that says what each arrow does",
    min: 1,
    max: 12,
    defaultText: "the level's, or 1",
    ownCheck: true,
  },
  size: {
    type: "pair",
    label: "Size",
    description: "the height and width",
    parts: ["Rows", "Columns"],
    min: 2,
    max: 16,
    default: [9, 9],
    defaultText: "the objective's, 5 5 for loopover, or else 9 9",
    flag: "-s, --size",
  },
  goal: {
    type: "rows",
    label: "Objective",
    description: "the objective as rows, such as AB./.CD, or loopover for every piece different",
    words: ["loopover"],
    defaultText: "the level's, or a block in the centre",
    ownCheck: true,
  },
  shuffles: {
    type: "integer",
    label: "Shuffles",
    description: "how many presses shuffle a board that is not a level; full makes it as good as random",
    min: 1,
    max: 100_000,
    words: ["full"],
    defaultText: "30, but full for a Loopover with no seed",
  },
  targetPar: { ...commonSettings.targetPar, conflicts: ["board"] },
  seed: commonSettings.seed,
  board: { type: "rows", label: "Board", conflicts: ["shuffles"], flag: false, ownCheck: true },
} as const satisfies Record<string, Setting>;

/** The options of `solve` and `hint` that only Cogito has. */
export const solverSettings = {
  effort: { ...commonSettings.effort, default: "thorough" },
} as const satisfies Record<string, Setting>;

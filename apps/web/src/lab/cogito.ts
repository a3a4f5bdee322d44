import { createGame, describeLevel, type Setup } from "@puzzles/cogito-core";
import { efforts, heuristics, methods } from "@puzzles/cogito-core/solver";
import type { Choice, ChoiceField, Field } from "../fields.js";
import type { Workshop } from "./workshop.js";

const PICTURES: readonly Choice[] = [
  ["level", "A level's"],
  ["block", "Block"],
  ["loopover", "Loopover"],
];
const RULE: ChoiceField = {
  name: "rule",
  label: "Rule",
  choices: Array.from({ length: 12 }, (_, index) => String(index + 1)),
};
const LOOPOVER_SIZES: readonly string[] = ["2x2", "3x3", "3x4", "4x4", "5x5", "6x6"];
const SIZES: readonly string[] = [...LOOPOVER_SIZES, "6x9", "9x9", "12x12", "16x16"];

function pictureOf({ level, goal }: Setup): string {
  const cells = goal.join("");
  if (level !== undefined) return "level";
  if (new Set(cells).size === cells.length) return "loopover";
  const block = createGame({ size: [goal.length, goal[0]!.length], shuffles: 1 }).setup.goal;
  return block.join("") === cells ? "block" : "own";
}

export const workshop: Workshop<Setup> = {
  methods,
  efforts,
  heuristics,
  modesOf: () => [],
  // A light shuffle gives the textbook methods a board that they can finish.
  initial: { picture: "level", level: "13", rule: "1", size: "4x4", shuffles: "8" },
  dealingFields({ picture, goal }) {
    const size: Field = {
      name: "size",
      label: "Size",
      choices: picture === "block" ? SIZES : LOOPOVER_SIZES,
    };
    return [
      { name: "picture", label: "Objective", choices: goal ? [...PICTURES, ["own", "Its own"]] : PICTURES },
      ...(picture === "level"
        ? [{ name: "level", label: "Level", max: 144 }]
        : picture === "own"
          ? [RULE]
          : [size, RULE]),
      { name: "shuffles", label: "Shuffles", choices: ["4", "6", "8", "12", "16", ["", "Default"]] },
      { name: "targetPar", label: "Target par", max: 999, placeholder: "Any" },
    ];
  },
  choicesOf(setup, { shuffles = "", targetPar = "" }) {
    const { level = 1, rule, goal } = setup;
    const picture = pictureOf(setup);
    return {
      picture,
      ...(picture === "own" && { goal: goal.join("/") }),
      level: String(level),
      rule: typeof rule === "number" ? String(rule) : "its own",
      size: picture === "level" || picture === "own" ? "4x4" : `${goal.length}x${goal[0]!.length}`,
      shuffles,
      targetPar,
    };
  },
  settingsFor({ picture, level, rule, goal, size, shuffles, targetPar }) {
    const free = { rule, shuffles, targetPar };
    if (picture === "own") return { ...free, goal };
    if (picture !== "level") return { ...free, size, goal: picture === "loopover" ? picture : undefined };
    if (!shuffles && !targetPar) return { level };
    const designed = describeLevel(Number(level));
    return { ...free, rule: String(designed.rule), goal: designed.goal.join("/") };
  },
  unlimited: {},
  example: "B A C\nD E F\n\nObjective:\nA B C\nD E F",
  readingFields: [RULE],
  readingSettings: ({ rule }) => ({ setup: { rule }, link: {} }),
};

import { describeLevel } from "@puzzles/cogito-core";
import { efforts, heuristics, methods } from "@puzzles/cogito-core/solver";
import type { Workshop } from "./workshop.js";

export const workshop: Workshop = {
  methods,
  efforts,
  heuristics,
  modes: [],
  dealing: [
    ["level", "Level", "13", 144],
    ["shuffles", "Shuffles", "8", ["4", "6", "8", "12", "16", ["", "The level's"]]],
  ],
  // A light shuffle gives the textbook methods a board that they can finish.
  settingsFor({ level, shuffles }) {
    if (!shuffles) return { level };
    const { rule, goal } = describeLevel(Number(level));
    return { rule: String(rule), goal: goal.join("/"), shuffles };
  },
  example:
    "....#....\n.........\n#........\n...##....\n...###...\n....##...\n.........\n.........\n.........",
  rules: Array.from({ length: 12 }, (_, index) => String(index + 1)),
  unlimited: {},
};

import { efforts, heuristics, methods } from "@puzzles/colorfill-core/solver";
import type { Workshop } from "./workshop.js";

export const workshop: Workshop = {
  methods,
  efforts,
  heuristics,
  modes: [
    ["orthogonal", "Side moves"],
    ["knight", "Knight moves"],
    ["both", "Both"],
  ],
  dealing: [
    ["size", "Size", "10x10", ["6x6", "10x10", "20x10", "14x14", "18x18", "24x24", "50x50", "100x100"]],
    ["colors", "Colours", "5", ["3", "4", "5", "6", "8", "10"]],
    ["jokers", "Jokers", "0", ["0", "3", "8", "15"]],
  ],
  settingsFor: (choices) => ({ ...choices, difficulty: "normal" }),
  example: "R R B Y\nG R R B\nB B Y G",
  rules: [],
  unlimited: { allowance: null },
};

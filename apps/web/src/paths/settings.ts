import type { Diagonals } from "@puzzles/search/grid";
import { ALGORITHM_NAMES } from "../lab/solvers.js";
import { mapValues } from "../params.js";

const DIAGONALS: Readonly<Record<Diagonals, string>> = {
  never: "Never",
  clear: "If both clear",
  "one-clear": "If one clear",
  always: "Always",
};
const SWITCH = { off: "Off", on: "On" } as const;

/** Each setting's values with their labels, the default first. The names and the values stand in links, so they must stay. */
export const CHOICES = {
  algorithm: { ...ALGORITHM_NAMES, ucs: "Dijkstra" },
  heuristic: {
    steps: "Fewest steps",
    line: "Straight line",
    eager: "Steps × 3 (overestimates)",
    none: "None",
  },
  diagonals: DIAGONALS,
  flowField: SWITCH,
  smoothing: SWITCH,
} as const;

export type Settings = { -readonly [Name in keyof typeof CHOICES]: keyof (typeof CHOICES)[Name] };

export const DEFAULTS: Readonly<Settings> = mapValues<object, unknown>(
  CHOICES,
  (labels) => Object.keys(labels)[0],
) as Settings;

import type { AlgorithmName } from "@puzzles/search";
import type { Diagonals } from "@puzzles/search/grid";

const ALGORITHMS: Readonly<Record<AlgorithmName, string>> = {
  astar: "A*",
  ucs: "Dijkstra",
  bfs: "Breadth-first",
  greedy: "Greedy",
  bidirectional: "Bidirectional",
  beam: "Beam",
  anytime: "Anytime A*",
  dfs: "Depth-first",
  idastar: "IDA*",
  iddfs: "Iterative deepening",
};
const DIAGONALS: Readonly<Record<Diagonals, string>> = {
  never: "Never",
  clear: "If both clear",
  "one-clear": "If one clear",
  always: "Always",
};
const SWITCH = { off: "Off", on: "On" } as const;

/** Each setting's values, with their labels. The names and the values stand in links, so they must stay. */
export const CHOICES = {
  algorithm: ALGORITHMS,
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

export const DEFAULTS: Readonly<Settings> = {
  algorithm: "astar",
  heuristic: "steps",
  diagonals: "never",
  flowField: "off",
  smoothing: "off",
};

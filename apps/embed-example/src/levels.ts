import { type ShapeName, shapes } from "@puzzles/colorfill-core";
import type { DealOptions } from "@puzzles/colorfill-core/solver";

/** Each needs one move more than the last, and asks for a lower win rate. */
const LEVELS: readonly (readonly [shape: ShapeName, colors: string])[] = [
  ["cross", "GSC"],
  ["diamond", "GSC"],
  ["star", "GSC"],
  ["heart", "GSC"],
  ["butterfly", "GSCJ"],
  ["diamond", "GSCJ"],
  ["ring", "GSCJ"],
  ["heart", "GSCJA"],
  ["star", "GSCJA"],
  ["ring", "GSCJA"],
  ["butterfly", "GSCJAR"],
  ["ring", "GSCJAR"],
];

export const LEVEL_COUNT: number = LEVELS.length;

/** What to deal for a level, from 1. */
export function levelOptions(level: number): DealOptions {
  const [shape, colors] = LEVELS[level - 1]!;
  const difficulty = { targetPar: 5 + level, winRate: 1 - level / 20 };
  return { ...shapes[shape], ...difficulty, colors, allowedModes: "orthogonal", seed: `beadwork ${level}` };
}

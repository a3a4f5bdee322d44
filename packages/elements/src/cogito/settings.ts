import {
  createGame,
  describeLevel,
  loopoverGoal,
  ruleTable,
  type Setup,
  type Size,
  shuffleMoves,
} from "@puzzles/cogito-core";
import { readSettings } from "@puzzles/cogito-core/session";
import { type Given, randomSeed } from "../shared/settings.js";
import type { CogitoSettings } from "./api.js";
import { type Motion, toPhases } from "./motion.js";

/** A longer shuffle would be a blur, and slow to draw. */
const MAX_ANIMATED_PRESSES: number = 1500;

/** Loopover runs out of kinds of piece beyond this. */
const MAX_LOOPOVER_CELLS: number = 36;

export function sizeOf({ goal }: Pick<Setup, "goal">): Size {
  return [goal.length, goal[0]!.length];
}

export function isLoopover(goal: readonly string[]): boolean {
  return goal.join("").length <= MAX_LOOPOVER_CELLS && `${loopoverGoal(sizeOf({ goal }))}` === `${goal}`;
}

/** Deals, and tells how the objective was shuffled into that board. */
export function dealFrom(given: Given): { setup: Setup; shuffle?: Motion } {
  const options = { seed: randomSeed(), shuffles: undefined, ...readSettings(given) };
  const { setup } = createGame(options);
  const presses = options.shuffles ?? describeLevel(setup.level ?? 1).shuffles;
  if ("board" in options || (presses !== "full" && presses > MAX_ANIMATED_PRESSES)) return { setup };
  const size = sizeOf(setup);
  const table = ruleTable(setup.rule, size);
  const phases = shuffleMoves(options).flatMap((arrow) => toPhases(table[arrow]!));
  return { setup, shuffle: { board: setup.goal, size, phases, kind: "shuffle" } };
}

/** Whether a game is a level as the core designs it, so that its result compares with others on that level. */
export function isPlainLevel(setup: Setup): setup is Setup & { level: number } {
  if (setup.level === undefined) return false;
  const { rule, goal } = describeLevel(setup.level);
  return rule === setup.rule && goal.join() === setup.goal.join();
}

/** Clears every setting but the seed. */
export const UNSET: Given = Object.fromEntries(
  ["level", "rule", "size", "goal", "shuffles", "targetPar", "board"].map((name) => [name, undefined]),
);

/** The settings that deal another board like this one. */
export function settingsLike({ shuffles, targetPar }: CogitoSettings, setup: Setup): CogitoSettings {
  const { level, rule, goal } = setup;
  if (isPlainLevel(setup)) return { level, targetPar };
  return { level, rule, goal, shuffles: level ? undefined : shuffles, targetPar };
}

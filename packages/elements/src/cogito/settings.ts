import { createGame, describeLevel, ruleTable, type Setup, shuffleMoves } from "@puzzles/cogito-core";
import { readSettings } from "@puzzles/cogito-core/session";
import { type Given, randomSeed } from "../shared/settings.js";
import { type Motion, toPhases } from "./motion.js";

/** A longer shuffle would be a blur, and slow to draw. */
const MAX_ANIMATED_PRESSES: number = 1500;

/** Deals, and tells how the objective was shuffled into that board. */
export function dealFrom(given: Given): { setup: Setup; shuffle?: Motion } {
  const options = { seed: randomSeed(), shuffles: undefined, ...readSettings(given) };
  const { setup } = createGame(options);
  const presses = options.shuffles ?? describeLevel(setup.level ?? 1).shuffles;
  if ("board" in options || presses > MAX_ANIMATED_PRESSES) return { setup };
  const table = ruleTable(setup.rule);
  const phases = shuffleMoves(options).flatMap((arrow) => toPhases(table[arrow]!));
  return { setup, shuffle: { board: setup.goal, phases, kind: "shuffle" } };
}

/** Whether a game is a level as the core designs it, so that its result compares with others on that level. */
export function isPlainLevel(setup: Setup): setup is Setup & { level: number } {
  if (setup.level === undefined) return false;
  const { rule, goal } = describeLevel(setup.level);
  return rule === setup.rule && goal.join() === setup.goal.join();
}

export function levelSettings(level: number | undefined): Given {
  return { level, rule: undefined, goal: undefined, shuffles: undefined, board: undefined };
}

/** The settings that deal another board like this one. */
export function settingsLike(given: Given, setup: Setup): Given {
  if (isPlainLevel(setup)) return levelSettings(setup.level);
  const { level, rule, goal } = setup;
  return { level, rule, goal, shuffles: level ? undefined : given.shuffles, board: undefined };
}

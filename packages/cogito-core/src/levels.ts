import { checkSetting, checkSetupKeys } from "@puzzles/kit/internal";
import { objective } from "./objectives.js";
import { RULES } from "./rules.js";
import { settings } from "./settings.js";

/** What a level is made of. */
export interface Level {
  readonly level: number;
  /** From 1 to 12. The rules come round every twelve levels. */
  readonly rule: number;
  /** The objective's rows. It changes every twelve levels. */
  readonly goal: readonly string[];
  /** The objective's name, in English. */
  readonly name: string;
  /** How many presses shuffle it. */
  readonly shuffles: number;
}

/**
 * Describes a level, from 1. Levels past 144 have generated objectives.
 * @throws PuzzleError for a bad level.
 */
export function describeLevel(level: number): Level {
  const before = checkLevel(level) - 1;
  const { name, goal } = objective(Math.floor(before / RULES.length) + 1);
  return { level, rule: (before % RULES.length) + 1, goal, name, shuffles: shufflesOf(level) };
}

export function shufflesOf(level: number): number {
  return 30 + 5 * (level - 1);
}

export function checkLevel(level: unknown): number {
  return checkSetting("level", settings.level, level);
}

/** Whether a setup is a level with that level's own rule and objective, so that its wins compare with others. */
export function isLevel<Task extends { level?: number; rule: unknown; goal: readonly string[] }>(
  setup: Task,
): setup is Task & { level: number } {
  checkSetupKeys(setup, "rule", "goal");
  if (setup.level === undefined) return false;
  const { rule, goal } = describeLevel(setup.level);
  return rule === setup.rule && `${goal}` === `${setup.goal}`;
}

/** The level that follows a setup's. There is none after the last, nor after a game that is no level. */
export function nextLevel(setup: Parameters<typeof isLevel>[0]): number | undefined {
  return isLevel(setup) && setup.level < settings.level.max ? setup.level + 1 : undefined;
}

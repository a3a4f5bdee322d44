import { checkKnown, checkObject, checkSetupKeys, type Options, pick } from "@puzzles/kit/internal";
import { blockGoal, isLoopover } from "../goals.js";
import { isLevel } from "../levels.js";
import { settings } from "../settings.js";
import type { Setup } from "../setup.js";
import { sizeOf } from "../size.js";

/**
 * The settings that deal another board like this one, as `readSettings` takes them.
 * @param given The settings that it was dealt with. A setup cannot tell how it was shuffled.
 */
export function settingsLike(setup: Setup, given: Options = {}): Options {
  checkSetupKeys(setup, "rule", "goal");
  checkKnown(checkObject("options", given), Object.keys(settings), settings);
  const { level, rule, goal } = setup;
  const names = level === undefined ? ["shuffles", "targetPar"] : ["targetPar"];
  const asked = pick(
    given,
    names.filter((name: string): boolean => (given[name] ?? "") !== ""),
  );
  if (isLevel(setup)) return { level, ...asked };
  if (level !== undefined) return { level, rule, goal, ...asked };
  const size = sizeOf(goal);
  if (isLoopover(goal)) return { rule, size, goal: "loopover", ...asked };
  return { rule, ...(`${goal}` === `${blockGoal(size)}` ? { size } : { goal }), ...asked };
}

import { PuzzleError } from "./errors.js";
import { checkObject, type Options, omit, pick } from "./fields.js";
import { type AnyGame, checkGame, isGame, type Rules } from "./rules.js";
import { checkOptions } from "./settings/check.js";
import { conflictsOf } from "./settings/table.js";

/** The keys of a save that are not its setup's. */
export const SAVE_KEYS: readonly string[] = [
  "version",
  "game",
  "moves",
  "undone",
  "elapsedMs",
  "meta",
  "help",
  "hinted",
  "pending",
  "shared",
];

/**
 * Checks what a game is to start from: dealing options, a setup, or a game or a save with no moves yet.
 * `others` names the further options that the caller takes.
 */
export function checkStart<G extends AnyGame>(
  rules: Rules<G>,
  from: unknown,
  others: readonly string[] = [],
): Options {
  let options = unwrap(rules, checkObject("options", from));
  // A whole setup always has an allowance, so that is no request of the caller's.
  const isWhole = rules.requiredKeys.every((key: string): boolean => options[key] !== undefined);
  if (isWhole && limitRequestOf(rules, options)) options = omit(options, ["allowance"]);
  return checkOptions(options, rules.settings, [...rules.setupKeys, ...others]);
}

/** The options that ask the solver for a move limit, such as a difficulty, if there are such. */
export function limitRequestOf<G extends AnyGame>(rules: Rules<G>, options: Options): Options | undefined {
  const names = conflictsOf(rules.settings, "allowance").filter((name: string) => options[name] != null);
  return names.length > 0 ? pick(options, names) : undefined;
}

/** Whether the options bring their own starting position, and so deal none. */
export function hasPosition<G extends AnyGame>(rules: Rules<G>, options: Options): boolean {
  return options[rules.requiredKeys[0]] !== undefined;
}

/** The error for an option that only a solver can meet. */
export function needsDeal(option: string): PuzzleError {
  const message = `${option} takes a solver: make the game with deal, and pass on its setup`;
  return new PuzzleError("needs-deal", { option }, message);
}

/** Takes the setup out of a game or a save, and keeps the options that were added to it. */
function unwrap<G extends AnyGame>(rules: Rules<G>, given: Options): Options {
  if (isGame(given)) {
    checkGame(given, ...rules.requiredKeys);
    checkUnplayed(given.moveCount);
    return { ...given.setup, ...omit(given, ["setup", "moveCount", "status"]) };
  }
  if (given.version === undefined || !hasPosition(rules, given)) return given;
  checkUnplayed(Object(given.moves).length ?? 0);
  return omit(given, SAVE_KEYS);
}

function checkUnplayed(moveCount: number): void {
  if (moveCount === 0) return;
  const message =
    "this game is under way: pass its setup to start it again, or open its save to go on with it";
  throw new PuzzleError("game-under-way", { moveCount }, message);
}

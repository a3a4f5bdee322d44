import { PuzzleError } from "./errors.js";
import { checkObject, type Options, omit, pick } from "./fields.js";
import { quote } from "./quote.js";
import { type AnyGame, checkOwnGame, isGame, type Rules } from "./rules.js";
import { SAVE_EXTRAS } from "./save-extras.js";
import { checkKnown, checkValues } from "./settings/check.js";
import { conflictsOf } from "./settings/table.js";

/** The keys of a save that are not its setup's. */
export const SAVE_KEYS: readonly string[] = ["version", "game", "moves", "undone", ...SAVE_EXTRAS];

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
  // A setup also has its defaults filled in, so its own keys do not conflict with each other.
  const filledIn = hasPosition(rules, options) ? rules.setupKeys : [];
  checkKnown(options, [...Object.keys(rules.settings), ...rules.setupKeys, ...others], rules.settings);
  checkValues(options, rules.settings, filledIn);
  return options;
}

/** A save or a record without the keys that are not its setup's. It throws for a save of another puzzle. */
export function setupOfSave<G extends AnyGame>({ name }: Rules<G>, save: Options): Options {
  if (save.game === undefined || save.game === name) return omit(save, SAVE_KEYS);
  const found = quote(save.game);
  const message = `this is a save of ${found}, not of ${name}`;
  throw new PuzzleError("save-of-other-game", { found, expected: name }, message);
}

/** The options that ask the solver for a move limit, such as a difficulty, if there are such. */
export function limitRequestOf<G extends AnyGame>(rules: Rules<G>, options: Options): Options | undefined {
  const names = Object.keys(options).filter(
    (name: string): boolean =>
      options[name] != null &&
      !rules.setupKeys.includes(name) &&
      conflictsOf(rules.settings, name).includes("allowance"),
  );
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
    checkUnplayed(checkOwnGame(rules, given as AnyGame as G).moveCount);
    return { ...given.setup, ...omit(given, ["setup", "moveCount", "status"]) };
  }
  if (given.version === undefined || !hasPosition(rules, given)) return given;
  const setup = setupOfSave(rules, given);
  checkUnplayed(Object(given.moves).length ?? 0);
  return setup;
}

function checkUnplayed(moveCount: number): void {
  if (moveCount === 0) return;
  const message =
    "this game is under way: pass its setup to start it again, or open its save to go on with it";
  throw new PuzzleError("game-under-way", { moveCount }, message);
}

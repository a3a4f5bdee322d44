import { PuzzleError } from "../errors.js";
import { checkObject, type Options, omit, pick } from "../fields.js";
import { checkHistory, type History } from "../history.js";
import type { Contract, Dealt } from "../puzzle/contract.js";
import { type AnyGame, isGame, type Rules } from "../rules.js";
import { type Loaded, readSave, toSave } from "../save.js";
import { checkValues } from "../settings/check.js";
import { checkStart, limitRequestOf } from "../setup.js";
import { checkLimits, LIMIT_NAMES } from "../solving/options.js";

/** A game for a session to show. Its `pending` may hold the solver's limits too, which no save does. */
export type Opening<G> = Omit<Loaded<G>, "pending"> & Omit<Dealt<G>, "game">;

/** The options of `deal` that steer its solver, as opposed to those that describe the game. */
export const SOLVING_NAMES: readonly string[] = /* @__PURE__ */ LIMIT_NAMES.concat("effort");

/** Checks the options of a puzzle's `deal`, which may also be a setup, or a game or a save with no moves. */
export function checkDealOptions<G extends AnyGame>(
  contract: Pick<Contract<G>, keyof Rules<G> | "solverSettings">,
  given: unknown,
): Options {
  const { solverSettings } = contract;
  // A save may still be owed its move limit.
  const { version, pending } = checkObject("options", given);
  const from = version === undefined ? given : { ...checkObject("pending", pending ?? {}), ...Object(given) };
  const options = checkStart(contract, from, "effort" in solverSettings ? SOLVING_NAMES : LIMIT_NAMES);
  checkLimits(options);
  checkValues(options, solverSettings);
  return options;
}

/** Reads what a session is given: a save in any form, a history, a game, or the options of `deal`. */
export function openGame<G extends AnyGame>(contract: Contract<G>, from: unknown): Opening<G> {
  if (typeof from === "string") return openSave(contract, from);
  const given = checkObject("options", from);
  // A snapshot is a history too, and its counts of help go with it.
  if (isGame(given.game))
    return openHistory(contract, { ...pick(given, ["help", "meta"]), history: { undone: [], ...given } });
  if (isGame(Object(given.history).game)) return openHistory(contract, given);
  // A record with moves but no version is refused as a save, so that its moves are not dropped in silence.
  if ("version" in given || "moves" in given) return openSave(contract, given);
  return deal(contract, checkDealOptions(contract, given));
}

function openHistory<G extends AnyGame>(contract: Contract<G>, loaded: Options): Opening<G> {
  const history = checkHistory(contract, loaded.history as History<G>);
  return openSave(contract, toSave(contract, history, loaded));
}

function openSave<G extends AnyGame>(contract: Contract<G>, save: unknown): Opening<G> {
  const { loaded, version } = readSave(contract, save);
  const { game, moves, undone } = loaded.history;
  const isUnplayed = moves.length + undone.length === 0 && game.setup.par === undefined;
  return version < 3 && isUnplayed ? { ...loaded, pending: contract.pendingOfOldSave?.(game.setup) } : loaded;
}

function deal<G extends AnyGame>(contract: Contract<G>, options: Options): Opening<G> {
  if (options.targetPar != null) {
    const message =
      "a session shows its board at once, so it takes no targetPar: open the game that deal gives";
    throw new PuzzleError("target-par-needs-deal", {}, message);
  }
  const dealing = omit(options, SOLVING_NAMES);
  const { game, pending, findWin } = contract.deal?.(dealing) ?? { game: contract.start(dealing) };
  const request = limitRequestOf(contract, dealing) ?? pending;
  return {
    history: { game, moves: [], undone: [] },
    pending: request && { ...pick(options, SOLVING_NAMES), ...request },
    findWin,
  };
}

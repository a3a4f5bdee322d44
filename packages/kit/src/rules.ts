import { PuzzleError } from "./errors.js";
import type { Options } from "./fields.js";
import { playEach, type Status } from "./moves.js";
import { quote } from "./quote.js";
import type { Settings } from "./settings/table.js";

/** What the games of all puzzles have in common. Each puzzle adds its own position. */
export interface AnyGame {
  /** All that fixes the game before its first move. */
  readonly setup: object & { readonly par?: number; readonly allowance?: number | null };
  readonly moveCount: number;
  readonly status: Status;
}

/** The part of a puzzle's contract that needs no solver. From it follow replays, histories and saves. */
export interface Rules<G extends AnyGame> {
  /** Marks the puzzle's saves. */
  readonly name: string;
  /** The options that deal a game. */
  readonly settings: Settings;
  /** The keys that a setup may have. */
  readonly setupKeys: readonly string[];
  /** The keys that every setup has. The first holds the starting position. */
  readonly requiredKeys: readonly [string, ...string[]];
  /** Whether a setup that has those keys is still another puzzle's. Default: it never is. */
  isForeign?(setup: object): boolean;
  /** The first position, of a setup or of options that deal one. They have been checked against `settings`. */
  start(options: Options): G;
  /** The moves of a game that is still being played. */
  legalMoves(game: G): string[];
  /** Throws a `PuzzleError` for a move that cannot be played. */
  play(game: G, move: string): G;
  /** The usual spelling of a move that has several. */
  normalizeMove?(move: string): string;
  /** Plays a list of moves, where that is quicker than one by one. */
  playAll?(game: G, moves: readonly string[]): G;
}

export function normalizeMove<G extends AnyGame>(rules: Rules<G>, move: string): string {
  return rules.normalizeMove?.(move) ?? move;
}

/** Plays moves in turn. An error gets the `index` of the move at fault. */
export function playAll<G extends AnyGame>(rules: Rules<G>, game: G, moves: readonly string[]): G {
  if (rules.playAll) return rules.playAll(game, moves);
  let latest = game;
  playEach(moves, (move: string): void => {
    latest = rules.play(latest, move);
  });
  return latest;
}

/** Throws `invalid-game` unless a value is a game whose setup has these keys, and says what to pass instead. */
export function checkGame(value: unknown, ...keys: readonly string[]): void {
  if (!isGame(value) || !hasKeys(value.setup, keys)) throw notAGame(value, keys);
}

/** Returns a game of these rules, or throws as {@link checkGame} does. */
export function checkOwnGame<G extends AnyGame>(rules: Rules<G>, game: G): G {
  checkGame(game, ...rules.requiredKeys);
  if (rules.isForeign?.(game.setup)) throw notAGame(game, rules.requiredKeys);
  return game;
}

/** Throws `invalid-setup` unless a value has these keys of a setup. */
export function checkSetupKeys(value: unknown, ...keys: readonly string[]): void {
  if (hasKeys(value, keys)) return;
  const shown = quote(value);
  const message = `${shown} is not a setup of this puzzle: pass the .setup of one of its games`;
  throw new PuzzleError("invalid-setup", { value: shown }, message);
}

function hasKeys(value: unknown, keys: readonly string[]): boolean {
  return keys.every((key: string): boolean => key in Object(value));
}

function notAGame(value: unknown, keys: readonly string[]): PuzzleError {
  let advice = "what this puzzle's createGame returns";
  if (isGame(Object(value).game)) advice = "its .game";
  else if (!isGame(value) && hasKeys(value, keys)) advice = "createGame(setup)";
  const shown = quote(value);
  const message = `${shown} is not a game of this puzzle: pass ${advice}`;
  return new PuzzleError("invalid-game", { value: shown, advice }, message);
}

export function isGame(value: unknown): value is AnyGame {
  const { setup, moveCount } = Object(value);
  return Object(setup) === setup && typeof moveCount === "number";
}

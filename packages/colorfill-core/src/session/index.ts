import * as kit from "@puzzles/kit/session";
import type { Game } from "../game.js";
import { contract } from "../puzzle.js";
import type { DealOptions, HintOptions } from "../solver/index.js";

export { detectSave, type Puzzle, type SessionHint, type Step } from "@puzzles/kit/session";
export { settingsLike, withLeaps, withShapeFirst } from "./settings-like.js";

/** What a session starts from: the options of `deal`, a game with no moves yet, a history, or a save in any form. */
export type Source = kit.Source<Game, DealOptions>;

/** What `createSession` takes beside the game. */
export type SessionOptions = kit.SessionOptions<kit.SessionSolver<Game>>;

/** A game of Color Fill being played: its history, clock and hints. */
export type Session = kit.Session<Game, DealOptions, HintOptions>;

/** A session at one moment. It is read-only, and the same object until something changes. */
export type Snapshot = kit.Snapshot<Game>;

/**
 * Starts a game. Its board is there at once, and `ready` tells when its move limit is. A dealt board with no
 * `allowance` of your own can always be won.
 * @throws PuzzleError for a bad setting, a damaged save, or a `targetPar`.
 * @example
 * ```ts
 * import { createSession } from "@puzzles/colorfill-core/session";
 *
 * const session = createSession({ board: ["RRB", "GRR"] });
 * session.play("G");
 * session.play("B");
 * console.log(session.getSnapshot().game.status); // => won
 * ```
 */
export function createSession(from: Source = {}, options: SessionOptions = {}): Session {
  return new kit.Session(contract, from, options);
}

/**
 * Turns settings, given as text or as values, into the options of `deal` or of a session. A `shape` may be the
 * name of one of `shapes`. A `board` wins over the settings that would deal one.
 * @throws PuzzleError for an unknown setting or shape. Any other bad value is refused when the game is dealt.
 */
export function readSettings(given: object): DealOptions {
  return kit.readPuzzleSettings(contract, given);
}

/** Color Fill, for a program that offers several puzzles. */
export const puzzle: kit.Puzzle<Game> = /* @__PURE__ */ kit.createPuzzle(contract, {
  loadFormats: () => import("../formats/index.js"),
  loadWorker: () => import("../worker/index.js"),
});

import * as kit from "@puzzles/kit";
import { engine } from "./engine.js";
import type { Game } from "./game.js";
import type { History } from "./history.js";
import type { Setup } from "./setup.js";

/** A setup with a `version` and the `moves` played, ready for `JSON.stringify`. */
export type Save = kit.Save<Setup>;

/** What a save held: the `history`, and `elapsedMs` and `meta` if they were stored. */
export type Loaded = kit.Loaded<Game>;

/** Makes a save that every later release opens. Default `extras`: none. */
export function toSave(history: History, extras: kit.SaveExtras = {}): Save {
  return kit.toSave(engine, history, extras);
}

/**
 * Opens a save, given as JSON text or already parsed, by validating it and replaying its moves.
 * @throws PuzzleError that names the damage.
 */
export function fromSave(save: unknown): Loaded {
  return kit.fromSave(engine, save);
}

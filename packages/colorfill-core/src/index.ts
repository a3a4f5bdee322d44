import type * as kit from "@puzzles/kit/internal";
import { engine, type Game, type GameOptions } from "./game.js";
import type { Setup } from "./setup.js";

export {
  type Help,
  isPuzzleError,
  PuzzleError,
  type SaveExtras,
  type Seed,
  type Status,
} from "@puzzles/kit/internal";
export type { Cell, Size } from "./board.js";
export type { DealingOptions } from "./dealing.js";
export { createGame, type Game, type GameOptions, legalMoves, play } from "./game.js";
export { limits } from "./limits.js";
export { formatMove, type Mode, type Modes, type Move, type MoveParts, parseMove } from "./move.js";
export { type AllowedModes, type BoardOptions, parModes, playableModes, type Setup } from "./setup.js";
export { type ShapeName, shapes } from "./shapes.js";
export { type Change, describeMove, flood, type MoveDescription } from "./view.js";

type Engine = kit.Engine<Game, GameOptions>;

/** A `game` with the `moves` that led to it and those `undone`: a read-only JSON value. */
export type History = kit.History<Game>;

/** A setup with a `version` and the `moves` played, ready for `JSON.stringify`. */
export type Save = kit.Save<Setup>;

/** What a save held: its `history`, and the extras that were stored with it. */
export type Loaded = kit.Loaded<Game>;

/** Returns the game after all the moves, played on a setup. An error's `params.index` is the first bad move. */
export const replay: Engine["replay"] = engine.replay;

/** Starts a history from a setup, or from a game with no moves yet, and plays `moves` on it. */
export const createHistory: Engine["createHistory"] = engine.createHistory;

/** Plays a move and records it. What was undone can no longer be redone. */
export const pushMove: Engine["pushMove"] = engine.pushMove;

/** Takes back the last move, if there is one. */
export const undo: Engine["undo"] = engine.undo;

/** Plays the last undone move again, if there is one. */
export const redo: Engine["redo"] = engine.redo;

/** Makes a save that every later release opens. */
export const toSave: Engine["toSave"] = engine.toSave;

/** Opens a save or its JSON text, by checking it and replaying its moves. */
export const fromSave: Engine["fromSave"] = engine.fromSave;

import * as kit from "@puzzles/kit";
import { engine } from "./engine.js";
import type { Game, GameOptions } from "./game.js";
import type { Move } from "./move.js";

/** A `game` with the `moves` that led to it and those `undone`: a read-only, JSON-safe value. */
export type History = kit.History<Game>;

/** Starts a history from a game with no moves yet, or from a setup. Default `moves` to play first: none. */
export function createHistory(from: Game | GameOptions, moves: readonly Move[] = []): History {
  return kit.createHistory(engine, from, moves);
}

/**
 * Plays a move and records it. What was undone can no longer be redone.
 * @throws PuzzleError as `play` does.
 */
export function pushMove(history: History, move: Move): History {
  return kit.pushMove(engine, history, move);
}

/** Takes back the last move, also in a finished game. With none, returns the same history. */
export function undo(history: History): History {
  return kit.undo(engine, history);
}

/** Plays the last undone move again. With none, returns the same history. */
export function redo(history: History): History {
  return kit.redo(engine, history);
}

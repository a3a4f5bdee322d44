import type { AnyGame, Engine } from "./engine.js";
import { PuzzleError } from "./errors.js";
import { checkObject } from "./fields.js";
import { checkMoveCount } from "./moves.js";

/** A game with the moves that led to it: a read-only, JSON-safe value. */
export interface History<G> {
  /** The current position. */
  readonly game: G;
  /** The moves played, oldest first. */
  readonly moves: readonly string[];
  /** The moves that `redo` can bring back, next first. */
  readonly undone: readonly string[];
}

// Makes undo instant for a history that was played here. One that was cloned or loaded replays instead.
const earlierGames: WeakMap<AnyGame, AnyGame> = new WeakMap();

/** Starts a history from a fresh game or a setup, and plays `moves` on it. */
export function createHistory<G extends AnyGame>(
  engine: Engine<G>,
  from: object,
  moves: readonly string[],
): History<G> {
  const game = engine.replay(setupOf(from), moves);
  return { game, moves: moves.map(engine.spell), undone: [] };
}

/** Plays a move, and forgets what could be redone. */
export function pushMove<G extends AnyGame>(
  engine: Engine<G>,
  history: History<G>,
  move: string,
): History<G> {
  checkMoveCount(history.moves.length + 1);
  const game = engine.play(history.game, move);
  earlierGames.set(game, history.game);
  return { game, moves: [...history.moves, engine.spell(move)], undone: [] };
}

/** Takes the last move back, if there is one. */
export function undo<G extends AnyGame>(engine: Engine<G>, history: History<G>): History<G> {
  const last = history.moves.at(-1);
  if (last === undefined) return history;
  const moves = history.moves.slice(0, -1);
  const game = (earlierGames.get(history.game) as G | undefined) ?? engine.replay(history.game.setup, moves);
  return { game, moves, undone: [last, ...history.undone] };
}

/** Plays the last undone move again, if there is one. */
export function redo<G extends AnyGame>(engine: Engine<G>, history: History<G>): History<G> {
  const [next, ...undone] = history.undone;
  return next === undefined ? history : { ...pushMove(engine, history, next), undone };
}

function setupOf(from: object): object {
  if (!("setup" in checkObject("options", from))) return from;
  const { setup, moveCount } = from as AnyGame;
  if (moveCount === 0) return setup;
  throw new PuzzleError(
    "game-under-way",
    { moveCount },
    "a game does not hold its earlier moves: start the history from its setup and those moves",
  );
}

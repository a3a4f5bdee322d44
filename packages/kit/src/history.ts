import type { AnyGame, Engine } from "./engine.js";
import { PuzzleError } from "./errors.js";
import { checkObject } from "./fields.js";
import { checkMoveCount, checkMoves, playEach } from "./moves.js";

/** A game with the moves that led to it: a read-only, JSON-safe value. */
export interface History<G> {
  /** The current position. */
  readonly game: G;
  /** The moves played, oldest first. */
  readonly moves: readonly string[];
  /** The moves that `redo` can bring back, next first. */
  readonly undone: readonly string[];
}

// Makes undo instant. Where a game's predecessor is not known, as in a clone, undo replays instead.
const earlierGames: WeakMap<AnyGame, AnyGame> = new WeakMap();
/** How many undos one replay pays for. */
const REMEMBERED_MOVES: number = 8;

/** Starts a history from a fresh game or a setup, and plays `moves` on it. */
export function createHistory<G extends AnyGame>(
  engine: Engine<G>,
  from: object,
  moves: readonly string[],
): History<G> {
  const game = replayRemembering(engine, setupOf(from), checkMoves("moves", moves));
  return { game, moves: moves.map(engine.spell), undone: [] };
}

/** Plays a move, and forgets what could be redone. */
export function pushMove<G extends AnyGame>(
  engine: Engine<G>,
  history: History<G>,
  move: string,
): History<G> {
  checkMoveCount(history.moves.length + 1);
  const game = playRemembering(engine, history.game, move);
  return { game, moves: [...history.moves, engine.spell(move)], undone: [] };
}

/** Takes the last move back, if there is one. */
export function undo<G extends AnyGame>(engine: Engine<G>, history: History<G>): History<G> {
  const last = history.moves.at(-1);
  if (last === undefined) return history;
  const moves = history.moves.slice(0, -1);
  const game =
    (earlierGames.get(history.game) as G | undefined) ?? replayRemembering(engine, history.game.setup, moves);
  return { game, moves, undone: [last, ...history.undone] };
}

/** Plays the last undone move again, if there is one. */
export function redo<G extends AnyGame>(engine: Engine<G>, history: History<G>): History<G> {
  const [next, ...undone] = history.undone;
  return next === undefined ? history : { ...pushMove(engine, history, next), undone };
}

function playRemembering<G extends AnyGame>(engine: Engine<G>, before: G, move: string): G {
  const after = engine.play(before, move);
  earlierGames.set(after, before);
  return after;
}

function replayRemembering<G extends AnyGame>(engine: Engine<G>, setup: object, moves: readonly string[]): G {
  let game = engine.replay(setup, moves.slice(0, -REMEMBERED_MOVES));
  playEach(moves, (move: string, index: number): void => {
    if (index >= game.moveCount) game = playRemembering(engine, game, move);
  });
  return game;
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

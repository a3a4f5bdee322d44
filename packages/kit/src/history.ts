import type { AnyGame, Engine } from "./engine.js";
import { PuzzleError } from "./errors.js";
import { checkObject } from "./fields.js";
import { checkMoveCount, checkMoves } from "./moves.js";

/** A game with the moves that led to it: a read-only, JSON-safe value. */
export interface History<G> {
  /** The current position. */
  readonly game: G;
  /** The moves played, oldest first. */
  readonly moves: readonly string[];
  /** The moves that `redo` can bring back, next first. */
  readonly undone: readonly string[];
}

/** A position, and how many of the history's moves lead to it. */
type Checkpoint<G> = readonly [count: number, game: G];

// Keeps undo quick. The key is a history's `moves`, which no checkpoint refers to, so old lists are freed.
const checkpointsOf: WeakMap<readonly string[], readonly Checkpoint<AnyGame>[]> = new WeakMap();
/** The last 16 positions are kept, then every second one as far back as 32, every fourth to 64, and so on. */
const DENSITY: number = 16;

/** Starts a history from a fresh game or a setup, and plays `moves` on it. */
export function createHistory<G extends AnyGame>(
  engine: Engine<G>,
  from: object,
  moves: readonly string[],
): History<G> {
  const game = engine.replay(setupOf(from), []);
  checkMoves("moves", moves);
  try {
    return reach(
      engine,
      { game, moves: [], undone: [] },
      Array.from(moves, (move: string) => engine.spell(move)),
      [],
    );
  } catch (error) {
    // Only a replay in one go tells which move was at fault.
    engine.replay(game.setup, moves);
    throw error;
  }
}

/** Plays a move, and forgets what could be redone. */
export function pushMove<G extends AnyGame>(
  engine: Engine<G>,
  history: History<G>,
  move: string,
): History<G> {
  checkMoveCount(history.moves.length + 1);
  return reach(engine, history, [...history.moves, engine.spell(move)], []);
}

/** Takes the last move back, if there is one. */
export function undo<G extends AnyGame>(engine: Engine<G>, history: History<G>): History<G> {
  return history.moves.length === 0 ? history : rewind(engine, history, history.moves.length - 1);
}

/** Plays the last undone move again, if there is one. */
export function redo<G extends AnyGame>(engine: Engine<G>, history: History<G>): History<G> {
  const [next, ...undone] = history.undone;
  return next === undefined ? history : { ...pushMove(engine, history, next), undone };
}

/** Takes back all but the first `count` moves. */
export function rewind<G extends AnyGame>(engine: Engine<G>, history: History<G>, count: number): History<G> {
  const { moves, undone } = history;
  return reach(engine, history, moves.slice(0, count), [...moves.slice(count), ...undone]);
}

/** The history of `moves`, which go further than those of `from`, or less far. */
function reach<G extends AnyGame>(
  engine: Engine<G>,
  from: History<G>,
  moves: readonly string[],
  undone: readonly string[],
): History<G> {
  const isKept = (count: number): boolean => moves.length - count <= DENSITY * (count & -count);
  const checkpoints = knownCheckpoints(from).filter(([count]: Checkpoint<G>) => count <= moves.length);
  let [done, game] = checkpoints.at(-1) ?? [0, engine.replay(from.game.setup, [])];
  for (let count = done + 1; count <= moves.length; count++) {
    if (!isKept(count)) continue;
    game = playAll(engine, game, moves.slice(done, count));
    done = count;
    checkpoints.push([count, game]);
  }
  checkpointsOf.set(
    moves,
    checkpoints.filter(([count]: Checkpoint<G>) => count === 0 || isKept(count)),
  );
  return { game, moves, undone };
}

/** A history that was cloned, or given another setup, has only its own position. */
function knownCheckpoints<G extends AnyGame>({ game, moves }: History<G>): readonly Checkpoint<G>[] {
  const known = checkpointsOf.get(moves) as readonly Checkpoint<G>[] | undefined;
  return known?.at(-1)?.[1] === game ? known : [[moves.length, game]];
}

function playAll<G extends AnyGame>(engine: Engine<G>, game: G, moves: readonly string[]): G {
  if (engine.playAll && moves.length > 1) return engine.playAll(game, moves);
  return moves.reduce((before: G, move: string): G => engine.play(before, move), game);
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

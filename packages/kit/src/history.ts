import { PuzzleError } from "./errors.js";
import { checkMoveCount, checkMoves } from "./moves.js";
import { quote } from "./quote.js";
import { type AnyGame, checkOwnGame, normalizeMove, playAll, type Rules } from "./rules.js";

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

/** The history of `moves`, played from a game's first position. */
export function historyOf<G extends AnyGame>(
  rules: Rules<G>,
  first: G,
  moves: readonly string[],
): History<G> {
  checkMoves("moves", moves);
  try {
    const played = Array.from(moves, (move: string): string => normalizeMove(rules, move));
    return moveTo(rules, { game: first, moves: [], undone: [] }, played, []);
  } catch (error) {
    // Only a replay in one go tells which move was at fault.
    playAll(rules, first, moves);
    throw error;
  }
}

/** Plays a move, and forgets what could be redone. */
export function pushMove<G extends AnyGame>(rules: Rules<G>, history: History<G>, move: string): History<G> {
  checkMoveCount(history.moves.length + 1);
  return moveTo(rules, history, [...history.moves, normalizeMove(rules, move)], []);
}

/** Takes the last move back, if there is one. */
export function undo<G extends AnyGame>(rules: Rules<G>, history: History<G>): History<G> {
  return history.moves.length === 0 ? history : rewind(rules, history, history.moves.length - 1);
}

/** Plays the last undone move again, if there is one. */
export function redo<G extends AnyGame>(rules: Rules<G>, history: History<G>): History<G> {
  const [next, ...undone] = history.undone;
  return next === undefined ? history : { ...pushMove(rules, history, next), undone };
}

/** Takes back all but the first `count` moves. */
export function rewind<G extends AnyGame>(rules: Rules<G>, history: History<G>, count: number): History<G> {
  const { moves, undone } = history;
  return moveTo(rules, history, moves.slice(0, count), [...moves.slice(count), ...undone]);
}

/** The history of `moves`, which go further than those of `from`, or less far. */
function moveTo<G extends AnyGame>(
  rules: Rules<G>,
  from: History<G>,
  moves: readonly string[],
  undone: readonly string[],
): History<G> {
  const isKept = (count: number): boolean => moves.length - count <= DENSITY * (count & -count);
  const checkpoints = knownCheckpoints(from).filter(([count]: Checkpoint<G>) => count <= moves.length);
  let [done, game] = checkpoints.at(-1) ?? [0, rules.start({ ...from.game.setup })];
  for (let count = done + 1; count <= moves.length; count++) {
    if (!isKept(count)) continue;
    game =
      count === done + 1 ? rules.play(game, moves[done]!) : playAll(rules, game, moves.slice(done, count));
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

/** Throws `invalid-history` unless a value is this puzzle's history, with as many moves as its game has had. */
export function checkHistory<G extends AnyGame>(rules: Rules<G>, history: History<G>): History<G> {
  const hasLists = Array.isArray(history?.moves) && Array.isArray(history.undone);
  if (!hasLists || checkOwnGame(rules, history.game).moveCount !== history.moves.length) {
    const value = quote(history);
    const message = `${value} is not a history: pass what createHistory gives, or the history of what fromSave gives`;
    throw new PuzzleError("invalid-history", { value }, message);
  }
  return history;
}

import { PuzzleError } from "./errors.js";
import { checkObject, type Options, omit } from "./fields.js";
import { checkHistory, type History, historyOf, pushMove, redo, undo } from "./history.js";
import { checkMoves } from "./moves.js";
import { type AnyGame, checkOwnGame, playAll, type Rules } from "./rules.js";
import { type Loaded, readSave, type Save, toSave } from "./save.js";
import type { SaveExtras } from "./save-extras.js";
import { checkStart, hasPosition, limitRequestOf, needsDeal, setupOfSave } from "./setup.js";

/** A puzzle's functions that need no solver. `From` is the type of the options that start a game. */
export interface Engine<G extends AnyGame, From = object> {
  /**
   * Starts a game: a dealt one, or the one that a setup describes.
   * @throws PuzzleError for a bad or unknown option, and for one that only `deal` can meet.
   */
  createGame(options?: From | G): G;
  /** The moves that `play` accepts now. There are none once the game is over. */
  legalMoves(game: G): string[];
  /**
   * Returns the game after a move. The game that was passed does not change.
   * @throws PuzzleError if the game is over, or the move is not legal.
   */
  play(game: G, move: string): G;
  /**
   * Returns the game after all the moves, in time linear in their number. A server can check a score with it.
   * Pass the game's `setup`, or dealing options that have a `seed`.
   * @throws PuzzleError whose `params.index` is the first bad move, counted from 0.
   */
  replay(setup: From | G, moves: readonly string[]): G;
  /** Starts a history from a setup, or from a game with no moves yet, and plays `moves` on it. */
  createHistory(from: From | G, moves?: readonly string[]): History<G>;
  /**
   * Plays a move and records it. What was undone can no longer be redone.
   * @throws PuzzleError as `play` does.
   */
  pushMove(history: History<G>, move: string): History<G>;
  /** Takes back the last move, also in a finished game. If there is none, it returns the same history. */
  undo(history: History<G>): History<G>;
  /** Plays the last undone move again. If there is none, it returns the same history. */
  redo(history: History<G>): History<G>;
  /** Makes a save, ready for `JSON.stringify`. Every later release opens it. */
  toSave(history: History<G>, extras?: SaveExtras): Save<G["setup"]>;
  /**
   * Opens a save, given as JSON text or already parsed, by checking it and replaying its moves.
   * @throws PuzzleError that names the damage.
   */
  fromSave(save: unknown): Loaded<G>;
}

/** Gives a puzzle's rules their public functions, each of which checks what it is given. */
export function createEngine<G extends AnyGame, From = object>(rules: Rules<G>): Engine<G, From> {
  return {
    createGame: (options = {} as From) => createGame(rules, options),
    legalMoves: (game) => (checkOwnGame(rules, game).status === "playing" ? rules.legalMoves(game) : []),
    play: (game, move) => rules.play(checkOwnGame(rules, game), move),
    replay: (setup, moves) => replay(rules, setup, moves),
    createHistory: (from, moves = []) => historyOf(rules, createGame(rules, from), moves),
    pushMove: (history, move) => pushMove(rules, checkHistory(rules, history), move),
    undo: (history) => undo(rules, checkHistory(rules, history)),
    redo: (history) => redo(rules, checkHistory(rules, history)),
    toSave: (history, extras = {}) => toSave(rules, checkHistory(rules, history), extras),
    fromSave: (save) => readSave(rules, save).loaded,
  };
}

function createGame<G extends AnyGame>(rules: Rules<G>, from: unknown): G {
  const options = checkStart(rules, from);
  checkLimitKnown(rules, options);
  return startWithoutSolver(rules, options);
}

function replay<G extends AnyGame>(rules: Rules<G>, from: unknown, moves: readonly string[]): G {
  const given = checkObject("options", from);
  // A save or a record holds a setup, and its own moves are what is usually replayed on it.
  const options = checkStart(
    rules,
    hasPosition(rules, given) ? omit(setupOfSave(rules, given), ["id"]) : given,
  );
  if (!hasPosition(rules, options) && options.seed == null) {
    const message = "replay needs the game's setup, or a seed: these options would deal a random board";
    throw new PuzzleError("missing-setup", {}, message);
  }
  const game = playAll(rules, startWithoutSolver(rules, options), checkMoves("moves", moves));
  // The positions do not depend on the move limit, but the outcome does.
  if (game.status !== "playing") checkLimitKnown(rules, options);
  return game;
}

function startWithoutSolver<G extends AnyGame>(rules: Rules<G>, options: Options): G {
  if (options.targetPar != null) throw needsDeal("targetPar");
  return rules.start(options);
}

function checkLimitKnown<G extends AnyGame>(rules: Rules<G>, options: Options): void {
  const request = limitRequestOf(rules, options);
  if (request) throw needsDeal(Object.keys(request)[0]!);
}

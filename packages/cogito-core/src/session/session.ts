import * as kit from "@puzzles/kit/session";
import { engine } from "../engine.js";
import { createGame, type Game, legalMoves, play } from "../game.js";
import type { Move } from "../move.js";
import type { Save } from "../save.js";
import type { DealOptions, HintOptions } from "../solver/index.js";
import type { Solver } from "../worker/index.js";

/** What a session starts from: the options of `deal`, a game with no moves yet, or a save or its text. */
export type Source = DealOptions | Game | Save | string;

/** What `createSession` takes beside the game. */
export type SessionOptions = kit.SessionOptions<Pick<Solver, "hint" | "deal">>;

/** A session at one moment. It is read-only, and the same object until something changes. */
export type Snapshot = kit.Snapshot<Game>;

/** A game of Cogito being played: its history, clock and hints. */
export type Session = kit.Session<Game, Source, Omit<HintOptions, "plan">, DealOptions>;

const policy: kit.Policy<Game, HintOptions, DealOptions> = {
  loadSolver: async () => (await import("../worker/operations.js")).operations,
  deal: (options) => ({ game: createGame(options) }),
  fit: ({ rule, board, goal }, options) => ({
    options: { ...options, rule, board, goal },
    take: ({ setup: { par } }: Game) => ({ par }),
  }),
  // Found by trying, since the opposite arrow does not undo a press under every rule.
  reverse: (after, before) =>
    legalMoves(after).find((arrow: Move): boolean => play(after, arrow).board.join() === before.board.join()),
};

/**
 * Starts a game. It is `ready` at once, since Cogito has no allowance; `fit` finds its par.
 * @throws PuzzleError for a bad setting, a damaged save, or a `targetPar`.
 */
export function createSession(from: Source = {}, options: SessionOptions = {}): Session {
  return new kit.Session(engine, policy, from, options);
}

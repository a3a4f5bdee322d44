import * as kit from "@puzzles/kit/session";
import { engine } from "../engine.js";
import { createGame, type Game } from "../game.js";
import type { Save } from "../save.js";
import type { DealOptions, HintOptions } from "../solver/index.js";
import type { Solver } from "../worker/index.js";
import { dealAtOnce, fitOf, resume } from "./allowance.js";
import { findHint, suits } from "./hints.js";

/** What a session starts from: the options of `deal`, a game with no moves yet, or a save or its text. */
export type Source = DealOptions | Game | Save | string;

/** What `createSession` takes beside the game. */
export type SessionOptions = kit.SessionOptions<Pick<Solver, "hint" | "deal">>;

/** A session at one moment. It is read-only, and the same object until something changes. */
export type Snapshot = kit.Snapshot<Game>;

const policy: kit.Policy<Game, HintOptions, DealOptions> = {
  loadSolver: async () => (await import("../worker/operations.js")).operations,
  deal: dealAtOnce,
  resume,
  fit: (setup, options) => fitOf(setup, { ...options }),
  hint: findHint,
  suits,
};

/** A game of Color Fill being played: its history, clock, hints and allowance. */
export class Session extends kit.Session<Game, Source, Omit<HintOptions, "plan">, DealOptions> {
  /**
   * Changes the allowance of the game under way, or lifts it with `null`. This never ends the game.
   * @throws PuzzleError for a bad allowance.
   */
  allow(allowance: number | null): void {
    createGame({ ...this.getSnapshot().game.setup, allowance });
    this.amend({ allowance });
  }
}

/**
 * Starts a game. Its board is there at once, and `ready` tells when its allowance is. A dealt board with no
 * `allowance` of your own can always be won: 20×10 in four colours allows 21 moves, or its par if that is
 * more, and any other is `"normal"`.
 * @throws PuzzleError for a bad setting, a damaged save, or a `targetPar`.
 */
export function createSession(from: Source = {}, options: SessionOptions = {}): Session {
  return new Session(engine, policy, from, options);
}

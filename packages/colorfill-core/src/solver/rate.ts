import {
  checkField,
  checkKnown,
  checkObject,
  checkSeed,
  createRandom,
  type Seed,
  wholeNumber,
} from "@puzzles/kit/internal";
import {
  type Abortable,
  countdown,
  type Job,
  runJob,
  runJobAsync,
  runSteps,
  type SolverLimits,
  type Steps,
} from "@puzzles/kit/solving";
import type { Reason } from "@puzzles/search";
import type { Game } from "../game.js";
import { modeOrderOf, playOut } from "./model/play-out.js";
import { casualPlayer } from "./model/players.js";
import type { ModesOption } from "./modes.js";
import { checkOptions } from "./options.js";
import { areaOf, isUnwinnable, taskOf } from "./task.js";

/** How to rate. At the time limit, the rating rests on the games played so far, and on one at least. */
export interface RateOptions extends ModesOption, Pick<SolverLimits, "timeLimitMs"> {
  /** How many games to play, up to a million. Default: 1,000, falling to 100 on the largest boards. */
  readonly games?: number | undefined;
  /** Fixes the player's choices. Default: `0`. */
  readonly seed?: Seed | undefined;
}

/** How a simulated casual player fares. It is a model, and no measure of people. */
export interface Rating {
  /** The share of its games that it won within the allowance, from 0 to 1. */
  readonly winRate: number;
  /** How many games it played. */
  readonly games: number;
  /** The moves from here that were enough for half of its games, allowance aside; `null` if none were. */
  readonly medianMoves: number | null;
  /** Why it played fewer games than were asked for. */
  readonly reason?: Reason;
}

/** The moves that each game took, in rising order: `Infinity` for one that was never won. */
interface Trials {
  readonly lengths: readonly number[];
  readonly reason: Reason | undefined;
}

/**
 * Plays this position many times with a seeded, simulated casual player, and says how often it wins.
 * @throws PuzzleError for a bad option.
 * @example
 * ```ts
 * import { createGame } from "@puzzles/colorfill-core";
 * import { rate } from "@puzzles/colorfill-core/solver";
 *
 * const { winRate, medianMoves } = rate(createGame({ seed: 1, allowance: 21 }));
 * console.log(winRate, medianMoves); // => 0.76 21
 * ```
 */
export function rate(game: Game, options: RateOptions = {}): Rating {
  return runJob(rateJob(game, options));
}

/** As {@link rate}, but in slices that leave the event loop free. */
export function rateAsync(game: Game, options: RateOptions & Abortable = {}): Promise<Rating> {
  return runJobAsync(rateJob(game, options), options);
}

function* rateJob(game: Game, options: RateOptions): Job<Rating> {
  checkKnown(checkObject("options", options), ["games", "seed", "modes", "timeLimitMs", "signal"]);
  const { lengths, reason } = yield* playCasually(game, options);
  const movesLeft = (game.setup.allowance ?? Number.MAX_VALUE) - game.moveCount;
  const median = movesToWin(lengths, 0.5);
  return {
    winRate: lengths.filter((length: number): boolean => length <= movesLeft).length / lengths.length,
    games: lengths.length,
    medianMoves: median < Infinity ? median : null,
    ...(reason && { reason }),
  };
}

/** The fewest moves within which this share of the games was won. */
export function movesToWin(lengths: Trials["lengths"], share: number): number {
  return share === 0
    ? 0
    : lengths.find((_: number, index: number): boolean => (index + 1) / lengths.length >= share)!;
}

export function* playCasually(game: Game, options: RateOptions): Job<Trials> {
  const settings = checkOptions(game, { modes: options.modes, timeLimitMs: options.timeLimitMs }, "quick");
  const timeLeft = countdown(settings.timeLimitMs);
  const task = taskOf(game, settings);
  const usual = Math.min(Math.max(Math.round(1e6 / areaOf(task)), 100), 1000);
  const games = checkField(
    "games",
    options.games ?? usual,
    wholeNumber(1, 1e6),
    "a whole number from 1 to 1,000,000",
  );
  const random = createRandom(checkSeed(options.seed ?? 0));
  if (isUnwinnable(task)) return { lengths: new Array<number>(games).fill(Infinity), reason: undefined };
  const modeOrder = modeOrderOf(task);
  const lengths: number[] = [];
  function* playAll(): Steps {
    while (
      lengths.push(playOut(task, modeOrder, casualPlayer(task.grid, random))?.length ?? Infinity) < games
    )
      yield;
  }
  const reason = yield* runSteps(playAll(), timeLeft());
  return { lengths: Array.from(Float64Array.from(lengths).sort()), reason };
}

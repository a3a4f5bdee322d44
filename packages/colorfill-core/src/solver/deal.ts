import { type Options, PuzzleError } from "@puzzles/kit/internal";
import { checkDealOptions } from "@puzzles/kit/session";
import {
  type Abortable,
  countdown,
  dealToPar,
  type Effort,
  type Job,
  runJob,
  runJobAsync,
  type SolverLimits,
  type TargetParOption,
  type Trial,
  type TrialResult,
  unsolvedError,
} from "@puzzles/kit/solving";
import { type Game, type GameOptions, rules } from "../game.js";
import { type Difficulty, solverSettings } from "../settings.js";
import { checkAutoOptions, type Settings } from "./options.js";
import { movesToWin, playCasually } from "./rate.js";
import { findMoves, type Outcome } from "./solve.js";

/** Any options of `createGame`, and how to find the par and the allowance. */
export type DealOptions = GameOptions &
  SolverLimits &
  TargetParOption & {
    /**
     * Sets the move limit. Default: `"normal"`. In its place you can give an `allowance`, which is raised to par if it
     * is lower.
     */
    readonly difficulty?: Difficulty | undefined;
    /**
     * In place of a `difficulty`: the allowance is the least, not under par, at which `rate` gives this share of
     * wins, from 0 to 1. Default: none.
     */
    readonly winRate?: number | undefined;
    /** How hard to look for par. A `targetPar` is proved whatever this is. Default: `"thorough"`. */
    readonly effort?: Effort | undefined;
  };

const SPARE_MOVES: Readonly<Record<Difficulty, (par: number) => number>> = {
  easy: (par: number): number => Math.max(Math.ceil(par / 2), 2),
  normal: (par: number): number => Math.ceil(par / 4),
  perfect: (): number => 0,
};

/**
 * Deals a game that can be won, with the length of its shortest known solution as `setup.par`. It allows only
 * side moves, unless you name its `allowedModes`. Without a `targetPar`, the board is the one that `createGame` gives.
 * @throws PuzzleError for a bad option, a given board that cannot be won, or a target that is missed.
 * @example
 * ```ts
 * import { deal } from "@puzzles/colorfill-core/solver";
 *
 * const { setup } = deal({ size: [8, 8], colors: 5, difficulty: "perfect", seed: 1 });
 * console.log(setup.par, setup.allowance); // => 10 10
 * ```
 */
export function deal(options: DealOptions = {}): Game {
  return runJob(dealJob(options));
}

/** As {@link deal}, but in slices that leave the event loop free. */
export function dealAsync(options: DealOptions & Abortable = {}): Promise<Game> {
  return runJobAsync(dealJob(options), options);
}

function* dealJob(given: DealOptions): Job<Game> {
  const checked: Options = checkDealOptions({ ...rules, solverSettings }, given);
  // Leaps would beat a par that counts side moves.
  const options = { ...checked, allowedModes: checked.allowedModes ?? "orthogonal" } as DealOptions;
  const timeLeft = countdown(options.timeLimitMs);
  const game = yield* options.targetPar == null
    ? dealAnyPar(options, timeLeft)
    : dealToPar(options, (trial: Trial): Job<TrialResult<Game>> => tryBoard(options, trial));
  const wanted = yield* allowanceOf(game, options, timeLeft());
  const allowance = wanted === null ? null : Math.max(wanted, game.setup.par!, 1);
  return { ...game, setup: { ...game.setup, allowance } };
}

function* dealAnyPar(options: DealOptions, timeLeft: () => number): Job<Game> {
  const game = rules.start({ ...options });
  const settings = checkAutoOptions(game, options);
  // The simulated player needs time too.
  const timeLimitMs = options.winRate == null ? timeLeft() : timeLeft() / 2;
  const outcome = yield* findMoves(game, { ...settings, timeLimitMs, isForPar: true });
  if (outcome.status === "solved") return withPar(game, outcome.cost);
  throw unsolvedError(outcome);
}

/** A hint's budget proves most pars, or rules the target out. Only where it does neither does a proof go on. */
function* tryBoard(options: DealOptions, { seed, targetPar, limits }: Trial): Job<TrialResult<Game>> {
  const timeLeft = countdown(limits.timeLimitMs);
  const game = rules.start({ ...options, seed });
  const settings: Settings = { ...checkAutoOptions(game, options), ...limits, effort: "hint" };
  let result: Outcome = yield* findMoves(game, settings);
  if (
    result.status === "solved" &&
    result.reason?.code === "effort-limit" &&
    result.lowerBound <= targetPar &&
    targetPar <= result.cost
  ) {
    const { expanded } = result.stats;
    const maxExpanded = Math.max((limits.maxExpanded ?? Infinity) - expanded, 0);
    result = yield* findMoves(
      game,
      { ...settings, effort: "optimal", timeLimitMs: timeLeft(), maxExpanded },
      result.moves,
    );
    result = { ...result, stats: { ...result.stats, expanded: expanded + result.stats.expanded } };
  }
  return { game: withPar(game, targetPar), result };
}

function* allowanceOf(game: Game, options: DealOptions, timeLimitMs: number): Job<number | null> {
  const { difficulty, winRate } = options;
  const par = game.setup.par!;
  if (winRate == null) {
    const keepsAllowance = difficulty == null && options.allowance !== undefined;
    return keepsAllowance ? game.setup.allowance : par + SPARE_MOVES[difficulty ?? "normal"](par);
  }
  const { lengths } = yield* playCasually(game, { timeLimitMs });
  const moves = movesToWin(lengths, winRate);
  if (moves < Infinity) return moves;
  const most = lengths.filter(Number.isFinite).length / lengths.length;
  const message = `no allowance gives a win rate of ${winRate}: the simulated player wins at most ${most} of its games here`;
  throw new PuzzleError("win-rate-missed", { winRate, most }, message);
}

function withPar(game: Game, par: number): Game {
  return { ...game, setup: { ...game.setup, par } };
}

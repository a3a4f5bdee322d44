import { type Options, PuzzleError, pick } from "@puzzles/kit/internal";
import { checkDealOptions } from "@puzzles/kit/session";
import {
  type Abortable,
  countdown,
  dealToPar,
  type Effort,
  inSlices,
  type Job,
  LIMIT_NAMES,
  runJob,
  runJobAsync,
  type SolverLimits,
  type TargetParOption,
} from "@puzzles/kit/solving";
import { movesOf, shuffle } from "../dealing.js";
import { createGame, type Game, type GameOptions, rules } from "../game.js";
import { solverSettings } from "../settings.js";
import { checkTask } from "../setup.js";
import { isLevelSize, sizeOf } from "../size.js";
import { checkOptions, type Settings } from "./options.js";
import { comparePar, findMoves } from "./solve.js";
import { takeBack } from "./take-back.js";

/** The game to start, as for `createGame`, and how hard to look for its par. */
export type DealOptions = GameOptions &
  SolverLimits &
  TargetParOption & {
    /** Default: `"thorough"`. */
    readonly effort?: Effort | undefined;
  };

/** Far more than any par that can be proved, and quick to deal a thousand times. */
const MOST_SHUFFLES: number = 2000;

/**
 * Starts a game as `createGame` does, with the length of a solution as its `setup.par`. Where the solver finds
 * none, the par is that of the shuffle taken back. A level that a limit cuts short, and any other 9×9 board that
 * stays unsolved, comes without a par.
 * @throws PuzzleError for a bad option, a `targetPar` that no board has, or an unsolved board of another size.
 * @example
 * ```ts
 * import { deal } from "@puzzles/cogito-core/solver";
 *
 * const lock = deal({ size: [4, 4], targetPar: 4, seed: 1 });
 * console.log(lock.setup.par); // => 4
 * ```
 */
export function deal(options: DealOptions = {}): Game {
  return runJob(dealJob(options));
}

/** As {@link deal}, in slices that leave the thread free. */
export async function dealAsync(options: DealOptions & Abortable = {}): Promise<Game> {
  return runJobAsync(dealJob(options), options);
}

function* dealJob(given: DealOptions): Job<Game> {
  const options = checkDealOptions({ ...rules, solverSettings }, given);
  const settings = checkOptions(pick(options, [...LIMIT_NAMES, "effort"]));
  if (options.targetPar != null) return yield* dealAtPar(options, settings);
  const timeLeft = countdown(settings.timeLimitMs);
  const shuffled = options.board === undefined ? yield* inSlices(shuffle(options)) : undefined;
  const game = rules.start({ ...(shuffled?.setup ?? options) });
  const result = yield* findMoves(game, { ...settings, timeLimitMs: settings.timeLimitMs && timeLeft() });
  const withPar = (par: number): Game => createGame({ ...game.setup, par });
  if (result.status === "solved") return withPar(result.cost);
  const mayLackPar = isLevelSize(sizeOf(game.board));
  // A level's shuffle can be far longer than a game may be, and makes no par worth having.
  if (mayLackPar && game.setup.level !== undefined) return game;
  const moves = shuffled && takeBack(game, movesOf(shuffled));
  if (moves) return withPar(moves.length);
  if (mayLackPar) return game;
  const { code, message } = result.reason;
  throw new PuzzleError(
    "unsolved-board",
    { reason: code },
    `the board was not solved, so it has no par. ${message}`,
  );
}

/** Unless the caller fixed the shuffle, it starts as long as the target and follows the pars that come out. */
function* dealAtPar(options: Options, settings: Settings): Job<Game> {
  const { level, ...task } = checkTask(options);
  let extra = 0;
  return yield* dealToPar(options, function* ({ seed, targetPar, limits }) {
    const shuffles = options.shuffles ?? Math.min(targetPar + extra, MOST_SHUFFLES);
    const shuffled = yield* inSlices(shuffle({ ...task, shuffles, seed }));
    const game = createGame({ ...shuffled.setup, level, par: targetPar });
    const known = takeBack(game, movesOf(shuffled));
    const result = yield* comparePar(game, targetPar, { ...settings, ...limits }, known);
    // No board is passed over undecided, so this is a fact about the board, whatever the solver's bounds are.
    const isTooHard = result.status !== "unsolvable" && result.lowerBound > targetPar;
    extra = isTooHard ? Math.max(0, extra - 1) : extra + 1 + (extra >> 2);
    if (extra > 10 * targetPar) extra = 0;
    return { game, result };
  });
}

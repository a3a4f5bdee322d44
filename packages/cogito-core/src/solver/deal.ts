import { PuzzleError } from "@puzzles/kit";
import {
  type Abortable,
  countdown,
  dealToPar,
  drive,
  type Effort,
  inSlices,
  type Job,
  runJob,
  runJobAsync,
  type SolverLimits,
  type TargetParOption,
} from "@puzzles/kit/solving";
import { movesOf, type Shuffled, shuffle } from "../dealing.js";
import { createGame, follow, type Game, type GameOptions } from "../game.js";
import { limits } from "../limits.js";
import type { Move } from "../move.js";
import { checkTask } from "../setup.js";
import { isLevelSize, sizeOf } from "../size.js";
import { ParSearch } from "./exact/par-search.js";
import { taskOf } from "./model/task.js";
import { joinWords } from "./model/words.js";
import { checkOptions, type Settings } from "./options.js";
import { mechanismFor } from "./problem.js";
import { autoSettingsOf, findMoves } from "./solve.js";

/** The game to start, as for `createGame`, and how hard to look for its par. */
export type DealOptions = GameOptions &
  SolverLimits &
  TargetParOption & {
    /** Default: `"thorough"`. */
    readonly effort?: Effort | undefined;
  };

type Fields = Readonly<Record<string, unknown>>;

/** Far more than any par that can be proved, and quick to deal a thousand times. */
const MOST_SHUFFLES: number = 2000;

/**
 * Starts a game as `createGame` does, with the length of a solution as its `setup.par`. Where the solver finds
 * none, the par is that of the shuffle taken back. A level that a limit cuts short, and any other 9×9 board that
 * stays unsolved, comes without a par.
 * @throws PuzzleError for a bad option, a `targetPar` that no board has, or an unsolved board of another size.
 */
export function deal(options: DealOptions = {}): Game {
  return runJob(dealJob(options));
}

/** As {@link deal}, in slices that leave the thread free. */
export async function dealAsync(options: DealOptions & Abortable = {}): Promise<Game> {
  return runJobAsync(dealJob(options), options);
}

function* dealJob(options: DealOptions): Job<Game> {
  const settings = checkOptions(options);
  const fields: Fields = { ...options };
  if (options.targetPar != null) return yield* dealAtPar(fields, settings);
  const timeLeft = countdown(settings.timeLimitMs);
  const shuffled = fields.board === undefined ? yield* inSlices(shuffle(fields)) : undefined;
  const game = createGame(shuffled?.setup ?? options);
  const result = yield* findMoves(game, { ...settings, timeLimitMs: settings.timeLimitMs && timeLeft() });
  const withPar = (par: number): Game => createGame({ ...game.setup, par });
  if (result.status === "solved") return withPar(result.cost);
  const mayLackPar = isLevelSize(sizeOf(game.board));
  // A level's shuffle can be far longer than a game may be, and makes no par worth having.
  if (mayLackPar && game.setup.level !== undefined) return game;
  const moves = shuffled && takeBack(game, shuffled);
  if (moves) return withPar(moves.length);
  if (mayLackPar) return game;
  const { code, message } = result.reason;
  throw new PuzzleError(
    "unsolved-board",
    { reason: code },
    `the board was not solved, so it has no par. ${message}`,
  );
}

/** The presses that win by undoing the shuffle, if a game can hold that many. */
function takeBack(game: Game, shuffled: Shuffled): Move[] | undefined {
  const mechanism = mechanismFor(game);
  const { presses, pressOf } = mechanism;
  const shuffle = movesOf(shuffled).flatMap((arrow) => pressOf.get(arrow) ?? []);
  const undos = shuffle.reverse().map((press) => presses[press]!.undo ?? []);
  if (undos.reduce((sum, { length }) => sum + length, 0) > limits.moves) return undefined;
  const moves = joinWords(mechanism, undos.flat()).map((press) => presses[press]!.arrow);
  const end = follow(game, moves);
  return end.status === "won" ? moves.slice(0, end.moveCount) : undefined;
}

/** Unless the caller fixed the shuffle, it starts as long as the target and follows the pars that come out. */
function* dealAtPar(options: Fields, settings: Settings): Job<Game> {
  const { level, ...task } = checkTask(options);
  let extra = 0;
  return yield* dealToPar(options, function* ({ seed, targetPar, limits }) {
    const shuffles = options.shuffles ?? Math.min(targetPar + extra, MOST_SHUFFLES);
    const shuffled = yield* inSlices(shuffle({ ...task, shuffles, seed }));
    const game = createGame({ ...shuffled.setup, level, par: targetPar });
    const search = new ParSearch(
      taskOf(game),
      targetPar,
      autoSettingsOf(game, settings, takeBack(game, shuffled)),
    );
    const result = yield* drive(search, { ...settings, ...limits, maxStored: Infinity });
    extra = search.lowerBound > targetPar ? Math.max(0, extra - 1) : extra + 1 + (extra >> 2);
    if (extra > 10 * targetPar) extra = 0;
    return { game, result };
  });
}

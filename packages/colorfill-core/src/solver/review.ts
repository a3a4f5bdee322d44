import { checkKnown, checkObject, checkPlaying, playEach, readMoves } from "@puzzles/kit/internal";
import {
  type Abortable,
  countdown,
  type Effort,
  type Job,
  LIMIT_NAMES,
  runJob,
  runJobAsync,
  runSteps,
  type SolverLimits,
} from "@puzzles/kit/solving";
import { engine, type Game, Playthrough } from "../game.js";
import { formatMove, type Modes, type Move, type MoveParts, parseMove } from "../move.js";
import { type BoardOptions, checkMove } from "../setup.js";
import { defaultWorkOf } from "./auto/budgets.js";
import { playOn, withoutAllowance } from "./model/follow.js";
import { checkAutoOptions, type Settings } from "./options.js";
import { findMoves } from "./solve.js";

/** How to review. `timeLimitMs` bounds the whole review, and the other limits each position. */
export interface ReviewOptions extends SolverLimits {
  /**
   * For each position. Default: `"thorough"`, but if no time or node limit is given, the whole review also stops
   * after a fixed budget of work, some ten to twenty seconds.
   */
  readonly effort?: Effort | undefined;
}

/** The verdict on one move. */
export interface ReviewedMove {
  readonly move: Move;
  /** How much longer the best game got by this move; `null` if it made a game that could be won impossible. */
  readonly lost: number | null;
  /** If not, `lost` compares the best solutions that were found, and is 0 where there were none. */
  readonly proved: boolean;
}

/** A played game, measured against the best. */
export interface Review {
  /** The setup's `allowedModes`, or else the modes that were played. Every figure is for these. */
  readonly modes: Modes;
  /** The fewest moves that were found to win from the start, or `null` if none were. */
  readonly best: number | null;
  /** Whether it is proved that no game is shorter than `best`. */
  readonly optimal: boolean;
  readonly moves: readonly ReviewedMove[];
}

/** The work for each cell that a replayed move floods. */
const WORK_TO_FLOOD: number = 30;
/** A search may take one such part of the work that is left. */
const SEARCHES_AHEAD: number = 16;

/** What is known of the moves that a position needs. Both are `Infinity` if it cannot be won. */
interface MoveBounds {
  least: number;
  most: number;
}

/**
 * Says how many moves each move of a game lost. The game need not be finished, and its allowance is ignored.
 * @throws PuzzleError for a bad setup, move or option.
 * @example
 * ```ts
 * import { review } from "@puzzles/colorfill-core/solver";
 *
 * const { best, moves } = review({ board: ["RGBB"] }, ["B", "G", "B"]);
 * console.log(best); // => 2
 * console.log(moves.map(({ move, lost }) => `${move} lost ${lost}`).join(", ")); // => B lost 1, G lost 0, B lost 0
 * ```
 */
export function review(setup: BoardOptions, moves: readonly Move[], options: ReviewOptions = {}): Review {
  return runJob(reviewJob(setup, moves, options));
}

/** As {@link review}, but in slices that leave the event loop free. */
export function reviewAsync(
  setup: BoardOptions,
  moves: readonly Move[],
  options: ReviewOptions & Abortable = {},
): Promise<Review> {
  return runJobAsync(reviewJob(setup, moves, options), options);
}

function* reviewJob(setup: BoardOptions, moves: readonly Move[], options: ReviewOptions): Job<Review> {
  checkKnown(checkObject("options", options), [...LIMIT_NAMES, "effort"]);
  const timeLeft = countdown(Number(options.timeLimitMs ?? Infinity));
  const parts = readMoves("moves", moves, parseMove);
  const played = parts.map(formatMove);
  const first = withoutAllowance(engine.replay(setup, []));
  const { allowedModes = "any" } = first.setup;
  const modes = allowedModes === "any" ? modesOf(parts) : allowedModes;
  const settings = checkAutoOptions(first, options, modes);
  const maxWork = defaultWorkOf(options);
  const last = new Playthrough(first);
  yield* runSteps(playOn(last, played, maxWork / 2 / WORK_TO_FLOOD), timeLeft() / 2);
  checkPlayed(first, played, last);

  const bounds = yield* measure(first, played, last.status === "won", { ...settings, maxWork }, timeLeft);
  for (let index = played.length - 1; index >= 0; index--) {
    bounds[index]!.most = Math.min(bounds[index]!.most, bounds[index + 1]!.most + 1);
  }
  const { least, most } = bounds[0]!;
  return {
    modes,
    best: most < Infinity ? most : null,
    optimal: most < Infinity && least === most,
    moves: played.map(
      (move: Move, index: number): ReviewedMove => reviewMove(move, bounds[index]!, bounds[index + 1]!),
    ),
  };
}

/** The modes that these moves use. No moves at all count as side moves. */
function modesOf(moves: readonly MoveParts[]): Modes {
  const first = moves[0]?.mode ?? "orthogonal";
  return moves.every(({ mode }: MoveParts): boolean => mode === first) ? first : "both";
}

/** Throws for the first bad move. That takes no flood, so it holds also where a limit kept `last` from the end. */
function checkPlayed({ setup, board }: Game, played: readonly Move[], last: Playthrough): void {
  let own = setup.colors.indexOf(board[setup.start[0]]![setup.start[1]]!);
  playEach(played, (move: Move, index: number): void => {
    if (index === last.moveCount) checkPlaying(last.status);
    own = checkMove(setup, own, parseMove(move));
  });
}

/** Solves the position before each move and after the last, for as long as there is time and work left. */
function* measure(
  first: Game,
  played: readonly Move[],
  isWon: boolean,
  settings: Settings,
  timeLeft: () => number,
): Job<MoveBounds[]> {
  const bounds: MoveBounds[] = [];
  const playthrough = new Playthrough(first);
  // The best way known from the position in hand is the last `most` moves of `plan`.
  let plan: readonly Move[] = [];
  let most = Infinity;
  let least = 0;
  let isCut = false;
  let workLeft = settings.maxWork ?? Infinity;
  for (let index = 0; index <= played.length; index++) {
    if (isWon && played.length - index < most) [plan, most] = [played, played.length - index];
    if (least < most && index > 0 && !isCut) {
      const catchUp = playOn(playthrough, played.slice(playthrough.moveCount, index));
      isCut = timeLeft() === 0 || (yield* runSteps(catchUp, timeLeft())) !== undefined;
    }
    if (least < most && !isCut) {
      const known = most < Infinity ? plan.slice(plan.length - most) : undefined;
      // Each search leaves half of the time, and most of the work, to those after it.
      const outcome = yield* findMoves(
        playthrough.game(),
        { ...settings, timeLimitMs: timeLeft() / 2, maxWork: workLeft / SEARCHES_AHEAD },
        known,
      );
      least = outcome.status === "unsolvable" ? Infinity : Math.max(least, outcome.lowerBound);
      if (outcome.status === "solved") [plan, most] = [outcome.moves, outcome.cost];
      workLeft -= outcome.work ?? 0;
      isCut = outcome.reason?.code === "aborted" || workLeft <= 0;
    }
    bounds.push({ least, most });
    // One move gains at most one, and a plan lasts only while the player follows it.
    least = Math.max(least - 1, 0);
    most = plan[plan.length - most] === played[index] ? most - 1 : Infinity;
  }
  return bounds;
}

function reviewMove(move: Move, before: MoveBounds, after: MoveBounds): ReviewedMove {
  const proved = before.least === before.most && after.least === after.most;
  if (before.most === Infinity) return { move, lost: 0, proved };
  if (after.most === Infinity)
    return { move, lost: after.least === Infinity ? null : 0, proved: after.least === Infinity };
  return { move, lost: after.most + 1 - before.most, proved };
}

import { checkObject, readMoves } from "@puzzles/kit";
import {
  type Abortable,
  type Effort,
  type Job,
  runJob,
  runJobAsync,
  type SolverLimits,
} from "@puzzles/kit/solving";
import { createGame, type Game, play, replay } from "../game.js";
import { formatMove, type Move, parseMove } from "../move.js";
import type { BoardOptions } from "../setup.js";
import { follow, withoutAllowance } from "./model/follow.js";
import { type Modes, modesOf } from "./modes.js";
import { checkOptions, type Settings } from "./options.js";
import { findMoves } from "./solve.js";

/** How to review. `timeLimitMs` bounds the whole review, and the other limits each position. */
export interface ReviewOptions extends SolverLimits {
  /** For each position. Default: `"thorough"`. */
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
  /** The modes that were played. Every figure is for these. */
  readonly modes: Modes;
  /** The fewest moves that were found to win from the start, or `null` if none were. */
  readonly best: number | null;
  /** Whether it is proved that no game is shorter than `best`. */
  readonly optimal: boolean;
  readonly moves: readonly ReviewedMove[];
}

/** What is known of the moves that a position needs. Both are `Infinity` if it cannot be won. */
interface Needs {
  least: number;
  most: number;
}

/**
 * Says how many moves each move of a game lost. The game need not be finished, and its allowance is ignored.
 * @throws PuzzleError for a bad setup, move or option.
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
  checkObject("options", options);
  const parts = readMoves("moves", moves, parseMove);
  const played = parts.map(formatMove);
  const modes = modesOf(parts);
  const settings = checkOptions({ ...options, method: "auto", modes }, "thorough");
  const first = withoutAllowance(createGame(setup));
  const last = follow(first, played);
  // Only the engine says what is wrong with a move.
  if (last.moveCount < played.length) replay(first.setup, played);

  const needs = yield* measure(first, played, last.status === "won", settings);
  for (let index = played.length - 1; index >= 0; index--) {
    needs[index]!.most = Math.min(needs[index]!.most, needs[index + 1]!.most + 1);
  }
  const { least, most } = needs[0]!;
  return {
    modes,
    best: most < Infinity ? most : null,
    optimal: most < Infinity && least === most,
    moves: played.map(
      (move: Move, index: number): ReviewedMove => judge(move, needs[index]!, needs[index + 1]!),
    ),
  };
}

/** Solves the position before each move and after the last, for as long as there is time. */
function* measure(first: Game, played: readonly Move[], isWon: boolean, settings: Settings): Job<Needs[]> {
  let deadline = Date.now() + (settings.timeLimitMs ?? Infinity);
  const needs: Needs[] = [];
  let game = first;
  let plan: readonly Move[] | undefined;
  let least = 0;
  for (let index = 0; index <= played.length; index++) {
    const playerNeeded = isWon ? played.length - index : Infinity;
    // Each search leaves half of the time to those after it.
    const timeLimitMs = Math.max(deadline - Date.now(), 0) / 2;
    if (index === 0 || timeLimitMs > 0) {
      if (index > 0) game = play(game, played[index - 1]!);
      if (playerNeeded < (plan?.length ?? Infinity)) plan = played.slice(index);
      if (least < (plan?.length ?? Infinity)) {
        const outcome = yield* findMoves(game, { ...settings, timeLimitMs }, plan);
        least = outcome.status === "unsolvable" ? Infinity : Math.max(least, outcome.lowerBound);
        if (outcome.status === "solved") plan = outcome.moves;
        if (outcome.reason?.code === "aborted") deadline = 0;
      }
    } else {
      deadline = 0;
    }
    needs.push({ least, most: Math.min(plan?.length ?? Infinity, playerNeeded) });
    // One move gains at most one, and a plan lasts only while the player follows it.
    least = Math.max(least - 1, 0);
    plan = plan?.[0] === played[index] ? plan?.slice(1) : undefined;
  }
  return needs;
}

function judge(move: Move, before: Needs, after: Needs): ReviewedMove {
  const proved = before.least === before.most && after.least === after.most;
  if (before.most === Infinity) return { move, lost: 0, proved };
  if (after.most === Infinity)
    return { move, lost: after.least === Infinity ? null : 0, proved: after.least === Infinity };
  return { move, lost: after.most + 1 - before.most, proved };
}

import { type History, rewind, undo } from "../history.js";
import type { Contract } from "../puzzle/contract.js";
import type { AnyGame } from "../rules.js";
import type { Abortable } from "../solving/job.js";
import { countdown, type SolverLimits } from "../solving/options.js";
import type { GameSlot } from "./game-slot.js";
import { bestPlan, type PlanMatch, withUndoAdvice } from "./plans.js";
import type { SessionHint, SessionSolver } from "./types.js";

/** A player who has left a plan by more moves than this has a plan of their own. */
const MAX_DETOUR: number = 8;

/** A hint for a game's position. It builds on the plans of earlier hints, and says when to undo. */
export async function findHint<G extends AnyGame>(
  contract: Contract<G>,
  solver: SessionSolver<G>,
  { history, plans, findWin }: GameSlot<G>,
  options: SolverLimits & Abortable,
): Promise<SessionHint> {
  const timeLeft = countdown(options.timeLimitMs);
  let limits = options;

  const ask = (game: G, plan: readonly string[] | undefined): Promise<SessionHint> => {
    const asked = { ...limits, plan };
    return contract.hint?.(solver, game, asked) ?? solver.hint(game, asked);
  };
  const askAgain = (game: G, plan: readonly string[] | undefined): Promise<SessionHint> => {
    if (options.timeLimitMs !== undefined) limits = { ...options, timeLimitMs: timeLeft() };
    return ask(game, plan);
  };
  const matchesAt = ({ game, moves }: History<G>): PlanMatch[] =>
    plans
      .matches(moves)
      .filter(({ rest, hint }) => contract.canReusePlan?.(game, options, rest, hint) ?? true);

  const matches = matchesAt(history);
  const isNearPlan = matches.some(({ detour }): boolean => detour > 0 && detour <= MAX_DETOUR);
  let hint = await ask(history.game, bestPlan(matches, isNearPlan ? reverseMoves(contract, history) : []));

  if (hint.move === null && hint.winnable === "unknown") {
    const plan = await findWin?.(history);
    if (plan) hint = await askAgain(history.game, plan);
  }
  if (hint.winnable === "no") {
    const count = await movesToUndo(history.moves.length, async (kept: number): Promise<boolean> => {
      const earlier = rewind(contract, history, kept);
      return (await askAgain(earlier.game, bestPlan(matchesAt(earlier), []))).winnable === "yes";
    });
    if (count !== undefined) return { ...hint, undo: count };
  }
  return withUndoAdvice(hint, matches);
}

/**
 * The fewest moves to take back from a game that cannot be won. Every position before one that can be won can be
 * won too, so a binary search finds the last of them.
 */
async function movesToUndo(
  moveCount: number,
  isWinnableAfter: (kept: number) => Promise<boolean>,
): Promise<number | undefined> {
  let winnable = -1;
  let lost = moveCount;
  while (lost - winnable > 1) {
    const middle = (winnable + lost) >> 1;
    if (await isWinnableAfter(middle)) winnable = middle;
    else lost = middle;
  }
  return winnable < 0 ? undefined : moveCount - winnable;
}

/** The moves that reverse the last few, up to the first that has no reverse. */
function reverseMoves<G extends AnyGame>(contract: Contract<G>, history: History<G>): string[] {
  const moves: string[] = [];
  for (let after = history; contract.reverse && after.moves.length > 0 && moves.length < MAX_DETOUR; ) {
    const before = undo(contract, after);
    const move = contract.reverse(after.game, before.game);
    if (move === undefined) break;
    moves.push(move);
    after = before;
  }
  return moves;
}

import { checkMoves, playEach } from "@puzzles/kit";
import { type Abortable, type Hint, type Job, runJob, runJobAsync } from "@puzzles/kit/solving";
import type { Game } from "../game.js";
import { formatMove, type Move, type MoveParts, parseMove } from "../move.js";
import { follow } from "./model/follow.js";
import type { Modes } from "./modes.js";
import { checkOptions, type SolveOptions } from "./options.js";
import { findMoves, type Outcome, winnableOf } from "./solve.js";

/** How to find a hint. By default it spends a fixed budget of work, and at most 128 MB. */
export interface HintOptions extends SolveOptions {
  /**
   * The rest of the last hint's plan. If it still wins from here in these modes, the new plan is no longer.
   * If not, it is ignored. Default: none.
   */
  readonly plan?: readonly Move[] | undefined;
}

/**
 * The next move, with the plan that it belongs to. Like `solve`, it plans past the allowance.
 * @throws PuzzleError for a bad option.
 */
export function hint(game: Game, options: HintOptions = {}): Hint {
  return runJob(hintJob(game, options));
}

/** As {@link hint}, but in slices that leave the event loop free. */
export function hintAsync(game: Game, options: HintOptions & Abortable = {}): Promise<Hint> {
  return runJobAsync(hintJob(game, options), options);
}

function* hintJob(game: Game, options: HintOptions): Job<Hint> {
  const settings = checkOptions(options, "hint");
  const known = winningPart(game, checkMoves("plan", options.plan ?? []), settings.modes);
  const outcome = noLongerThan(yield* findMoves(game, settings, known), known);
  const plan = outcome.status === "solved" ? outcome.moves : [];
  return {
    move: plan[0] ?? null,
    plan,
    remaining: outcome.status === "solved" ? plan.length : null,
    optimal: outcome.status === "solved" && outcome.optimal,
    lowerBound: outcome.status === "unsolvable" ? 0 : outcome.lowerBound,
    winnable: winnableOf(game, outcome),
    ...(outcome.reason && { reason: outcome.reason }),
  };
}

/** A plan as far as its win, if it has one in these modes. */
function winningPart(game: Game, plan: readonly Move[], modes: Modes): Move[] | undefined {
  const parts: MoveParts[] = [];
  playEach(plan, (move: Move): void => void parts.push(parseMove(move)));
  const fits = parts.every(({ mode }): boolean => modes === "both" || mode === modes);
  if (plan.length === 0 || !fits) return undefined;
  const end = follow(game, plan);
  return end.status === "won" ? parts.slice(0, end.moveCount - game.moveCount).map(formatMove) : undefined;
}

/** The textbook methods do not start from the known plan, so they may do worse. */
function noLongerThan(outcome: Outcome, known: Move[] | undefined): Outcome {
  if (!known || (outcome.status === "solved" && outcome.cost <= known.length)) return outcome;
  const lowerBound = outcome.status === "unsolvable" ? 0 : outcome.lowerBound;
  const cost = known.length;
  return {
    ...outcome,
    status: "solved",
    moves: known,
    state: undefined,
    cost,
    optimal: lowerBound >= cost,
    lowerBound,
  };
}

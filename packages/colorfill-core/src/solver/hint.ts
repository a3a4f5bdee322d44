import { checkObject, omit, readMoves } from "@puzzles/kit/internal";
import {
  type Abortable,
  countdown,
  type Hint,
  type Job,
  runJob,
  runJobAsync,
  runSteps,
  toHint,
} from "@puzzles/kit/solving";
import { type Game, Playthrough } from "../game.js";
import { formatMove, type Move, type MoveParts, parseMove } from "../move.js";
import { playOn, withoutAllowance } from "./model/follow.js";
import { checkOptions, type Settings, type SolveOptions } from "./options.js";
import { findMoves } from "./solve.js";

/** How to find a hint. By default it spends a fixed budget of work, and at most 128 MB. */
export interface HintOptions extends SolveOptions {
  /**
   * The rest of the last hint's plan. If it still wins from here in these modes, the new plan is no longer.
   * If not, or if the limits leave no time to check it, it is ignored. Default: none.
   */
  readonly plan?: readonly Move[] | undefined;
}

/**
 * The next move, with the plan that it belongs to. Like `solve`, it plans past the allowance.
 * @throws PuzzleError for a bad option.
 * @example
 * ```ts
 * import { createGame } from "@puzzles/colorfill-core";
 * import { hint } from "@puzzles/colorfill-core/solver";
 *
 * const { move, remaining } = hint(createGame({ board: ["RRB", "GRR", "BBR"] }));
 * console.log(move, remaining); // => B 2
 * ```
 */
export function hint(game: Game, options: HintOptions = {}): Hint {
  return runJob(hintJob(game, options));
}

/** As {@link hint}, but in slices that leave the event loop free. */
export function hintAsync(game: Game, options: HintOptions & Abortable = {}): Promise<Hint> {
  return runJobAsync(hintJob(game, options), options);
}

function* hintJob(game: Game, options: HintOptions): Job<Hint> {
  const settings = checkOptions(game, omit(checkObject("options", options), ["plan"]), "hint");
  const timeLeft = countdown(settings.timeLimitMs);
  const plan = readMoves("plan", options.plan ?? [], parseMove);
  const known = yield* winningPart(game, plan, settings);
  const rest = plan.length > 0 ? { ...settings, timeLimitMs: timeLeft() } : settings;
  return toHint(game, yield* findMoves(game, rest, known), known);
}

/** A plan as far as its win, if it has one in these modes. */
function* winningPart(
  game: Game,
  plan: readonly MoveParts[],
  { modes, timeLimitMs }: Settings,
): Job<Move[] | undefined> {
  const fits = plan.every(({ mode }): boolean => modes === "both" || mode === modes);
  if (plan.length === 0 || !fits) return undefined;
  const moves = plan.map(formatMove);
  const end = new Playthrough(withoutAllowance(game));
  yield* runSteps(playOn(end, moves), timeLimitMs);
  return end.status === "won" ? moves.slice(0, end.moveCount - game.moveCount) : undefined;
}

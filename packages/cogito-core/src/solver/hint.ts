import { isPuzzleError, readMoves } from "@puzzles/kit";
import {
  type Abortable,
  type Hint,
  type Job,
  orKnown,
  runJob,
  runJobAsync,
  toHint,
} from "@puzzles/kit/solving";
import { type Game, play } from "../game.js";
import { checkMove, type Move } from "../move.js";
import { checkOptions, type SolveOptions } from "./options.js";
import { findMoves } from "./solve.js";

const DEFAULT_MEMORY_MB: number = 128;

/** How to find a hint. */
export interface HintOptions extends SolveOptions {
  /** The rest of the last hint's plan. It is ignored unless it wins from here. Default: none. */
  readonly plan?: readonly Move[] | undefined;
}

/**
 * The next press of a plan that wins. Pass the rest of the plan back with the next call, and following the hints
 * takes at most as many presses as the first one promised.
 * @throws PuzzleError for a bad option.
 */
export function hint(game: Game, options: HintOptions = {}): Hint {
  return runJob(hintJob(game, options));
}

/** As {@link hint}, in slices that leave the thread free. */
export async function hintAsync(game: Game, options: HintOptions & Abortable = {}): Promise<Hint> {
  return runJobAsync(hintJob(game, options), options);
}

function* hintJob(game: Game, options: HintOptions): Job<Hint> {
  const settings = checkOptions(options, "quick", DEFAULT_MEMORY_MB);
  const known = winningPart(game, readMoves("plan", options.plan ?? [], checkMove));
  const result = yield* findMoves(game, settings, known);
  return toHint(orKnown(result, known), known ? "yes" : result.winnable);
}

/** The plan up to its win, or nothing if it does not win from here. */
function winningPart(game: Game, plan: readonly Move[]): Move[] | undefined {
  try {
    const end = plan.reduce((now, move) => (now.status === "won" ? now : play(now, move)), game);
    return end.status === "won" ? plan.slice(0, end.moveCount - game.moveCount) : undefined;
  } catch (error) {
    if (isPuzzleError(error)) return undefined;
    throw error;
  }
}

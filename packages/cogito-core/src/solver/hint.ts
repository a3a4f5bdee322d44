import { checkMoves, isPuzzleError } from "@puzzles/kit";
import { type Abortable, type Hint, type Job, runJob, runJobAsync } from "@puzzles/kit/solving";
import { type Game, play } from "../game.js";
import { checkMove, type Move } from "../move.js";
import { checkOptions, type SolveOptions } from "./options.js";
import { searching } from "./solve.js";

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
  return runJob(hinting(game, options));
}

/** As {@link hint}, in slices that leave the thread free. */
export async function hintAsync(game: Game, options: HintOptions & Abortable = {}): Promise<Hint> {
  return runJobAsync(hinting(game, options), options);
}

function* hinting(game: Game, options: HintOptions): Job<Hint> {
  const settings = checkOptions(options, "quick", DEFAULT_MEMORY_MB);
  const known = winningPart(game, checkMoves("plan", options.plan ?? []));
  const result = yield* searching(game, settings, known);
  const found = result.status === "solved" ? result.moves : undefined;
  const plan = known && (!found || known.length <= found.length) ? known : found;
  const lowerBound = result.status === "unsolvable" ? 0 : result.lowerBound;
  const optimal = plan !== undefined && plan.length <= lowerBound;
  return {
    move: plan?.[0] ?? null,
    plan: plan ?? [],
    remaining: plan?.length ?? null,
    optimal,
    lowerBound,
    winnable: plan ? "yes" : result.winnable,
    ...(!optimal && result.reason && { reason: result.reason }),
  };
}

/** The plan up to its win, or nothing if it does not win from here. */
function winningPart(game: Game, plan: readonly Move[]): Move[] | undefined {
  try {
    const end = plan.reduce((now, move) => (now.status === "won" ? now : play(now, move)), game);
    return end.status === "won" ? plan.slice(0, end.moveCount - game.moveCount).map(checkMove) : undefined;
  } catch (error) {
    if (isPuzzleError(error)) return undefined;
    throw error;
  }
}

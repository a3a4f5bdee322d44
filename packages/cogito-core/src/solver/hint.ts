import { checkGame, checkObject, omit, readMoves } from "@puzzles/kit/internal";
import { type Abortable, type Hint, type Job, runJob, runJobAsync, toHint } from "@puzzles/kit/solving";
import { follow, type Game } from "../game.js";
import { checkMove, type Move } from "../move.js";
import { tableOf } from "../rule-table.js";
import { sizeOf } from "../size.js";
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
 * @throws PuzzleError for a bad option, or what is not a game.
 * @example
 * ```ts
 * import { createGame, play } from "@puzzles/cogito-core";
 * import { hint } from "@puzzles/cogito-core/solver";
 *
 * let game = createGame({ level: 1, seed: 1 });
 * let next = hint(game);
 * while (next.move !== null) {
 *   game = play(game, next.move);
 *   next = hint(game, { plan: next.plan.slice(1) });
 * }
 * console.log(game.status); // => won
 * ```
 */
export function hint(game: Game, options: HintOptions = {}): Hint {
  return runJob(hintJob(game, options));
}

/** As {@link hint}, in slices that leave the thread free. */
export async function hintAsync(game: Game, options: HintOptions & Abortable = {}): Promise<Hint> {
  return runJobAsync(hintJob(game, options), options);
}

function* hintJob(game: Game, options: HintOptions): Job<Hint> {
  checkGame(game, "goal");
  const settings = checkOptions(omit(checkObject("options", options), ["plan"]), "quick", DEFAULT_MEMORY_MB);
  const known = winningPart(game, readMoves("plan", options.plan ?? [], checkMove));
  return toHint(game, yield* findMoves(game, settings, known), known);
}

/** The plan up to its win, or nothing if it does not win from here. */
function winningPart(game: Game, plan: readonly Move[]): Move[] | undefined {
  const table = tableOf(game.setup.rule, sizeOf(game.board));
  const firstBad = plan.findIndex((move) => !table[move]);
  const end = follow(game, firstBad < 0 ? plan : plan.slice(0, firstBad));
  return end.status === "won" ? plan.slice(0, end.moveCount - game.moveCount) : undefined;
}

import { type Game, parseMove } from "@puzzles/colorfill-core";
import type { Solver } from "@puzzles/colorfill-core/worker";
import type { Modes } from "./messages.js";

export type Hint = Awaited<ReturnType<Solver["hint"]>>;

/** A player waits for the review, in a tab that may be on a phone. */
export const REVIEW_LIMITS: { timeLimitMs: number; memoryLimitMb: number } = {
  timeLimitMs: 8000,
  memoryLimitMb: 256,
};

/** A hint in those modes. Where they cannot win at all, or the plan being followed leaves them, it uses both. */
export async function findHint(
  solver: Solver,
  game: Game,
  modes: Modes,
  plan: readonly string[] | undefined,
  signal: AbortSignal,
): Promise<Hint> {
  if (modes !== "both" && !plan?.some((move) => parseMove(move).mode !== modes)) {
    const hint = await solver.hint(game, { modes, plan, signal });
    if (hint.move || signal.aborted) return hint;
  }
  return solver.hint(game, { modes: "both", plan, signal });
}

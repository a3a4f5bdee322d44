import type { Reason, SearchResult } from "@puzzles/search";
import type { AnyGame } from "../rules.js";
import { boundsOf, type Winnable, winnableOf } from "./result.js";

/** The next move, and the plan that it belongs to. */
export interface Hint {
  /** `null` if the game is won, or no way to win was found. */
  readonly move: string | null;
  /** The moves that win, beginning with `move`. Pass the rest back as `plan`, and no later hint is longer. */
  readonly plan: readonly string[];
  /** The length of `plan`, or `null` if no way to win was found. */
  readonly remaining: number | null;
  /** Whether it is proved that no plan is shorter. */
  readonly optimal: boolean;
  /** It is proved that no plan is shorter than this. */
  readonly lowerBound: number;
  readonly winnable: Winnable;
  /** Why there is no plan, or why the search ended without a proof. */
  readonly reason?: Reason;
}

/** Restates a search's result as a hint. The `known` winning plan stands if the search found nothing shorter. */
export function toHint(
  game: AnyGame,
  result: SearchResult<unknown, string>,
  known?: readonly string[],
): Hint {
  const isShorter = result.status === "solved" && result.cost < (known?.length ?? Infinity);
  const plan = isShorter ? result.moves : known;
  const lowerBound = result.status === "unsolvable" ? 0 : result.lowerBound;
  const optimal = isShorter ? result.optimal : known !== undefined && lowerBound >= known.length;
  return {
    move: plan?.[0] ?? null,
    plan: plan ?? [],
    remaining: plan?.length ?? null,
    optimal,
    lowerBound,
    winnable: winnableOf(game, plan ? [lowerBound, plan.length] : boundsOf(result)),
    ...(!optimal && result.reason && { reason: result.reason }),
  };
}

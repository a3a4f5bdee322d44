import type { Reason, SearchResult } from "@puzzles/search";
import type { AnyGame } from "../rules.js";

/** Whether a game can still be won, within its allowance if it has one. `"no"` is proved. */
export type Winnable = "yes" | "no" | "unknown";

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

/** A search's result, or the `known` winning plan if the search found nothing shorter. */
export function orKnown(
  result: SearchResult<unknown, string>,
  known: string[] | undefined,
): SearchResult<unknown, string> {
  if (!known || (result.status === "solved" && result.cost < known.length)) return result;
  const lowerBound = result.status === "unsolvable" ? 0 : result.lowerBound;
  const cost = known.length;
  return {
    ...result,
    status: "solved",
    moves: known,
    state: undefined,
    cost,
    optimal: lowerBound >= cost,
    lowerBound,
  };
}

/** Restates a search's result as a hint. */
export function toHint(result: SearchResult<unknown, string>, winnable: Winnable): Hint {
  const isSolved = result.status === "solved";
  const plan = isSolved ? result.moves : [];
  const optimal = isSolved && result.optimal;
  return {
    move: plan[0] ?? null,
    plan,
    remaining: isSolved ? plan.length : null,
    optimal,
    lowerBound: result.status === "unsolvable" ? 0 : result.lowerBound,
    winnable,
    ...(!optimal && result.reason && { reason: result.reason }),
  };
}

/** What a search from a game's position tells of winning it within its move limit. */
export function winnableOf(game: AnyGame, result: SearchResult<unknown, string>): Winnable {
  if (result.status === "unsolvable" || game.status === "lost") return "no";
  const movesLeft = (game.setup.allowance ?? Infinity) - game.moveCount;
  if (result.status === "solved" && result.cost <= movesLeft) return "yes";
  return result.lowerBound > movesLeft ? "no" : "unknown";
}

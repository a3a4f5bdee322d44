import type { Budget, Reason } from "@puzzles/search";
import type { Move } from "../../move.js";

/** The part of `auto` that looks for ever shorter solutions: the kernel, or its stand-in. */
export interface Improver {
  /**
   * Works while the budget lasts. It ends with `"complete"` once no shorter solution can be left to find, or
   * with the reason why it gave up.
   */
  advance(budget: Budget): "complete" | Reason | undefined;
  readonly expanded: number;
  readonly generated: number;
  readonly stored: number;
  /** In the units of `budgets.ts`. */
  readonly work: number;
  /** How many of the kernel's dives have ended. */
  readonly dives?: number;
  /** Needed only if `stored` can peak between two units of work. */
  readonly peakStored?: number;
  readonly lowerBound: number;
  /** The best that it has found itself. */
  readonly solution: readonly Move[] | undefined;
}

/** What a budget grants, for as long as more work is wanted. */
export function spendWhile(budget: Budget, isWanted: () => boolean): Budget {
  return {
    spend: (): boolean => isWanted() && budget.spend(),
    mustPause: (): boolean => budget.mustPause?.() ?? false,
  };
}

import type { Reason } from "@puzzles/search";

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

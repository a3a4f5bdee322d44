import type { SearchResult, Way } from "@puzzles/search";
import type { AnyGame } from "../rules.js";

/** Whether a game can still be won, within its allowance if it has one. `"no"` is proved. */
export type Winnable = "yes" | "no" | "unknown";

/** What is proved of the fewest moves that win. Both are `Infinity` for a position that cannot be won. */
export type Bounds = readonly [least: number, most: number];

/** What a search has proved. */
export function boundsOf(result: SearchResult<unknown, unknown>): Bounds {
  if (result.status === "unsolvable") return [Infinity, Infinity];
  return [result.lowerBound, result.status === "solved" ? result.cost : Infinity];
}

/** What the bounds of a game's position tell of winning it within its move limit. */
export function winnableOf(game: AnyGame, [least, most]: Bounds): Winnable {
  if (game.status === "lost") return "no";
  const movesLeft = (game.setup.allowance ?? Number.MAX_VALUE) - game.moveCount;
  if (most <= movesLeft) return "yes";
  return least > movesLeft ? "no" : "unknown";
}

/** Restates a search's result in other terms: a game's moves and position in place of a solver's own. */
export function mapResult<S, M, T, N>(
  result: SearchResult<S, M>,
  translate: (way: Way<S, M>) => Way<T, N>,
): SearchResult<T, N> {
  if (result.status === "unsolvable") return { ...result, nearest: translate(result.nearest) };
  if (result.status === "stopped") return { ...result, partial: translate(result.partial) };
  // `startSearch` asks for neither.
  const { start: _start, states: _states, ...solved } = result;
  return { ...solved, ...translate(result) };
}

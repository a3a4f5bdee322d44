import type { SearchResult, Way } from "@puzzles/search";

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

import { boardOf, DISTANCES, NEIGHBOURS } from "./fifteen.js";

/** IDA* for the fifteen puzzle alone, as one recursive function: the speed to measure the library against. */
export function handWrittenIdastar(start: readonly number[]): { cost: number; generated: number } {
  const { tiles, blank, manhattan } = boardOf(start);
  let generated = 1;

  function descend(blank: number, previous: number, estimate: number, movesLeft: number): boolean {
    if (estimate === 0) return true;
    const cells = NEIGHBOURS[blank]!;
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index]!;
      if (cell === previous) continue;
      generated++;
      const tile = tiles[cell]!;
      const next = estimate + DISTANCES[16 * tile + blank]! - DISTANCES[16 * tile + cell]!;
      if (next >= movesLeft) continue;
      tiles[blank] = tile;
      if (descend(cell, blank, next, movesLeft - 1)) return true;
      tiles[cell] = tile;
    }
    return false;
  }

  let cost = manhattan;
  while (!descend(blank, -1, manhattan, cost)) cost += 2;
  return { cost, generated };
}

import type { PersonalBests } from "./api.js";

/** The bests after a win: the same object, unless it set a record. */
export function recordWin(
  bests: PersonalBests,
  level: number,
  moves: number,
  elapsedMs: number,
): PersonalBests {
  const best = bests[level];
  const isRecord = !best || moves < best.moves || (moves === best.moves && elapsedMs < best.elapsedMs);
  return isRecord ? { ...bests, [level]: { moves, elapsedMs } } : bests;
}

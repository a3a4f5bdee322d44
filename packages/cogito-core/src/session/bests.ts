import { describeLevel } from "../levels.js";
import type { Session } from "./session.js";

/** The best win of each level: the fewest moves, and then the shortest time. */
export type PersonalBests = Readonly<Record<number, { readonly moves: number; readonly elapsedMs: number }>>;

/**
 * The bests with a session's win in them: the same object, unless it set a record. Only a win that was
 * `earned`, on a level with its own rule and objective, can.
 */
export function recordWin(bests: PersonalBests, session: Session): PersonalBests {
  const { game, earned } = session.getSnapshot();
  const { level, rule, goal } = game.setup;
  if (!earned || level === undefined) return bests;
  const designed = describeLevel(level);
  if (designed.rule !== rule || designed.goal.join() !== goal.join()) return bests;
  const win = { moves: game.moveCount, elapsedMs: session.elapsedMs };
  const best = bests[level];
  const isRecord = !best || (win.moves - best.moves || win.elapsedMs - best.elapsedMs) < 0;
  return isRecord ? { ...bests, [level]: win } : bests;
}

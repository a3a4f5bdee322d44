import { checkField, checkObject } from "@puzzles/kit/internal";
import type { Session } from "@puzzles/kit/session";
import * as v from "valibot";
import type { Game } from "../game.js";
import { isLevel } from "../levels.js";

/** The best win of one level. */
export interface PersonalBest {
  readonly moves: number;
  readonly elapsedMs: number;
  /** Present if the player had a hint, or kept moves from someone else's save. */
  readonly helped?: true;
}

/** The best win of each level. An unhelped win ranks first, then the fewest moves, and then the shortest time. */
export type PersonalBests = Readonly<Record<number, PersonalBest>>;

/**
 * The bests with a session's win in them: the same object, unless it set a record. Only a win that was
 * `earned`, on a level with its own rule and objective, can.
 */
export function recordWin(
  bests: PersonalBests,
  session: Pick<Session<Game>, "getSnapshot" | "elapsedMs">,
): PersonalBests {
  checkObject("bests", bests);
  checkField("session", session, v.object({ getSnapshot: v.function() }), "what createSession gives");
  const { game, earned, helped } = session.getSnapshot();
  if (!earned || !isLevel(game.setup)) return bests;
  const { level } = game.setup;
  const win: PersonalBest = {
    moves: game.moveCount,
    elapsedMs: session.elapsedMs,
    ...(helped && { helped }),
  };
  const best = bests[level];
  return !best || outranks(win, best) ? { ...bests, [level]: win } : bests;
}

function outranks(win: PersonalBest, best: PersonalBest): boolean {
  if (!win.helped !== !best.helped) return !win.helped;
  return win.moves === best.moves ? win.elapsedMs < best.elapsedMs : win.moves < best.moves;
}

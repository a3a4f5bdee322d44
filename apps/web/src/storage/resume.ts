import type { Params } from "../params.js";
import type { SavedGames } from "./saved-games.js";
import { fromParams, hasPlayed, isSamePosition, lineOf, type StoredGame, toParams } from "./stored-game.js";

/** The moves in a link that is not the player's own are someone else's, and so is a win that builds on them. */
export function markShared(params: Params): Params {
  const linked = fromParams(params);
  if (!linked || lineOf(linked).length === 0) return params;
  return toParams({ ...linked, save: { ...linked.save, shared: true } });
}

/** The stored game that an address stands for, if any. `isOwn` tells that this tab wrote the address itself. */
export function gameToResume(games: SavedGames, params: Params, isOwn: boolean): StoredGame | undefined {
  if (Object.keys(params).length === 0) return games.latest;
  const linked = fromParams(params);
  if (!linked) return undefined;
  const same = games.all.find((game) => isSamePosition(game, linked));
  if (!isOwn) return same?.save.allowance === linked.save.allowance ? same : undefined;
  // The player has gone on with it since, in another tab or further on in this tab's history.
  return same ?? games.all.find((game) => hasPlayed(game, linked) && lineOf(linked).length > 0);
}

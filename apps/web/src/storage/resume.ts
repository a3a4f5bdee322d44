import type { Params } from "../params.js";
import type { Shelf } from "./shelf.js";
import {
  isSameBoard,
  isSameButForClock,
  isSamePosition,
  type StoredGame,
  type StoredSave,
} from "./stored-game.js";

/** How a tab came to its address. */
export interface Arrival {
  /** The tab wrote the address itself, as a copy of a stored game. */
  isKept: boolean;
  isReload: boolean;
}

function saveIn({ save }: Params): StoredSave | undefined {
  try {
    return Object(JSON.parse(save ?? ""));
  } catch {
    // The element names what is wrong with it.
    return undefined;
  }
}

/** The stored game that an address stands for, if any. An address can lag behind storage, and then gives way. */
export function gameToResume(
  shelf: Shelf,
  params: Params,
  { isKept, isReload }: Arrival,
): StoredGame | undefined {
  const { current, aside } = shelf;
  if (Object.keys(params).length === 0) return current;
  const linked = saveIn(params);
  if (!linked) return undefined;
  const find = (matches: (one: StoredSave, other: StoredSave) => boolean): StoredGame | undefined =>
    [current, ...aside].find((game) => game && matches(game.save, linked));
  if (isKept) return find(isSamePosition) ?? (isReload ? current : find(isSameBoard));
  return find(isSameButForClock) ?? (isReload ? find(goesOnFrom) : undefined);
}

function goesOnFrom(save: StoredSave, earlier: StoredSave): boolean {
  return isSameBoard(save, earlier) && save.moves.join().startsWith(`${earlier.moves}`);
}

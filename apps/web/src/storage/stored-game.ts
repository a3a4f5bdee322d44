import * as v from "valibot";
import type { Params } from "../params.js";

/** What the demo reads of a core's save. */
export interface StoredSave {
  board: readonly string[];
  moves: readonly string[];
  undone?: readonly string[];
  level?: number;
  elapsedMs?: number;
}

/** A game in storage: the core's save, and the link parameters that a save has no place for. */
export interface StoredGame {
  save: StoredSave;
  settings: Params;
  /** The player has turned down the offer to bring it back. */
  declined?: boolean;
}

const texts: v.GenericSchema<string[]> = v.array(v.string());

export const storedGame: v.GenericSchema<unknown, StoredGame> = v.object({
  // Checked but not rebuilt, so that its keys keep their order.
  save: v.custom<StoredSave>((save) => v.is(v.object({ board: texts, moves: texts }), save)),
  settings: v.record(v.string(), v.string()),
  declined: v.optional(v.boolean()),
});

/** What play changes in a save. */
const PLAY: object = { moves: 0, undone: 0, elapsedMs: 0, par: 0, allowance: 0 };

function agree(one: object, other: object, apartFrom: object): boolean {
  return (
    JSON.stringify({ ...apartFrom, ...one, ...apartFrom }) ===
    JSON.stringify({ ...apartFrom, ...other, ...apartFrom })
  );
}

export function isSameBoard(one: StoredSave, other: StoredSave): boolean {
  return agree(one, other, PLAY);
}

export function isSamePosition(one: StoredSave, other: StoredSave): boolean {
  return (
    `${one.moves} ${one.undone ?? ""}` === `${other.moves} ${other.undone ?? ""}` && isSameBoard(one, other)
  );
}

export function isSameButForClock(one: StoredSave, other: StoredSave): boolean {
  return agree(one, other, { elapsedMs: 0 });
}

/** With the moves that can be redone. */
export function countMoves({ moves, undone }: StoredSave): number {
  return moves.length + (undone?.length ?? 0);
}

export function toParams({ save, settings }: StoredGame): Params {
  return { ...settings, save: JSON.stringify(save) };
}

/** Such as "level 14, 7 moves". */
export function describeGame({ save }: StoredGame): string {
  const count = countMoves(save);
  const name = save.level ? `level ${save.level}` : `${save.board.length}×${save.board[0]?.length}`;
  return `${name}, ${count} ${count === 1 ? "move" : "moves"}`;
}

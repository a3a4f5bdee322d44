import * as v from "valibot";
import type { Params } from "../params.js";

/** What the demo reads of a core's save. */
export interface StoredSave {
  board: readonly string[];
  moves: readonly string[];
  undone?: readonly string[];
  level?: number;
  allowance?: number | null;
  elapsedMs?: number;
  shared?: boolean;
}

/** A game in storage: the core's save, and the link parameters that a save has no place for. */
export interface StoredGame {
  save: StoredSave;
  settings: Params;
  /** The player has turned down the offer to bring it back. */
  declined?: boolean;
  /** A restart left it. Only bringing it back, winning it or deleting it removes it. */
  restarted?: boolean;
}

const texts: v.GenericSchema<string[]> = v.array(v.string());
const save: v.GenericSchema = v.object({ board: texts, moves: texts, undone: v.optional(texts) });

export const storedGame: v.GenericSchema<unknown, StoredGame> = v.object({
  // Checked but not rebuilt, so that it keeps all its keys, in their order.
  save: v.custom<StoredSave>((given) => v.is(save, given)),
  settings: v.record(v.string(), v.string()),
  declined: v.optional(v.boolean()),
  restarted: v.optional(v.boolean()),
});

/** The keys of a save that can change while one board is played. */
const CHANGING: ReadonlySet<string> = new Set([
  "version",
  "moves",
  "undone",
  "elapsedMs",
  "par",
  "allowance",
  "pending",
  "help",
  "hinted",
  "restarted",
  "shared",
]);

function isSameBoard(one: StoredSave, other: StoredSave): boolean {
  const keys = Object.keys({ ...one, ...other }) as (keyof StoredSave)[];
  return keys.every((key) => CHANGING.has(key) || JSON.stringify(one[key]) === JSON.stringify(other[key]));
}

function startsWith(moves: readonly string[], start: readonly string[]): boolean {
  return start.every((move, index) => move === moves[index]);
}

/** A game's line is its moves, followed by those that can be redone. */
export function lineOf({ save }: StoredGame): string[] {
  return [...save.moves, ...(save.undone ?? [])];
}

/** Whether `game` has the whole line of `other`, played or ready to be redone. */
export function contains(game: StoredGame, other: StoredGame): boolean {
  return startsWith(lineOf(game), lineOf(other)) && isSameBoard(game.save, other.save);
}

/** Whether `game` has played the whole line of `other`. */
export function hasPlayed(game: StoredGame, other: StoredGame): boolean {
  return startsWith(game.save.moves, lineOf(other)) && isSameBoard(game.save, other.save);
}

export function isSameLine(one: StoredGame, other: StoredGame): boolean {
  return contains(one, other) && contains(other, one);
}

export function isSamePosition(one: StoredGame, other: StoredGame): boolean {
  return one.save.moves.length === other.save.moves.length && isSameLine(one, other);
}

export function toParams({ save, settings }: StoredGame): Params {
  return { ...settings, save: JSON.stringify(save) };
}

/** The game in a link, if it has a save that looks like one. The element names what is wrong with any other. */
export function fromParams({ save, ...settings }: Params): StoredGame | undefined {
  try {
    return v.parse(storedGame, { save: JSON.parse(save ?? ""), settings });
  } catch {
    return undefined;
  }
}

/** Such as "level 14, 7 moves". */
export function describeGame(game: StoredGame): string {
  const { level, board } = game.save;
  const count = lineOf(game).length;
  const name = level ? `level ${level}` : `${board.length}×${board[0]?.length}`;
  return `${name}, ${count} ${count === 1 ? "move" : "moves"}`;
}

import type { Help, Save } from "@puzzles/colorfill-core";
import { LEVEL_COUNT } from "./levels.js";

const SAVE_KEY: string = "beadwork";
const starsKey = (prize: number | "lock"): string => `beadwork stars ${prize}`;
const LEVELS: readonly number[] = Array.from({ length: LEVEL_COUNT }, (_, index) => index + 1);

/** Three stars for a win with no help, two after an undo or a restart, and one after a hint. */
export function starsFor({ hints, undos, restarts }: Help): number {
  if (hints > 0) return 1;
  return undos + restarts > 0 ? 2 : 3;
}

/** The most stars won for a level, or for the lock, in any tab. */
export function starsOf(prize: number | "lock"): number {
  return Number(localStorage.getItem(starsKey(prize))) || 0;
}

export function totalStars(): number {
  return LEVELS.reduce((sum, level) => sum + starsOf(level), starsOf("lock"));
}

export function award(prize: number | "lock", stars: number): void {
  if (stars > starsOf(prize)) localStorage.setItem(starsKey(prize), String(stars));
}

/** The furthest level that any tab has reached. The stars tell it too, so a damaged save costs only its moves. */
export function levelReached(): number {
  const saved = levelOf(localStorage.getItem(SAVE_KEY));
  return Math.max(...LEVELS.filter((level) => level === 1 || level === saved || starsOf(level - 1) > 0));
}

/** The stored saves of a level. This tab's own comes first, so that a reload shows the moves made here. */
export function savesOf(level: number): string[] {
  const saves = [sessionStorage, localStorage].map((storage) => storage.getItem(SAVE_KEY) ?? "");
  return saves.filter((save) => levelOf(save) === level);
}

/** Stores a save whose `meta` is its level. A tab that has fallen behind leaves the further level alone. */
export function store(save: Save): void {
  const text = JSON.stringify(save);
  sessionStorage.setItem(SAVE_KEY, text);
  if (levelOf(text) >= levelReached()) localStorage.setItem(SAVE_KEY, text);
}

function levelOf(save: string | null): number {
  try {
    return Number(JSON.parse(save ?? "").meta) || 0;
  } catch {
    return 0;
  }
}

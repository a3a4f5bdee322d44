import type { Cell, Game, MoveDescription } from "@puzzles/colorfill-core";
import type { Grid } from "./grid.js";

/** A move on its way across the board. */
export interface Wave extends Pick<MoveDescription, "changes" | "fired"> {
  before: Game;
}

/** One frame of the board, row by row: each cell's colour, and how much lighter or darker it is, from -1 to 1. */
export interface Frame {
  colors: string[];
  light: Float32Array;
}

/** The part of the animation in which the crest travels. The rest lets it, and the last bursts, fade. */
const TRAVEL: number = 0.62;
/** Any more bursts at once would only hide the board. */
const MAX_BURSTS: number = 60;

export function durationOf({ changes, fired }: Wave): number {
  return Math.min(700, 260 + 26 * changes.at(-1)!.step) + (fired.length > 0 ? 260 : 0);
}

/** How long ago the crest passed that step: below 0 before it arrives, 1 once it has faded. */
function ageAt({ changes }: Wave, step: number, progress: number): number {
  return (progress - (TRAVEL * step) / (changes.at(-1)!.step + 1)) / (1 - TRAVEL);
}

/** Turns the finished board into the frame at that moment: old colours ahead of the crest, light upon it. */
export function applyWave({ colors, light }: Frame, grid: Grid, wave: Wave, progress: number): void {
  for (const { cell, step } of wave.changes) {
    const age = ageAt(wave, step, progress);
    if (age < 0) colors[grid.index(cell)] = wave.before.board[cell[0]]![cell[1]]!;
    else if (age < 1) light[grid.index(cell)] = 0.5 * (1 - age) ** 2;
  }
}

/** The jokers that the crest has yet to reach, and those going off. */
export function jokersAt(
  wave: Wave,
  progress: number,
): { waiting: Cell[]; bursts: { cell: Cell; age: number }[] } {
  const aged = wave.fired.map(({ cell, step }) => ({ cell, age: ageAt(wave, step, progress) }));
  return {
    waiting: aged.filter(({ age }) => age < 0).map(({ cell }) => cell),
    bursts: aged.filter(({ age }) => age >= 0 && age < 1).slice(-MAX_BURSTS),
  };
}

import type { Game } from "../game.js";
import { type Grid, gridOf } from "../grid.js";
import type { Mode, Modes } from "../move.js";
import { canBeSpoilt, findLastColor, findReach, type Reach } from "./model/reach.js";
import type { Settings } from "./options.js";

/** One position to solve. */
export interface Task {
  readonly game: Game;
  readonly grid: Grid;
  readonly settings: Settings;
  readonly reach: Reach;
  /** A colour that the stranded cells might all come to have, if there are any such cells and any such colour. */
  readonly lastColor: number | undefined;
  /** Whether jokers can paint stranded cells. Only then can a move spoil the game. */
  readonly canBeSpoilt: boolean;
}

export function taskOf(game: Game, settings: Settings): Task {
  const grid = gridOf(game);
  const reach = findReach(grid, settings.modes);
  const lastColor = reach.stranded.length > 0 ? findLastColor(grid, reach) : undefined;
  return { game, grid, settings, reach, lastColor, canBeSpoilt: canBeSpoilt(grid, reach) };
}

/** Whether the stranded cells alone prove that the game cannot be won. */
export function isUnwinnable({ reach, lastColor }: Task): boolean {
  return reach.stranded.length > 0 && lastColor === undefined;
}

/** The one mode of a game without jokers, in which a state is just its flood. */
export function plainMode(game: Game, modes: Modes): Mode | undefined {
  return modes === "both" || game.jokers.length > 0 ? undefined : modes;
}

/** The size that a sweep of the board has, holes included. */
export function areaOf({ grid }: Task): number {
  return grid.height * grid.width;
}

/** Whether the kernel's first solution may be slow to come. */
export function isLarge(task: Task): boolean {
  return areaOf(task) > 32 * 32;
}

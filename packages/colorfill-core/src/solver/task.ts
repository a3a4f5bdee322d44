import type { Game } from "../game.js";
import type { Mode } from "../move.js";
import type { Grid } from "./model/grid.js";
import type { Settings } from "./options.js";

/** One position to solve, which is not yet won. */
export interface Task {
  readonly game: Game;
  readonly grid: Grid;
  readonly settings: Settings;
}

/** The one mode of a task without jokers, in which a state is just a set of regions. */
export function plainMode({ game, settings: { modes } }: Task): Mode | undefined {
  return modes === "both" || game.jokers.length > 0 ? undefined : modes;
}

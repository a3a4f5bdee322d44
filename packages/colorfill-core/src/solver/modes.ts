import { checkChoice } from "@puzzles/kit/solving";
import type { Game } from "../game.js";
import { ALL_MODES, type Modes } from "../move.js";
import { checkAllowed, parModes } from "../setup.js";

/** Which moves to use. */
export interface ModesOption {
  /** They must be allowed in the game. Default: its `allowedModes`, or else `"orthogonal"`. */
  readonly modes?: Modes | undefined;
}

export function checkModes({ setup }: Game, options: ModesOption): Modes {
  const modes = checkChoice("modes", options.modes ?? parModes(setup), ALL_MODES);
  checkAllowed(setup, modes);
  return modes;
}

import type { Engine } from "@puzzles/kit";
import { type Game, play, replay } from "./game.js";
import { checkMove } from "./move.js";
import { SETUP_KEYS, saveVersionOf } from "./setup.js";

/** Cogito, as the shared history and saves see it. */
export const engine: Engine<Game> = {
  name: "cogito",
  setupKeys: SETUP_KEYS,
  saveVersionOf,
  play,
  replay,
  spell: checkMove,
};

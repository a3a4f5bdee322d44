import type { Engine } from "@puzzles/kit";
import { type Game, play, playAll, replay } from "./game.js";
import { formatMove, type Move, parseMove } from "./move.js";
import { SETUP_KEYS, saveVersionOf } from "./setup.js";

/** Color Fill, as the shared history and saves see it. */
export const engine: Engine<Game> = {
  name: "colorfill",
  setupKeys: SETUP_KEYS,
  saveVersionOf,
  play,
  playAll,
  replay,
  spell: (move: Move): Move => formatMove(parseMove(move)),
};

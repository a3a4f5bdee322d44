import type { Puzzle } from "@puzzles/kit/session";
import { type Game, play, replay } from "../game.js";
import { createSession } from "./session.js";
import { READERS, readSettings } from "./settings.js";

/** Color Fill, for a program that offers several games. */
export const puzzle: Puzzle<Game> = {
  name: "colorfill",
  title: "Color Fill",
  get settings(): string[] {
    return Object.keys(READERS);
  },
  readSettings,
  replay,
  play,
  createSession,
  loadFormats: () => import("../formats/index.js"),
  loadSolver: () => import("../solver/index.js"),
  loadWorker: () => import("../worker/index.js"),
};

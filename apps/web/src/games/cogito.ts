import "@puzzles/elements/cogito";
import { limits } from "@puzzles/cogito-core";
import { puzzle } from "@puzzles/cogito-core/session";
import type { CogitoGame, PersonalBests } from "@puzzles/elements/cogito";
import { pickParams } from "../params.js";
import { Shelf } from "../storage/shelf.js";
import { prefer, preferences, progress } from "../storage/slots.js";
import type { GameModule } from "./game.js";

/** The bests as they were last read or written. The element replaces its own only at a new record. */
let known: PersonalBests = {};

export const game: GameModule<CogitoGame> = {
  puzzle,
  shelf: new Shelf(puzzle),
  createElement: () => document.createElement("cogito-game"),
  firstGame() {
    const bests = progress.read()?.bests ?? {};
    let level = 1;
    while (bests[level] && level < limits.level) level++;
    return { level: String(level) };
  },
  exampleSettings: { shuffles: "6" },
  solverFields: () => [],
  settingsOf: ({ settings }) => pickParams(settings, ["shuffles", "targetPar"]),
  restore(element) {
    known = progress.read()?.bests ?? {};
    Object.assign(element, { bests: known, muted: preferences.read()?.muted ?? false });
  },
  remember({ bests, muted }) {
    prefer({ muted });
    if (bests !== known) progress.write({ bests });
    known = bests;
  },
};

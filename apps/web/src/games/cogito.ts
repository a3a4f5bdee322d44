import "@puzzles/elements/cogito";
import { limits } from "@puzzles/cogito-core";
import { puzzle } from "@puzzles/cogito-core/session";
import type { CogitoGame, PersonalBests } from "@puzzles/elements/cogito";
import * as v from "valibot";
import { pickParams } from "../params.js";
import { prefer, preferences } from "../storage/preferences.js";
import { SavedGames } from "../storage/saved-games.js";
import { parse, StoredValue } from "../storage/stored-value.js";
import type { GameModule } from "./game.js";

const count: v.GenericSchema<number> = v.pipe(v.number(), v.minValue(0));
const best: v.GenericSchema<PersonalBests[number]> = v.object({
  moves: count,
  elapsedMs: count,
  helped: v.optional(v.literal(true)),
});
const progress: StoredValue<{ bests: PersonalBests }> = new StoredValue(
  "progress",
  "Cogito progress",
  (stored) => parse(v.object({ bests: v.record(v.string(), best) }), stored),
);

/** The bests as they were last read or written. The element replaces its own only at a new record. */
let known: PersonalBests = {};

export const game: GameModule<CogitoGame> = {
  puzzle,
  savedGames: new SavedGames(puzzle),
  headings: /^[^\w\n]*(?:objective|goal|target|rule[^\w\n]*\d+)[^\w\n]*$/im,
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

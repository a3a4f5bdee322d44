import "@puzzles/elements/cogito";
import { limits } from "@puzzles/cogito-core";
import { type PersonalBest, type PersonalBests, puzzle } from "@puzzles/cogito-core/session";
import * as v from "valibot";
import { type Params, without } from "../params.js";
import { SavedGames } from "../storage/saved-games.js";
import { StoredValue } from "../storage/stored-value.js";
import type { Game } from "./game.js";

const count: v.GenericSchema<number> = v.pipe(v.number(), v.minValue(0));
const best: v.GenericSchema<PersonalBest> = v.object({
  moves: count,
  elapsedMs: count,
  helped: v.exactOptional(v.literal(true)),
});
const progress: StoredValue<{ bests: PersonalBests }> = new StoredValue(
  "progress",
  "Cogito progress",
  v.object({ bests: v.record(v.string(), best) }),
);

/** The bests as they were last read or written. The element replaces its own only at a new record. */
let known: PersonalBests = {};

function restore(element: object): void {
  known = progress.read()?.bests ?? {};
  Object.assign(element, { bests: known });
}

function remember(element: object): void {
  const bests: PersonalBests = Reflect.get(element, "bests");
  if (bests !== known) progress.write({ bests });
  known = bests;
}

/** The first level that has not been won. */
function firstGame(): Params {
  const bests = progress.read()?.bests ?? {};
  let level = 1;
  while (bests[level] && level < limits.level) level++;
  return { level: String(level) };
}

/** Before version 3, `a` and `A` in an objective were the same piece, and `modes` was ignored. */
function upgradeLink(given: Params): Params {
  const params = without(given, ["modes"]);
  const { goal, board } = params;
  if (!goal || goal === goal.toLowerCase()) return params;
  return { ...params, goal: goal.toUpperCase(), ...(board && { board: board.toUpperCase() }) };
}

export const game: Game = {
  puzzle,
  savedGames: new SavedGames(puzzle),
  tag: "cogito-game",
  preferences: ["muted"],
  switches: [],
  records: { restore, remember },
  firstGame,
  exampleSettings: { shuffles: "6" },
  upgradeLink,
  formText: {
    choices: {
      goal: { loopover: "Loopover" },
      shuffles: { full: "Full shuffle" },
    },
  },
  files: {
    example: "B A C\nD E F\n\nObjective:\nA B C\nD E F",
    settings: ["rule"],
    fallback: { rule: 1 },
    headings: /^[^\w\n]*(?:objective|goal|target|rule[^\w\n]*\d+)[^\w\n]*$/im,
  },
};

import "@puzzles/elements/color-fill";
import { parModes, playableModes, type Setup } from "@puzzles/colorfill-core";
import { puzzle } from "@puzzles/colorfill-core/session";
import type { PlayedGame } from "@puzzles/kit/session";
import { conflictsOf } from "@puzzles/kit/settings";
import { type Params, without } from "../params.js";
import { SavedGames } from "../storage/saved-games.js";
import type { Game } from "./game.js";

const MODES = { orthogonal: "Side moves", knight: "Knight moves", both: "Both modes" } as const;
/** The settings that have the solver set the move limit. */
const FITTING: readonly string[] = conflictsOf(puzzle.settings, "allowance");

/**
 * Before version 3, a link could ask for its move limit in several ways at once: an allowance won, and a difficulty
 * lost. And asking the solver for a limit or a par left Knight Mode allowed.
 */
function upgradeLink(given: Params): Params {
  let params = given;
  if (params.allowance) params = without(params, FITTING);
  if (FITTING.some((name) => name !== "difficulty" && params[name])) params = without(params, ["difficulty"]);
  if (params.shape) params = without(params, ["size"]);
  const asksSolver = [...FITTING, "targetPar"].some((name) => params[name]);
  return asksSolver && !params.save ? { ...params, allowedModes: params.allowedModes || "any" } : params;
}

function capitalized(words: readonly string[]): Record<string, string> {
  return Object.fromEntries(words.map((word) => [word, word[0]!.toUpperCase() + word.slice(1)]));
}

function solverChoices({ setup }: PlayedGame): Record<string, string[]> {
  const playable = playableModes(setup as Setup);
  return { modes: playable === "both" ? [parModes(setup as Setup), ...Object.keys(MODES)] : [playable] };
}

export const game: Game = {
  puzzle,
  savedGames: new SavedGames(puzzle),
  tag: "color-fill-game",
  preferences: ["hideSymbols", "togglingHints"],
  switches: ["knight"],
  upgradeLink,
  exampleSettings: { size: "10x10", colors: "5" },
  solverChoices,
  formText: {
    labels: { start: ["Start row, from 0", "Start column"] },
    choices: {
      shape: { "": "Rectangle", ...capitalized(puzzle.settings.shape!.words!) },
      difficulty: capitalized(puzzle.settings.difficulty!.choices!),
      allowedModes: { ...MODES, any: "Any" },
      modes: MODES,
      allowance: { none: "No limit" },
    },
  },
  files: {
    example: "R R B Y\nG R . B\nB B Y G",
    settings: ["allowedModes", "allowance", ...FITTING],
    readsAnyGrid: true,
  },
};

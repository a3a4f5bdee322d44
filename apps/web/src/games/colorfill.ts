import "@puzzles/elements/color-fill";
import { parModes, playableModes, type Setup } from "@puzzles/colorfill-core";
import { puzzle } from "@puzzles/colorfill-core/session";
import type { ColorFillGame } from "@puzzles/elements/color-fill";
import { pickParams } from "../params.js";
import { prefer, preferences } from "../storage/preferences.js";
import { SavedGames } from "../storage/saved-games.js";
import type { GameModule } from "./game.js";

const MODES: readonly (readonly [string, string])[] = [
  ["orthogonal", "Side moves"],
  ["knight", "Knight moves"],
  ["both", "Both modes"],
];

export const game: GameModule<ColorFillGame> = {
  puzzle,
  savedGames: new SavedGames(puzzle),
  readsAnyGrid: true,
  createElement: () => document.createElement("color-fill-game"),
  firstGame: () => ({}),
  exampleSettings: { size: "10x10", colors: "5" },
  solverFields({ setup }) {
    const isDefault = ([modes]: readonly string[]): number => Number(modes === parModes(setup as Setup));
    const playable = playableModes(setup as Setup);
    const choices = MODES.filter(([modes]) => playable === "both" || modes === playable);
    return [{ name: "modes", label: "Moves", choices: choices.sort((a, b) => isDefault(b) - isDefault(a)) }];
  },
  settingsOf: ({ settings, knight }) => ({
    ...pickParams(settings, ["allowance", "difficulty", "winRate", "targetPar"]),
    knight: knight ? "1" : undefined,
  }),
  restore(element) {
    const { hideSymbols = false, togglingHints = false } = preferences.read() ?? {};
    Object.assign(element, { hideSymbols, togglingHints });
  },
  remember: ({ hideSymbols, togglingHints }) => prefer({ hideSymbols, togglingHints }),
};

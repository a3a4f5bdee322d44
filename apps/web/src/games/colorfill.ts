import "@puzzles/elements/color-fill";
import { puzzle } from "@puzzles/colorfill-core/session";
import type { ColorFillGame } from "@puzzles/elements/color-fill";
import { pickParams } from "../params.js";
import { Shelf } from "../storage/shelf.js";
import { prefer, preferences } from "../storage/slots.js";
import type { GameModule } from "./game.js";

export const game: GameModule<ColorFillGame> = {
  puzzle,
  shelf: new Shelf(puzzle),
  createElement: () => document.createElement("color-fill-game"),
  firstGame: () => ({}),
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

import "@puzzles/elements/color-fill";
import { fromSave } from "@puzzles/colorfill-core";
import type { ColorFillGame } from "@puzzles/elements/color-fill";
import { gameSlot, prefer, preferences } from "../storage/slots.js";
import type { GameModule } from "./game.js";

export const colorfill: GameModule<ColorFillGame> = {
  name: "colorfill",
  stored: gameSlot("colorfill", ({ save }) => fromSave(save)),
  createElement: () => document.createElement("color-fill-game"),
  firstGame: () => ({}),
  settingsOf: ({ settings, knight }) => ({
    allowance: settings.allowance?.toString(),
    difficulty: settings.difficulty,
    knight: knight ? "1" : undefined,
  }),
  restore(element) {
    const { hideSymbols = false, togglingHints = false } = preferences.read() ?? {};
    Object.assign(element, { hideSymbols, togglingHints });
  },
  remember: ({ hideSymbols, togglingHints }) => prefer({ hideSymbols, togglingHints }),
};

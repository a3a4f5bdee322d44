import type { Setup } from "@puzzles/colorfill-core";
import { readSettings } from "@puzzles/colorfill-core/session";
import type { DealOptions } from "@puzzles/colorfill-core/solver";
import type { Given } from "../shared/settings.js";
import type { ColorFillSettings } from "./api.js";

/** The core's reading of the settings, except that here an `allowance` wins over a `difficulty`. */
export function optionsOf(given: object): DealOptions {
  const options = readSettings(given);
  return options.allowance === undefined ? options : { ...options, difficulty: undefined };
}

/** The settings that deal another board like this one. `fitted` tells that the solver sets its allowance. */
export function settingsLike(given: Given, setup: Setup, fitted: boolean): ColorFillSettings {
  const allowance = setup.allowance === null && !fitted ? "none" : given.allowance || undefined;
  return {
    size: [setup.board.length, setup.board[0]!.length],
    colors: setup.colors,
    start: setup.start,
    jokers: setup.jokers.length,
    allowance,
    difficulty: allowance ? undefined : given.difficulty || (fitted ? "normal" : undefined),
  } as ColorFillSettings;
}

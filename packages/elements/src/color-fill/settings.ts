import { limits, type Setup, shapes } from "@puzzles/colorfill-core";
import { readSettings } from "@puzzles/colorfill-core/session";
import type { DealOptions } from "@puzzles/colorfill-core/solver";
import type { Given } from "../shared/settings.js";
import type { ColorFillSettings } from "./api.js";

/** The core's reading of the settings. An element keeps those it was given earlier, so some win over others. */
export function optionsOf(given: Given): DealOptions {
  const options = readSettings(given.shape ? { ...given, size: undefined } : given);
  if (options.allowance !== undefined) return { ...options, difficulty: undefined, winRate: undefined };
  return options.winRate === undefined ? options : { ...options, difficulty: undefined };
}

/** The settings that deal another board like this one. `fitted` tells that the solver sets its allowance. */
export function settingsLike(given: Given, setup: Setup, fitted: boolean): ColorFillSettings {
  const { board, colors, start, jokers, allowedModes } = setup;
  const rows = board.map((row) => row.replace(/[^.]/g, "#"));
  const name = Object.entries(shapes).find(([, { shape }]) => `${shape}` === `${rows}`)?.[0];
  const shape = `${rows}`.includes(".") ? (name ?? rows) : undefined;
  const allowance = setup.allowance === null && !fitted ? "none" : given.allowance || undefined;
  const winRate = allowance || given.winRate === "" ? undefined : given.winRate;
  return {
    size: shape ? undefined : [board.length, board[0]!.length],
    shape,
    // The colours past the letters and digits are never dealt.
    colors: /^\w+$/.test(colors) ? colors : Math.min(colors.length, limits.colors),
    start,
    jokers: jokers.length,
    allowedModes,
    allowance,
    winRate,
    difficulty:
      (allowance ?? winRate) != null ? undefined : given.difficulty || (fitted ? "normal" : undefined),
    targetPar: given.targetPar || undefined,
  } as ColorFillSettings;
}

/** Leaves out a start that is the default, which would otherwise stay in force under another shape. */
export function withoutDefaultStart(settings: ColorFillSettings): Given {
  const usual = shapes[settings.shape as keyof typeof shapes]?.start ?? [0, 0];
  return { ...settings, start: `${settings.start}` === `${usual}` ? undefined : settings.start };
}

import {
  checkKnown,
  checkObject,
  checkSetupKeys,
  type Options,
  pick,
  type Save,
} from "@puzzles/kit/internal";
import { limitSettingsOf } from "@puzzles/kit/settings";
import { HOLE, sizeOf } from "../board.js";
import { settings } from "../settings.js";
import { type Setup, withNamedModes } from "../setup.js";
import { shapes } from "../shapes.js";

/**
 * The settings that deal another board like that of a save, as `readSettings` takes them.
 * @param given The settings that it was dealt with. A save cannot tell how its move limit and its par were asked for.
 */
export function settingsLike(save: Save<Setup>, given: Options = {}): Options {
  checkSetupKeys(save, "board", "colors", "start", "jokers");
  checkKnown(checkObject("options", given), Object.keys(settings), settings);
  const { board, colors, start, jokers, allowedModes } = save;
  const rows = board.map((row: string): string => row.replace(/[^.]/g, "#"));
  const [name, named] = Object.entries(shapes).find(([, { shape }]) => `${shape}` === `${rows}`) ?? [];
  const limitNames = limitSettingsOf(settings);
  const isGiven = (setting: string): boolean => (given[setting] ?? "") !== "";
  const asked = pick(given, [...limitNames, "targetPar"].filter(isGiven));
  const isUnlimited = save.allowance === null && !save.pending && !limitNames.some(isGiven);
  // A default that is spelt out would stay in force under another shape or difficulty.
  const isUsualStart = `${start}` === `${named?.start ?? settings.start.default}`;
  const isUsualModes = !isGiven("allowedModes") && allowedModes === withNamedModes(asked).allowedModes;
  return {
    ...(`${rows}`.includes(HOLE) ? { shape: name ?? rows } : { size: sizeOf(board) }),
    ...(!isUsualStart && { start }),
    // The colours past the letters and digits are never dealt.
    colors: /^\w+$/.test(colors) ? colors : Math.min(colors.length, settings.colors.max),
    jokers: jokers.length,
    ...(allowedModes && !isUsualModes && { allowedModes }),
    ...(isUnlimited && { allowance: "none" }),
    ...asked,
  };
}

/** Dealing options for a player who has asked for Knight Mode, so that a difficulty does not take it away. */
export function withLeaps<Dealing extends object>(options: Dealing): Dealing {
  const given = checkObject("options", options);
  return withNamedModes(given).allowedModes === given.allowedModes
    ? options
    : { ...options, allowedModes: "any" };
}

/** Settings that were given one at a time, as attributes are. A shape wins over a size that is left beside it. */
export function withShapeFirst(given: Options): Options {
  return checkObject("options", given).shape ? { ...given, size: undefined } : given;
}

import { PuzzleError, quote } from "@puzzles/kit";
import { readEach, readNumber, readPair, readRows, type SettingReader } from "@puzzles/kit/session";
import { type ShapeName, shapes } from "../shapes.js";
import type { DealOptions } from "../solver/index.js";

export const READERS: Readonly<Record<string, SettingReader>> = {
  board: readRows,
  size: readPair,
  shape: (text: string) => (/^[a-z]{2,}$/i.test(text) ? text.toLowerCase() : readRows(text)),
  // "6" is a count, but "012345" is six colours.
  colors: (text: string) => (/^[1-9]\d?$/.test(text) ? Number(text) : text),
  start: readPair,
  jokers: (text: string) => (text.includes(",") ? text.split(";").map(readPair) : readNumber(text)),
  allowedModes: String,
  allowance: (text: string) => (text.toLowerCase() === "none" ? null : readNumber(text)),
  difficulty: String,
  winRate: readNumber,
  targetPar: readNumber,
  seed: String,
};

/**
 * Turns settings, given as text or as values, into the options of `deal` or of a session. A `shape` may be the
 * name of one of `shapes`. A `board` wins over the settings that would deal one.
 * @throws PuzzleError for a shape with an unknown name. Any other bad value is left for dealing to refuse.
 */
export function readSettings(given: object): DealOptions {
  const options = readEach(READERS, given);
  if (options.jokers === 0) delete options.jokers;
  if (options.board) for (const name of ["size", "shape", "seed", "targetPar"]) delete options[name];
  const { shape, ...rest } = options;
  return (typeof shape === "string" ? { ...namedShape(shape), ...rest } : options) as DealOptions;
}

function namedShape(name: string): object {
  if (Object.hasOwn(shapes, name)) return shapes[name as ShapeName];
  const value = quote(name);
  const message = `shape must be rows, or one of ${Object.keys(shapes).join(", ")}, not ${value}`;
  throw new PuzzleError("invalid-shape", { value }, message);
}

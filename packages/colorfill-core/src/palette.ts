import { checkField, PuzzleError, wholeNumber } from "@puzzles/kit";
import * as v from "valibot";
import { limits } from "./limits.js";

// A count takes its colours from the front. Letters that games use as keys (K, H, U, Q, S) come late.
// Seeds rest on this order.
const STANDARD_ORDER: string = "YBGROPCMWTLNVAEFIJXZDSQUKH0123456789";

const PALETTE: v.GenericSchema<number | string> = v.union([
  wholeNumber(2, limits.colors),
  v.pipe(v.string(), v.regex(/^[a-z0-9]{1,36}$/i)),
]);

/** Reads a palette that is given as a count or as its letters and digits. */
export function checkPalette(colors: unknown): string {
  const expected = `a count from 2 to ${limits.colors}, or up to ${limits.colors} letters and digits such as "YBGR"`;
  const given = checkField("colors", colors, PALETTE, expected);
  if (typeof given === "number") return STANDARD_ORDER.slice(0, given);
  const palette = given.toUpperCase();
  const color = [...palette].find((each: string, index: number): boolean => palette.indexOf(each) < index);
  if (color === undefined) return palette;
  throw new PuzzleError(
    "repeated-color",
    { color },
    `colors names ${color} twice; letter case does not matter`,
  );
}

/** The colours on a board, in the standard order. */
export function paletteOf(board: readonly string[]): string {
  const cells = board.join("");
  return [...STANDARD_ORDER].filter((color: string): boolean => cells.includes(color)).join("");
}

import { checkField, PuzzleError, wholeNumber } from "@puzzles/kit";
import * as v from "valibot";
import { limits } from "./limits.js";

// A count takes its colours from the front. Letters that games use as keys (K, H, U, Q, S) come late.
// Seeds rest on this order.
const STANDARD_ORDER: string = "YBGROPCMWTLNVAEFIJXZDSQUKH0123456789";

/** Every colour. Those past the letters and digits are for boards that users bring, and are never dealt. */
export const SYMBOLS: string = `${STANDARD_ORDER}ΓΔΘΛΞΠΣΦΨΩБДЖЗИЛЦЧШЩЪЫЭЮЯЄЂЉ`;

/** Whether a palette has only letters and digits. */
export function isStandard(palette: string): boolean {
  return /^[A-Z0-9]*$/.test(palette);
}

/** Reads a palette that is given as a count or as its symbols, of which the first `most` may be used. */
export function checkPalette(colors: unknown, most: number): string {
  const symbols = v.pipe(v.string(), v.regex(new RegExp(`^[${SYMBOLS.slice(0, most)}]{1,${most}}$`, "i")));
  const further = most > limits.colors ? `, and beyond those ${SYMBOLS.slice(limits.colors)}` : "";
  const expected = `a count from 2 to ${limits.colors}, or up to ${limits.colors} letters and digits such as "YBGR"${further}`;
  const given = checkField("colors", colors, v.union([wholeNumber(2, limits.colors), symbols]), expected);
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
  return [...SYMBOLS].filter((color: string): boolean => cells.includes(color)).join("");
}

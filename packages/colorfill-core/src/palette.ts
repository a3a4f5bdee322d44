import { checkField, PuzzleError, wholeNumber } from "@puzzles/kit/internal";
import * as v from "valibot";
import { limits } from "./limits.js";

// A count takes its colours from the front. Letters that games use as keys (K, H, U, Q, S) come late.
// Seeds rest on this order.
const STANDARD_ORDER: string = "YBGROPCMWTLNVAEFIJXZDSQUKH0123456789";

/** Every colour. Those past the letters and digits are for boards that users bring, and are never dealt. */
export const SYMBOLS: string = `${STANDARD_ORDER}ΓΔΘΛΞΠΣΦΨΩБДЖЗИЛЦЧШЩЪЫЭЮЯЄЂЉ`;

/** Which colours a palette may have: those that are dealt, or all that a board may bring. */
type Range = "dealt" | "brought";

const PALETTES: Partial<Record<Range, v.GenericSchema<number | string>>> = {};

/** Reads a palette that is given as a count or as its symbols. */
export function checkPalette(colors: unknown, range: Range): string {
  const symbols = range === "dealt" ? STANDARD_ORDER : SYMBOLS;
  PALETTES[range] ??= v.union([
    wholeNumber(2, limits.colors),
    v.pipe(v.string(), v.regex(new RegExp(`^[${symbols}]{1,${symbols.length}}$`, "i"))),
  ]);
  const further = range === "dealt" ? "" : `, and beyond those ${SYMBOLS.slice(limits.colors)}`;
  const expected = `a count from 2 to ${limits.colors}, or up to ${limits.colors} letters and digits such as "YBGR"${further}`;
  const given = checkField("colors", colors, PALETTES[range], expected);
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

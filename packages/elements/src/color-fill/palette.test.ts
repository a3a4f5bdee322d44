import { createGame } from "@puzzles/colorfill-core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { swatchesOf } from "./palette.js";

const ALL = createGame({ colors: 36 }).setup.colors;

// Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
const VISION = {
  protanopia: [0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998],
  deuteranopia: [0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.01182, 0.04294, 0.968881],
  tritanopia: [1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.3039],
};
const USUAL = [1, 0, 0, 0, 1, 0, 0, 0, 1];
const TO_CONES = [0.4122, 0.5363, 0.0514, 0.2119, 0.6807, 0.1074, 0.0883, 0.2817, 0.63];
const TO_OKLAB = [0.2105, 0.7936, -0.0041, 1.978, -2.4286, 0.4506, 0.0259, 0.7828, -0.8087];

const times = (matrix: number[], [a, b, c]: number[]) =>
  [0, 3, 6].map((row) => matrix[row]! * a! + matrix[row + 1]! * b! + matrix[row + 2]! * c!);

function seen(hex: string, vision: number[]) {
  const linear = [1, 3, 5].map((at) => (Number.parseInt(hex.slice(at, at + 2), 16) / 255) ** 2.2);
  const rgb = times(vision, linear).map((value) => Math.max(0, value));
  return times(TO_OKLAB, times(TO_CONES, rgb).map(Math.cbrt));
}

/** The distance in OKLab, where about 0.02 is just noticeable. */
function closestPair(colors: string, vision: number[]) {
  const looks = swatchesOf(colors).map(({ hex }) => seen(hex, vision));
  return Math.min(
    ...looks.flatMap((a, i) => looks.slice(0, i).map((b) => Math.hypot(...a.map((x, k) => x - b[k]!)))),
  );
}

test("all 36 colours can be told apart", () => {
  expect(closestPair(ALL, USUAL)).toBeGreaterThan(0.06);
});

test("so can all 64 of a board that is brought", () => {
  expect(closestPair(`${ALL}ΓΔΘΛΞΠΣΦΨΩБДЖЗИЛЦЧШЩЪЫЭЮЯЄЂЉ`, USUAL)).toBeGreaterThan(0.06);
});

test.each(Object.entries(VISION))("the usual palettes can be told apart with %s", (_, vision) => {
  expect(closestPair("YBGR", vision)).toBeGreaterThan(0.1);
  expect(closestPair("YBGROP", vision)).toBeGreaterThan(0.06);
});

test("in any palette, no two colours share a look or a symbol", () => {
  fc.assert(
    fc.property(fc.shuffledSubarray([...ALL], { minLength: 1 }), (colors) => {
      const swatches = swatchesOf(colors.join(""));
      expect(new Set(swatches.map(({ hex }) => hex.toLowerCase())).size).toBe(colors.length);
      expect(new Set(swatches.map(({ shape, color }) => shape ?? color)).size).toBe(colors.length);
    }),
  );
});

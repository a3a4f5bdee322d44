import { createGame } from "@puzzles/colorfill-core";
import { expect, test } from "vitest";
import { colorOfKey } from "./swatches.js";

const press = (key: string, colors: string, shiftKey = false) => colorOfKey({ key, shiftKey }, colors);

test("a colour answers to its letter and to its place", () => {
  expect(["g", "G", "3"].map((key) => press(key, "YBGR"))).toEqual(Array(3).fill("G"));
  expect(["5", "0", "x", " ", "Backspace"].map((key) => press(key, "YBGR"))).toEqual(
    Array(5).fill(undefined),
  );
});

test("where digits are colours, they are not also places", () => {
  expect(press("1", "012")).toEqual("1");
  expect(press("3", "012")).toBeUndefined();
});

test("with all 36 colours, each colour has a key, and K, H and U are left to the commands", () => {
  const { colors } = createGame({ colors: 36 }).setup;
  for (const color of colors) expect(press(color, colors, true)).toEqual(color);
  expect(["k", "h", "u"].map((key) => press(key, colors))).toEqual(Array(3).fill(undefined));
});

import { createGame, describeMove } from "@puzzles/colorfill-core";
import { expect, test } from "vitest";
import { Grid } from "./grid.js";
import { applyWave, jokersAt } from "./wave.js";

const before = createGame({ board: ["RRRRBY"], colors: "RGBY", jokers: [[0, 3]] });
const wave = { before, ...describeMove(before, "G") };
const moments = Array.from({ length: 101 }, (_, index) => index / 100);

test("the new colour spreads outward from the start, one step at a time", () => {
  const frames = moments.map((progress) => {
    const tiles = { colors: [..."GGGGGY"], light: new Float32Array(6) };
    applyWave(tiles, new Grid(1, 6, 600, 100), wave, progress);
    return tiles.colors.join("");
  });
  expect([...new Set(frames)]).toEqual(["GRRRBY", "GGRRBY", "GGGRBY", "GGGGBY", "GGGGGY"]);
});

test("a joker waits for the wave, bursts, and is gone", () => {
  const states = moments.map((progress) => jokersAt(wave, progress));
  const names = states.map(({ waiting, bursts }) => `${waiting.length} waiting, ${bursts.length} bursting`);
  expect([...new Set(names)]).toEqual([
    "1 waiting, 0 bursting",
    "0 waiting, 1 bursting",
    "0 waiting, 0 bursting",
  ]);
});

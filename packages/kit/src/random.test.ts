import fc from "fast-check";
import { expect, test } from "vitest";
import { createRandom } from "./random.js";

const draw = (seed, count, range) => {
  const random = createRandom(seed);
  return Array.from({ length: count }, () => random.below(range));
};

test("a number and its text are the same seed", () => {
  fc.assert(
    fc.property(fc.integer(), (seed) => void expect(draw(seed, 5, 99)).toEqual(draw(`${seed}`, 5, 99))),
  );
});

test("draws cover their range and stay in it", () => {
  fc.assert(
    fc.property(fc.string(), fc.integer({ min: 1, max: 12 }), (seed, range) => {
      expect(new Set(draw(seed, 400, range))).toEqual(new Set(Array(range).keys()));
    }),
  );
});

test("neighbouring seeds differ from the first draw on", () => {
  const counts = [0, 0, 0, 0];
  for (let seed = 0; seed < 4000; seed++) counts[draw(seed, 1, 4)[0]]++;
  for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(100);
  expect(new Set(Array.from({ length: 4000 }, (_, seed) => draw(seed, 2, 2 ** 30).join())).size).toBe(4000);
});

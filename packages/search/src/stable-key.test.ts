import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { stableKey } from "./index.js";

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { depthSize: "small" },
    fc.constantFrom(1, "1", 1n, "1n", null, "null", true, Number.NaN, "", ",", '"', "[]"),
    fc.array(tie("value"), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom("a", "b", 'a":1,"b'), tie("value"), { noNullPrototype: true }),
  ),
}));

const reversed = (part) =>
  Array.isArray(part)
    ? part.map(reversed)
    : Object(part) === part
      ? Object.fromEntries(
          Object.entries(part)
            .map(([name, inner]) => [name, reversed(inner)])
            .reverse(),
        )
      : part;

test("is equal just for equal data, in any order of properties", () => {
  const property = fc.property(value, value, (a, b) => {
    expect(stableKey(reversed(a))).toBe(stableKey(a));
    expect(stableKey(a) === stableKey(b)).toBe(isDeepStrictEqual(a, b));
  });
  fc.assert(property, { numRuns: 2000 });
});

test("looks into sets, maps, dates and typed arrays", () => {
  const keys = (a: number, b: number) =>
    [
      new Set([a, b]),
      new Map([
        [a, "x"],
        [b, "x"],
      ]),
      new Date(a + b),
      Uint8Array.of(a + b),
    ].map(stableKey);
  expect(keys(1, 2)).toEqual(keys(2, 1));
  expect(new Set([...keys(1, 2), ...keys(1, 3)]).size).toBe(8);
});

test("refuses what it cannot see into", () => {
  const circle: unknown[] = [];
  circle.push(circle);
  for (const state of [circle, { act: () => 1 }, Symbol(), new WeakMap()]) {
    expect(() => stableKey(state)).toThrow(expect.objectContaining({ code: "bad-key" }));
  }
});

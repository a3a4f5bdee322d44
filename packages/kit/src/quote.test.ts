import fc from "fast-check";
import { expect, test } from "vitest";
import { quote } from "./quote.js";

test("shows short values whole", () => {
  expect(["G", [4, 0], null, undefined, Number.NaN, 5n].map(quote)).toEqual([
    '"G"',
    "[4,0]",
    "null",
    "undefined",
    "NaN",
    "5",
  ]);
});

test("survives a circular value", () => {
  const circle = [];
  circle.push(circle);
  expect(quote(circle)).toBe("a list");
});

test("anything comes out short and free of control characters", () => {
  expect(quote("\u009b2J\u202e")).toBe('"\\u{9b}2J\\u{202e}"');
  fc.assert(
    fc.property(
      fc.oneof(fc.anything(), fc.string({ unit: "binary", maxLength: 300, size: "max" })),
      (value) => {
        expect(quote(value)).not.toMatch(/\p{C}/u);
        expect(quote(value).length).toBeLessThan(410);
      },
    ),
  );
});

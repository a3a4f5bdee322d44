import fc from "fast-check";
import { expect, test } from "vitest";
import { Column, PAGE_SIZE } from "./column.js";

test("gives back every value, whatever kinds come later and on whichever page", () => {
  const value = fc.constantFrom(0, 255, 256, -1, 2 ** 31, 0.5, Infinity, Number.NaN, "a", undefined, {});
  const index = fc.tuple(fc.nat(2), fc.nat(2)).map(([page, at]) => page * PAGE_SIZE + at);
  const property = fc.property(fc.array(fc.tuple(index, value)), (changes) => {
    const column = new Column();
    for (const [index, value] of changes) column.set(index, value);
    for (const [index, value] of new Map(changes)) expect(column.get(index)).toBe(value);
  });
  fc.assert(property, { numRuns: 1000 });
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { BigMap } from "./big-map.js";

test("behaves as one Map across its shards", () => {
  const property = fc.property(
    fc.array(fc.tuple(fc.nat(12), fc.option(fc.nat(3))), { size: "medium" }),
    (changes) => {
      const [big, plain] = [new BigMap<number>(3), new Map<number, number>()];
      for (const [key, value] of changes) {
        for (const map of [big, plain]) value === null ? map.delete(key) : map.set(key, value);
        for (let key = 0; key <= 12; key++) expect(big.get(key)).toBe(plain.get(key));
      }
    },
  );
  fc.assert(property);
});

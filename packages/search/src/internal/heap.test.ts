import fc from "fast-check";
import { expect, test } from "vitest";
import { Heap } from "./heap.js";

test("the top is always the least, through any adding, moving and popping", () => {
  const change = fc.option(fc.tuple(fc.nat(30), fc.nat(6), fc.nat(6)), { freq: 3 });
  const property = fc.property(fc.array(change, { maxLength: 200, size: "max" }), (changes) => {
    const heap = new Heap();
    const ranks = new Map<number, number>();
    for (const change of changes) {
      if (change) {
        heap.set(...change);
        ranks.set(change[0], change[1] * 10 + change[2]);
      } else if (heap.size) {
        ranks.delete(heap.top);
        heap.pop();
      }
      const least = Math.min(...ranks.values());
      expect([heap.size, heap.priority]).toEqual([ranks.size, Math.floor(least / 10)]);
      if (heap.size) expect(ranks.get(heap.top)).toBe(least);
    }
  });
  fc.assert(property);
});

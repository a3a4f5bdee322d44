import fc from "fast-check";
import { expect, test } from "vitest";
import { Heap } from "./heap.js";

test("the top is always the least, through any pushing and popping", () => {
  const change = fc.option(fc.tuple(fc.nat(6), fc.nat(6)), { freq: 3 });
  const property = fc.property(fc.array(change, { maxLength: 200, size: "max" }), (changes) => {
    const heap = new Heap();
    const ranks = new Map<number, number>();
    for (const [id, change] of changes.entries()) {
      if (change) {
        heap.push(id, ...change);
        ranks.set(id, change[0] * 10 + change[1]);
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

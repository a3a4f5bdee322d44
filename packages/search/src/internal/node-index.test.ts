import fc from "fast-check";
import { expect, test } from "vitest";
import { KeyMap, NodeIndex } from "./node-index.js";

test("tells keys apart just as a Map does", () => {
  const alike = fc.constantFrom(0, -0, "0", 0n, 1.5, "1.5", 2 ** 32, "");
  const key = fc.oneof(
    alike,
    fc.maxSafeInteger(),
    fc.double({ min: -1e9, max: 1e9, noNaN: true }),
    fc.string(),
    fc.bigInt(),
  );
  const property = fc.property(fc.array(key, { maxLength: 200, size: "max" }), (keys) => {
    const index = new NodeIndex();
    const nodes = new Map<unknown, number>();
    for (const [node, key] of keys.entries()) {
      expect(index.get(key)).toBe(nodes.get(key) ?? -1);
      index.add();
      nodes.set(key, node);
    }
    expect(keys.map((key) => index.get(key))).toEqual(keys.map((key) => nodes.get(key)));
  });
  fc.assert(property);
});

test("a KeyMap behaves as a Map, also after it is cleared", () => {
  const keys = [0, 1, -1, "1", 1n, 2 ** 40];
  const change = fc.option(fc.tuple(fc.constantFrom(...keys), fc.constantFrom(0, 0.5, "a")));
  const property = fc.property(fc.array(change, { size: "medium" }), (changes) => {
    const [map, plain] = [new KeyMap(), new Map()];
    for (const change of changes) {
      for (const each of [map, plain]) change ? each.set(...change) : each.clear();
      expect([map.size, ...keys.map((key) => map.get(key))]).toEqual([
        plain.size,
        ...keys.map((key) => plain.get(key)),
      ]);
    }
  });
  fc.assert(property);
});

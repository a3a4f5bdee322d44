import { ruleTable } from "@puzzles/cogito-core";
import { expect, test } from "vitest";
import { arrowToward } from "./arrows.js";

const KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];

test("the arrow keys go along a border, across the board and round a corner", () => {
  const arrows = Object.keys(ruleTable(1));
  expect(KEYS.map((key) => arrowToward(key, "L1", arrows))).toEqual(["U1", "L2", "L1", "R1"]);
  expect(arrowToward("a", "L1", arrows)).toBeUndefined();
});

test.each([1, 4])("they reach every arrow of rule %i", (rule) => {
  const arrows = Object.keys(ruleTable(rule));
  const reached = new Set([arrows[0]!]);
  for (const from of reached) for (const key of KEYS) reached.add(arrowToward(key, from, arrows)!);
  expect([...reached].sort()).toEqual(arrows.sort());
});

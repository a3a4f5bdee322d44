import { ruleTable } from "@puzzles/cogito-core";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { arrowToward, Typing } from "./arrows.js";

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

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function typed(keys: string, size: [number, number]) {
  const pressed: string[] = [];
  const typing = new Typing((arrow) => pressed.push(arrow));
  for (const key of keys.split(" ")) {
    if (key === "…") vi.runAllTimers();
    else typing.read(key, size);
  }
  return pressed.join(" ");
}

test.each([
  ["r 1 2", "R12"],
  ["r 1", ""],
  ["r 1 … 2", "R1"],
  ["r 1 Enter", "R1"],
  ["r 1 l Shift 1 Shift 0", "R1 L10"],
  ["r 2 3", "R2"],
  ["d 1 2", "D1"],
  ["r x 3 r 0", ""],
])("on 12 rows of 3, the keys %s press %j", (keys, arrows) => {
  expect(typed(keys, [12, 3])).toBe(arrows);
});

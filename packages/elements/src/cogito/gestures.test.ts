import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Typing } from "./gestures.js";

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

import * as v from "valibot";
import { beforeEach, expect, test, vi } from "vitest";
import { notify } from "../notices.js";
import { StoredValue } from "./stored-value.js";

vi.mock("../notices.js", () => ({ notify: vi.fn(), withdraw: vi.fn() }));

const KEY = "puzzles.score";
const stored = new Map<string, string>();
const storage = {
  getItem: (key: string) => stored.get(key) ?? null,
  setItem: (key: string, text: string) => void stored.set(key, text),
  removeItem: (key: string) => void stored.delete(key),
};
const lastNotice = () => vi.mocked(notify).mock.lastCall?.[1];

function open() {
  return new StoredValue("score", "score", v.object({ points: v.number() }));
}

function refuse(name: string) {
  return () => {
    throw new DOMException("", name);
  };
}

beforeEach(() => {
  stored.clear();
  vi.clearAllMocks();
  vi.stubGlobal("localStorage", storage);
});

test("a value is stored with its version, and read in a later visit", () => {
  open().write({ points: 3 });
  expect(stored.get(KEY)).toBe('{"version":3,"points":3}');
  expect([open().read(), lastNotice()]).toEqual([{ points: 3 }, undefined]);
});

test.each([
  ["", "no longer JSON"],
  ['{"version":1,"poi', "no longer JSON"],
  ["null", "no version"],
  ['{"points":1}', "no version"],
  ['{"version":4,"points":1}', "newer release"],
  ['{"version":1}', "damaged at “points”"],
])("%j is reported, and never written over", (text, cause) => {
  const value = open();
  value.write({ points: 1 });
  stored.set(KEY, text);
  value.write({ points: 2 });
  expect(lastNotice()!.text).toContain(cause);
  expect([stored.get(KEY), value.read(), open().read()]).toEqual([text, { points: 2 }, undefined]);
});

test("setting a damaged value aside keeps it, and stores what was waiting", () => {
  stored.set(KEY, "oops");
  open().write({ points: 2 });
  lastNotice()!.action!.act();
  expect(open().read()).toEqual({ points: 2 });
  expect([...stored.values()]).toContain("oops");
});

test.each(['{"version":4,"points":9}', '{"version":3,"points":9}'])(
  "setting aside keeps %j, which another tab wrote after the notice",
  (text) => {
    stored.set(KEY, '{"version":4,"points":1}');
    open().write({ points: 2 });
    stored.set(KEY, text);
    lastNotice()!.action!.act();
    expect([...stored.values()]).toContain(text);
  },
);

test("full storage keeps the old value, even a damaged one that is to be set aside", () => {
  open().write({ points: 1 });
  vi.stubGlobal("localStorage", { ...storage, setItem: refuse("QuotaExceededError") });
  open().write({ points: 2 });
  expect([lastNotice()!.text, open().read()]).toEqual([expect.stringContaining("full"), { points: 1 }]);
  stored.set(KEY, "oops");
  open().read();
  lastNotice()!.action!.act();
  expect(stored.get(KEY)).toBe("oops");
});

test("without storage, values last for the visit", () => {
  vi.stubGlobal("localStorage", { getItem: refuse("SecurityError"), setItem: refuse("SecurityError") });
  const value = open();
  value.write({ points: 2 });
  expect([lastNotice()!.text, value.read()]).toEqual([expect.stringContaining("turned off"), { points: 2 }]);
});

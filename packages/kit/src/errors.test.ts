import { expect, test, vi } from "vitest";
import { isPuzzleError, PuzzleError } from "./errors.js";

test("recognises an error from another copy of the module", async () => {
  vi.resetModules();
  const other = await import("./errors.js");
  const error = new other.PuzzleError("code", { a: 1 }, "message");
  expect(error).not.toBeInstanceOf(PuzzleError);
  expect(isPuzzleError(error)).toBe(true);
  expect(error).toMatchObject({ name: "PuzzleError", code: "code", params: { a: 1 }, message: "message" });
});

test.each([new Error("no"), { name: "PuzzleError", code: "x" }, null, "PuzzleError"])(
  "%s is not one",
  (value) => {
    expect(isPuzzleError(value)).toBe(false);
  },
);

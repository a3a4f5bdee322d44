// A link may hold only a seed and a difficulty, so its board and its move limit rest on the solver.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { deal } from "../index.js";

const stored = readFileSync(new URL("../../../test/fixtures/pars-v2.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

it.each(stored)("deals $options as it was stored", ({ options, ...expected }) => {
  const { setup } = deal(options);
  expect({ ...setup, firstRow: setup.board[0] }).toMatchObject(expected);
});

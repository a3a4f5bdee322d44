import { expect, test } from "vitest";
import { gameOf } from "../../../test/puzzles.js";
import { taskOf } from "../model/task.js";
import { Standing } from "./standing.js";

const task = taskOf(gameOf(1, "#".padEnd(81, "."), ".#".padEnd(81, ".")));
const wordOf = (arrows) => arrows.split(" ").map((arrow) => task.mechanism.pressOf.get(arrow));

test("a word that passes through the goal ends there, as a won game takes no more presses", () => {
  const standing = new Standing(task);
  standing.offerSolution(wordOf("R1 D2 U2"));
  expect(standing.best).toEqual({ word: wordOf("R1"), wrong: 0 });
});

test("a solution gives way only to a shorter one", () => {
  const standing = new Standing(task);
  for (const arrows of ["R2 R3 R1", "R2 R1", "R2 R3 R4 R1"]) standing.offerSolution(wordOf(arrows));
  standing.offer({ word: wordOf("R2"), wrong: 2 });
  expect(standing.length).toBe(2);
});

import { expect, test } from "vitest";
import { gameOf } from "../../../test/puzzles.js";
import { Incumbent, taskOf } from "./task.js";

const task = taskOf(gameOf(1, "#".padEnd(81, "."), ".#".padEnd(81, ".")));
const wordOf = (arrows) => arrows.split(" ").map((arrow) => task.moveSet.pressOf.get(arrow));

test("a word that passes through the goal ends there, as a won game takes no more presses", () => {
  const incumbent = new Incumbent(task);
  incumbent.offerSolution(wordOf("R1 D2 U2"));
  expect(incumbent.best).toEqual({ word: wordOf("R1"), wrong: 0 });
});

test("a solution gives way only to a shorter one", () => {
  const incumbent = new Incumbent(task);
  for (const arrows of ["R2 R3 R1", "R2 R1", "R2 R3 R4 R1"]) incumbent.offerSolution(wordOf(arrows));
  incumbent.offer({ word: wordOf("R2"), wrong: 2 });
  expect(incumbent.length).toBe(2);
});

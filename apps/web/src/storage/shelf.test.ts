import { puzzle } from "@puzzles/cogito-core/session";
import fc from "fast-check";
import { beforeEach, expect, test, vi } from "vitest";
import { gameToResume } from "./resume.js";
import { Shelf } from "./shelf.js";
import { type StoredGame, toParams } from "./stored-game.js";

vi.mock("../notices.js", () => ({ notify: vi.fn(), withdraw: vi.fn() }));

const stored = new Map<string, string>();
const storage = {
  getItem: (key: string) => stored.get(key) ?? null,
  setItem: (key: string, text: string) => void stored.set(key, text),
};
const gameOf = (level: number, ...moves: string[]): StoredGame => ({
  save: { ...puzzle.createSession({ level, seed: 1 }).toSave({ elapsedMs: 0 }), moves },
  settings: {},
});
const after = ({ save }: StoredGame, move: string) => ({
  save: { ...save, moves: [...save.moves, move] },
  settings: {},
});

beforeEach(() => {
  stored.clear();
  vi.stubGlobal("localStorage", storage);
});

test("however two tabs take turns, each game is stored as it was left, or as it was gone on with", () => {
  const action = fc.oneof(fc.constantFrom("R1", "D1", "L5", "reload"), fc.integer({ min: 1, max: 3 }));
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(1), action), { maxLength: 18 }), (steps) => {
      stored.clear();
      const tabs = [0, 1].map(() => ({ shelf: new Shelf(puzzle), game: gameOf(1) }));
      const played: StoredGame[] = [];
      for (const [index, action] of steps) {
        const tab = tabs[index]!;
        if (action === "reload") {
          tab.game =
            gameToResume(tab.shelf, toParams(tab.game), { isKept: true, isReload: true }) ?? tab.game;
          continue;
        }
        const from = tab.game;
        tab.game = typeof action === "number" ? gameOf(action) : after(from, action);
        // Dealing the same board again is a restart, which is the session's to take back.
        tab.shelf.keep(tab.game, typeof action === "number" ? undefined : from);
        if (typeof action !== "number") played.push(tab.game);
      }
      const lines = new Shelf(puzzle).unfinished().map(({ save }) => `${save.level} ${save.moves}`);
      expect(new Set(lines).size).toBe(lines.length);
      for (const { save } of played)
        expect(lines.some((line) => line.startsWith(`${save.level} ${save.moves}`))).toBe(true);
    }),
  );
});

test("a game that is gone on with, has no moves or is won is not put aside", () => {
  const shelf = new Shelf(puzzle);
  shelf.keep(gameOf(2));
  shelf.keep(gameOf(1, "R1"), gameOf(2));
  shelf.keep(gameOf(1, "R1", "R1"), gameOf(1, "R1"));
  const save = puzzle.createSession({ rule: 1, board: [".#", ".."], goal: ["#.", ".."] }).toSave();
  shelf.keep({ save: { ...save, moves: ["L1"] }, settings: {} });
  shelf.keep(gameOf(3));
  expect(shelf.aside).toEqual([gameOf(1, "R1", "R1")]);
});

test("a full shelf gives up its shortest game, but never the latest", () => {
  const shelf = new Shelf(puzzle);
  for (let level = 1; level <= 23; level++)
    shelf.keep(level === 3 || level > 20 ? gameOf(level, "R1") : gameOf(level, "R1", "R1"));
  const levels = shelf.aside.map(({ save }) => save.level);
  expect([levels.length, levels[0], levels.at(-1), levels.includes(3)]).toEqual([20, 22, 1, false]);
});

test("a game is not written over while it cannot be put aside", () => {
  const shelf = new Shelf(puzzle);
  shelf.keep(gameOf(1, "R1"));
  stored.set("puzzles.cogito.aside", "oops");
  shelf.keep(gameOf(2));
  shelf.keep(gameOf(2, "R1"), gameOf(2));
  expect([shelf.isSaved, shelf.current, new Shelf(puzzle).current]).toEqual([
    false,
    gameOf(2, "R1"),
    gameOf(1, "R1"),
  ]);
});

test.each([
  ["a link to an earlier position", false, false, undefined],
  ["the same, reloaded", false, true, 2],
  ["the tab's own address, gone back to", true, false, 2],
  ["the same, reloaded", true, true, 2],
])("%s", (_, isKept, isReload, moveCount) => {
  const shelf = new Shelf(puzzle);
  shelf.keep(gameOf(1, "R1", "D1"));
  expect(gameToResume(shelf, toParams(gameOf(1, "R1")), { isKept, isReload })?.save.moves.length).toBe(
    moveCount,
  );
});

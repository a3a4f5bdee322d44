import { puzzle } from "@puzzles/cogito-core/session";
import fc from "fast-check";
import { beforeEach, expect, test, vi } from "vitest";
import { SavedGames } from "./saved-games.js";
import { contains, isSameLine, lineOf, type StoredGame, toParams } from "./stored-game.js";

vi.mock("../notices.js", () => ({ notify: vi.fn(), withdraw: vi.fn() }));

let room = Infinity;

/** As in a browser, the items are the object's own properties. */
class FakeStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    if (Object.values({ ...this, [key]: text }).join("").length > room)
      throw new DOMException("", "QuotaExceededError");
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

function clearStorage() {
  room = Infinity;
  vi.stubGlobal("localStorage", new FakeStorage());
}
beforeEach(clearStorage);

// Two moves win the first board, so that random play meets wins too.
const BOARDS = [["...", ".#.", "..."], ...Array.from({ length: 30 }, (_, at) => boardWith(at))];
function boardWith(at) {
  return Array.from({ length: 6 }, (_, row) => (row === 0 ? "#".padEnd(6, ".") : ".".repeat(6))).with(
    1 + Math.floor(at / 6),
    `${".".repeat(at % 6)}A`.padEnd(6, "."),
  );
}
const setupOf = (index) => {
  const board = BOARDS[index];
  const goal = index === 0 ? ["...", "...", "..#"] : board.toReversed();
  return { rule: 1, board, goal };
};

/** Does with a session what the Play page does with an element. */
class Tab {
  constructor(from = setupOf(0)) {
    this.load(from);
  }
  get game(): StoredGame {
    return { save: this.session.toSave({ elapsedMs: 0 }), settings: {} };
  }
  get isWon() {
    return this.session.getSnapshot().game.status === "won";
  }
  load(from) {
    this.games?.withdraw();
    this.games = new SavedGames(puzzle);
    this.session = puzzle.createSession(from);
    this.games.open(this.game);
  }
  reload() {
    this.load((this.games.toResume(toParams(this.game), true) ?? this.game).save);
  }
  resume() {
    this.load(this.games.latest?.save ?? setupOf(0));
  }
  bringBack(game = this.games.unfinished.at(-1)) {
    if (!game) return;
    this.games.bringBack(game);
    this.load(game.save);
  }
  play(...moves) {
    for (const move of moves) if (!this.isWon) this.#step(() => this.session.play(move));
    return this;
  }
  undo() {
    this.#step(() => this.session.undo());
  }
  redo() {
    this.#step(() => this.session.redo());
  }
  restart() {
    this.session.restart();
    this.games.start(this.game);
    this.games.play(this.game);
  }
  deal(index) {
    this.session.open(setupOf(index));
    this.games.start(this.game);
    return this;
  }
  #step(act) {
    const before = this.session.getSnapshot();
    act();
    if (this.session.getSnapshot() !== before) this.games.play(this.game);
  }
}

const isStored = (game) => new SavedGames(puzzle).all.some((stored) => contains(stored, game));
const listed = () => new SavedGames(puzzle).unfinished.map((game) => lineOf(game).join(" "));
const endsInWin = (game) =>
  puzzle.replay(puzzle.createSession(game.save).getSnapshot().game.setup, lineOf(game)).status === "won";

test("a tab never erases the line that another is showing, nor one left by a restart or for another game", () => {
  const action = fc.oneof(
    { weight: 3, arbitrary: fc.tuple(fc.constant("play"), fc.constantFrom("R1", "R2", "D3")) },
    {
      weight: 4,
      arbitrary: fc.tuple(fc.constantFrom("undo", "undo", "redo", "restart", "reload", "resume")),
    },
    { weight: 1, arbitrary: fc.constantFrom(["deal", 0], ["deal", 1], ["bringBack"]) },
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(1), action), { maxLength: 40, size: "max" }), (steps) => {
      clearStorage();
      const tabs = [new Tab(), new Tab()];
      let restarted: StoredGame[] = [];
      for (const [index, [name, argument]] of steps) {
        const [tab, other] = [tabs[index], tabs[1 - index]];
        const before = tab.game;
        const isUnfinished = tab.games.unfinished.some((game) => contains(game, before));
        const isLeaving = isUnfinished && !["play", "undo", "redo"].includes(name);
        const mustStay = isLeaving ? [other.game, before] : [other.game];
        const wereStored = mustStay.filter((game) => lineOf(game).length > 0 && isStored(game));
        tab[name](argument);
        other.games.announce();

        if (name === "restart" && lineOf(before).length > 0) restarted.push(before);
        // The player has taken it up again, or won it.
        if (name === "bringBack" || tab.isWon)
          restarted = restarted.filter((game) => !contains(tab.game, game));
        for (const game of [...wereStored, ...restarted])
          expect(isStored(game) || endsInWin(game)).toBe(true);
        if (name === "play" && tab.game.save.moves.length > before.save.moves.length)
          expect(new SavedGames(puzzle).latest.save.moves).toEqual(tab.game.save.moves);
        if (name === "reload") expect(contains(tab.game, before)).toBe(true);
        const { unfinished } = tab.games;
        for (const game of unfinished)
          expect(unfinished.filter((each) => isSameLine(each, game))).toHaveLength(1);
      }
    }),
    { numRuns: 200 },
  );
});

test.each(["undo", "restart"])("after %s and a move in another tab, the first reloads as it was", (name) => {
  const first = new Tab(setupOf(1)).play("R1", "R2", "R3");
  const second = new Tab();
  second.resume();
  second[name]();
  second.play("D1");
  first.reload();
  expect([first.game.save.moves, first.game.save.undone]).toEqual([["R1", "R2", "R3"], undefined]);
  expect(listed()).toContain("R1 R2 R3");
});

test("in one tab, an undo and another move keep nothing, also after a reload", () => {
  const tab = new Tab(setupOf(1)).play("R1");
  tab.undo();
  tab.play("R2", "R3");
  tab.reload();
  tab.undo();
  tab.play("D1");
  expect(listed()).toEqual(["R2 D1"]);
});

test("a game that was restarted before a reload is kept", () => {
  const { save } = new Tab(setupOf(1)).game;
  const stored = { version: 1, save: { ...save, undone: ["R1", "R2"] }, settings: {} };
  localStorage.setItem("puzzles.cogito", JSON.stringify(stored));
  const tab = new Tab();
  tab.resume();
  tab.play("D1");
  expect(listed()).toEqual(["D1", "R1 R2"]);
});

test("a game that has no moves or is won is not kept, though a tab was killed while showing it", () => {
  new Tab().play("R2");
  const tab = new Tab();
  tab.resume();
  tab.play("D3");
  expect(tab.isWon).toBe(true);
  tab.deal(1).deal(2);
  expect(listed()).toEqual([]);
});

test("any number of games are kept, until they are deleted", () => {
  const tab = new Tab();
  for (let index = 1; index <= 30; index++) tab.deal(index).play("R1");
  const { games } = tab;
  const all = games.unfinished;
  expect(all).toHaveLength(30);
  games.delete(all[7]);
  expect(games.unfinished).toEqual(all.toSpliced(7, 1));
  games.restore(all[7], 7);
  games.delete(all[0]);
  expect(games.unfinished).toEqual(all.slice(1));
});

test("wherever storage fills up, no stored game is lost", () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 600 }), (spare) => {
      clearStorage();
      const tab = new Tab().deal(1).play("R1", "R2", "R3", "R4", "R5").deal(0).play("R1");
      tab.games.withdraw();
      const games = tab.games.unfinished;
      room = Object.values(localStorage).join("").length + spare;
      tab.bringBack();
      tab.deal(2).play("R1").deal(3);
      expect(games.map(isStored)).toEqual([true, true]);
    }),
  );
});

test("a game is not written over while it cannot be put aside", () => {
  const tab = new Tab(setupOf(1)).play("R1");
  localStorage.setItem("puzzles.cogito.aside", "oops");
  tab.deal(2).play("R2");
  expect([tab.games.latest.save.moves, listed()]).toEqual([["R2"], ["R1"]]);
});

test.each([
  ["a link to an earlier position opens that position", false, undefined],
  ["the tab's own earlier address resumes the game", true, 2],
])("%s", (_, isOwn, moveCount) => {
  const tab = new Tab(setupOf(1)).play("R1");
  const earlier = toParams(tab.game);
  tab.play("D1");
  expect(tab.games.toResume(earlier, isOwn)?.save.moves.length).toBe(moveCount);
});

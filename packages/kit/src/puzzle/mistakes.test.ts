import { describe, expect, test } from "vitest";
import { refusal } from "../../../../scripts/test-helpers.js";
import { definePuzzle } from "../index.js";

const countdown = (changes = {}) =>
  definePuzzle({
    name: "countdown",
    deal: () => 5,
    moves: (number) => (number > 0 ? ["1", "2"] : []),
    play: (number, move) => number - Number(move),
    isWon: (number) => number === 0,
    ...changes,
  });
const integer = (value, more) => ({ type: "integer", default: value, ...more });

describe("settings", () => {
  test.each(["b", "allowance"])(
    "a default that conflicts with %s does not spoil the game's save",
    (other) => {
      const puzzle = countdown({ settings: { a: integer(1, { conflicts: [other] }), b: integer(2) } });
      const session = puzzle.createSession({ [other]: 4 });
      session.play("1");
      const { game } = session.getSnapshot();
      expect(game.setup).toMatchObject({ a: 1, [other]: 4 });
      expect(puzzle.fromSave(session.toSave()).history.game).toEqual(game);
      expect(puzzle.replay(game.setup, ["1"])).toEqual(game);
      expect(refusal(() => puzzle.createGame({ a: 3, [other]: 4 })).code).toBe("conflicting-options");
    },
  );

  test("one that is called history is told from an opened save", () => {
    const puzzle = countdown({ settings: { history: integer(1) } });
    const save = puzzle.createSession({ history: 3 }).toSave();
    expect(puzzle.createSession(puzzle.fromSave(save)).getSnapshot().game.setup.history).toBe(3);
  });

  test("one that is named as an option of solve is not taken for that option", async () => {
    const puzzle = countdown({ settings: { width: integer(1) } });
    await expect(puzzle.compare({ width: 3 })).rejects.toMatchObject({ params: { suggestion: "dealing" } });
    expect((await puzzle.compare({ dealing: { width: 3 }, count: 1 })).rows[0].length).toBe(3);
  });

  test.each([
    [{ constructor: integer(1) }, "reserved-setting"],
    [{ a: integer(1, { conflicts: ["b"] }) }, "invalid-conflicts"],
    [{ a: integer(1, { conflicts: ["effort"] }) }, "invalid-conflicts"],
    [{ a: integer(1, { max: "9" }) }, "invalid-max"],
  ])("%j is refused", (settings, code) => {
    expect(refusal(() => countdown({ settings })).code).toBe(code);
  });

  test("key gets them, as the other functions do", async () => {
    const puzzle = countdown({ settings: { a: integer(2) }, key: (number, { a }) => number * a });
    expect((await puzzle.solve(puzzle.createGame())).cost).toBe(3);
  });
});

describe("states", () => {
  test("a play that changes a later state throws, and proves nothing", async () => {
    const puzzle = countdown({
      deal: () => ({ count: 0, word: null }),
      moves: ({ count }) => (count < 3 ? ["a", "b"] : []),
      play({ count, word }, move) {
        const letters = word ?? [];
        letters.push(move);
        return { count: count + 1, word: letters };
      },
      isWon: ({ word }) => word?.join("") === "abb",
    });
    await expect(puzzle.solve(puzzle.createGame())).rejects.toThrow(/not extensible/);
  });

  test("one that holds itself is refused, and one that holds a part twice is not", () => {
    const state = { parts: [] };
    expect(countdown().createGame({ state: [state, state] }).state).toEqual([state, state]);
    state.parts.push(state);
    expect(refusal(() => countdown().createGame({ state })).params.path).toBe("state.parts[0]");
  });

  test("null is a state, so it conflicts with a target par", async () => {
    const dealing = countdown().deal({ state: null, targetPar: 1 });
    await expect(dealing).rejects.toMatchObject({ code: "conflicting-options" });
  });
});

test("another puzzle's game or save is refused", async () => {
  const plain = countdown();
  const sided = countdown({ name: "sided", settings: { side: integer(3) } });
  for (const [puzzle, other] of [
    [plain, sided],
    [sided, plain],
  ]) {
    const game = other.createGame();
    for (const call of [puzzle.play, puzzle.legalMoves, puzzle.draw, puzzle.createGame, puzzle.createSession])
      expect(refusal(() => call(game)).code).toBe("invalid-game");
    await expect(puzzle.solve(game)).rejects.toMatchObject({ code: "invalid-game" });
    const save = other.createSession().toSave();
    for (const call of [puzzle.createGame, puzzle.createHistory, puzzle.replay])
      expect(refusal(() => call(save)).code).toBe("save-of-other-game");
  }
});

test("a controller in place of its signal is refused everywhere", async () => {
  const puzzle = countdown();
  const options = { signal: new AbortController() };
  const calls = [
    () => puzzle.solve(puzzle.createGame(), options),
    () => puzzle.deal(options),
    () => puzzle.compare(options),
    () => puzzle.createSession().hint(options),
    () => puzzle.createSolver().deal(options),
  ];
  for (const call of calls) await expect(call()).rejects.toMatchObject({ code: "invalid-signal" });
});

describe("a session", () => {
  test("refuses what it could not save or call, and goes on", () => {
    const session = countdown().createSession();
    session.setMeta({ slot: 1 });
    for (const meta of [1n, () => 1, Promise.resolve(1), { session: { big: 1n } }])
      expect(refusal(() => session.setMeta(meta)).code).toBe("invalid-meta");
    expect(refusal(() => session.subscribe({})).code).toBe("invalid-listener");
    expect(refusal(() => session.reopen({})).code).toBe("invalid-index");
    session.play("1");
    expect(session.toSave()).toMatchObject({ moves: ["1"], meta: { slot: 1 } });
  });

  test("keeps the help and the meta of a snapshot that it starts from", async () => {
    const session = countdown().createSession();
    session.setMeta("level 1");
    await session.hint();
    const copy = countdown().createSession(session.getSnapshot()).getSnapshot();
    expect(copy).toMatchObject({ help: { hints: 1 }, helped: true, meta: "level 1" });
  });

  test("refuses a history that lacks its game's moves", () => {
    const puzzle = countdown();
    const game = puzzle.play(puzzle.createGame(), "1");
    expect(refusal(() => puzzle.createSession({ game, moves: [] })).code).toBe("invalid-history");
  });

  test("takes a move limit in fit", async () => {
    const session = countdown().createSession();
    await session.fit({ allowance: 4 });
    expect(session.getSnapshot().game.setup).toEqual({ state: 5, allowance: 4, par: 3 });
  });
});

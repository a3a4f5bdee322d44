import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { heldSolver, testSessionModel } from "../../../../scripts/session-model.js";
import { refusal } from "../../../../scripts/test-helpers.js";
import * as core from "../index.js";
import * as solver from "../solver/index.js";
import { createSession, detectSave, readSettings, settingsLike, withLeaps } from "./index.js";

const LINE = { board: ["RGB"], colors: "RGBY" };
const setupOf = (session) => session.getSnapshot().game.setup;

async function fitted(from) {
  const session = createSession(from);
  await session.ready;
  return setupOf(session);
}

async function followHints(session, options) {
  while (session.getSnapshot().game.status === "playing") session.play((await session.hint(options)).move);
  return session.getSnapshot();
}

testSessionModel({
  core,
  createSession,
  solver,
  sources: fc.record({
    size: fc.constantFrom([2, 2], [3, 4], [4, 4]),
    jokers: fc.nat(2),
    allowance: fc.constantFrom(null, 3, 6),
    seed: fc.nat(),
  }),
});

describe("the allowance", () => {
  test.each([
    [{ seed: 1 }, 21],
    [{ seed: 1, colors: "RGBY" }, 21],
    [{ seed: 1, colors: "ABCD", size: [20, 10] }, 21],
    [{ seed: 59726 }, 22],
    [{ seed: 1, allowance: 5 }, 5],
    [{ seed: 1, allowance: null }, null],
    [LINE, null],
    [{ ...LINE, difficulty: "perfect" }, 2],
    [core.createGame({ seed: 59726 }), 21],
  ])("of %j is %s", async (from, allowance) => {
    expect((await fitted(from)).allowance).toBe(allowance);
  });

  test("of any other deal is the one that deal gives", async () => {
    const deals = fc.record({
      size: fc.constantFrom([6, 6], [10, 20], [3, 9]),
      colors: fc.integer({ min: 3, max: 5 }),
      difficulty: fc.constantFrom(undefined, ...solver.difficulties),
      seed: fc.nat(),
    });
    await fc.assert(
      fc.asyncProperty(deals, async (options) => {
        const allowedModes = options.difficulty ? "orthogonal" : undefined;
        expect(await fitted(options)).toEqual({ ...solver.deal(options).setup, allowedModes });
      }),
      { numRuns: 20 },
    );
  });

  test.each([
    { seed: 59726 },
    { size: [12, 12], seed: 1 },
    { size: [12, 12], seed: 1, difficulty: "perfect" },
    { size: [6, 6], seed: 1, winRate: 0.5 },
  ])("of %j survives a save from before it was fitted", async (from) => {
    const expected = await fitted(from);
    const early = createSession(from, { solver: () => new Promise(() => {}) });
    expect(await fitted(JSON.stringify(early.toSave()))).toEqual(expected);
    early.play(core.legalMoves(early.getSnapshot().game)[0]);
    expect(await fitted(core.fromSave(early.toSave()))).toEqual(expected);
    expect(expected.allowance).toEqual(expect.any(Number));
  });

  test("of 21 is raised in an unplayed save of version 2, but not where it is the caller's own", async () => {
    const save = core.toSave(core.createHistory({ seed: 59726, allowance: 21 }));
    expect((await fitted({ ...save, version: 2 })).allowance).toBe(22);
    expect((await fitted(save)).allowance).toBe(21);
  });

  test("that is set before the solver answers stays", async () => {
    const session = createSession({ size: [6, 6], seed: 1, difficulty: "perfect" });
    const { ready } = session;
    session.allow(40);
    await ready;
    expect(setupOf(session)).toMatchObject({ allowance: 40, par: expect.any(Number) });
  });

  test("that is fitted to a stored game leaves its toggle", async () => {
    const session = createSession({ version: 2, ...LINE });
    await session.fit({ difficulty: "perfect" });
    expect(setupOf(session)).toEqual({ ...core.createGame(LINE).setup, par: 2, allowance: 2 });
  });

  test("asks the solver at the first move, and not before", async () => {
    const deal = vi.fn(solver.dealAsync);
    const session = createSession({ seed: 59726 }, { solver: { deal, hint: solver.hintAsync } });
    await new Promise(setImmediate);
    expect([deal.mock.calls.length, session.getSnapshot().fitting]).toEqual([0, true]);
    session.play(core.legalMoves(session.getSnapshot().game)[0]);
    await vi.waitFor(() => expect(setupOf(session).allowance).toBe(22), 60_000);
    session.undo();
    expect(session.getSnapshot()).toMatchObject({ fitting: false, game: { setup: { allowance: 22 } } });
  });

  test("that comes late never ends the game, and takes back a loss that was not fair", async () => {
    const slow = createSession({ ...LINE, difficulty: "perfect" });
    for (const move of "YRG") slow.play(move);
    await slow.ready;
    expect(slow.getSnapshot().game).toMatchObject({ status: "playing", setup: { allowance: 4, par: 2 } });

    const { moves } = solver.solve(core.createGame({ seed: 59726 }));
    const quick = createSession({ seed: 59726 });
    for (const move of moves.slice(0, 21)) quick.play(move);
    await quick.ready;
    quick.play(moves[21]);
    expect(quick.getSnapshot().game.status).toBe("won");
  });

  test("of a game that was replaced meanwhile is fitted when it comes back", async () => {
    const session = createSession({ size: [5, 5], seed: 1 });
    const { ready } = session;
    session.open(LINE);
    await ready;
    expect(setupOf(session)).toEqual(core.createGame(LINE).setup);
    session.reopen();
    await session.ready;
    expect(setupOf(session)).toEqual({
      ...solver.deal({ size: [5, 5], seed: 1 }).setup,
      allowedModes: undefined,
    });
  });

  test("is asked for again after a failure, which the snapshot holds until then", async () => {
    const deal = vi.fn(solver.dealAsync).mockRejectedValueOnce(new Error("offline"));
    const session = createSession({ size: [4, 4] }, { solver: () => ({ deal, hint: solver.hintAsync }) });
    await expect(session.ready).rejects.toThrow("offline");
    expect(session.getSnapshot()).toMatchObject({ fitting: false, error: { message: "offline" } });
    await session.ready;
    expect(session.getSnapshot()).toMatchObject({
      error: null,
      game: { setup: { par: expect.any(Number) } },
    });
  });

  test("of one's own is kept beside the par, until it is changed", async () => {
    const session = createSession({ ...LINE, allowance: 1 });
    await session.fit();
    expect(setupOf(session)).toMatchObject({ allowance: 1, par: 2 });
    expect(refusal(() => session.allow(0)).code).toBe("invalid-allowance");
    session.allow(2);
    expect((await followHints(session)).game.status).toBe("won");
  });
});

describe("hints", () => {
  test("win a perfect game", async () => {
    const end = await followHints(
      createSession({ size: [14, 14], colors: 6, difficulty: "perfect", seed: 2 }),
    );
    expect(end).toMatchObject({ game: { status: "won" }, earned: true });
  });

  test("use both modes where the player's cannot win, if the setup allows that", async () => {
    const session = createSession(LINE);
    expect(await session.hint({ modes: "knight" })).toMatchObject({ move: "G", fallback: true });
    session.open({ ...LINE, allowedModes: "knight" });
    expect(await session.hint()).toMatchObject({ move: null, winnable: "no" });
  });

  test("keep to the modes asked for, whatever was asked before", async () => {
    const session = createSession({ seed: 1 });
    const leaps = await session.hint({ modes: "knight" });
    const steps = await session.hint();
    expect(leaps.plan.every((move) => move.startsWith("k:"))).toBe(true);
    expect(steps.plan.some((move) => move.startsWith("k:"))).toBe(false);
  });

  test("advise undo after a slip that spent the allowance", async () => {
    const session = createSession({ ...LINE, allowance: 2 });
    await session.hint();
    session.play("Y");
    expect(await session.hint()).toMatchObject({ winnable: "no", undo: 1 });
  });

  test("advise undo with no earlier hint, as far back as a win fits the allowance", async () => {
    const session = createSession({ ...LINE, allowance: 3 });
    for (const move of "YRY") session.play(move);
    expect(await session.hint()).toMatchObject({ winnable: "no", undo: 2 });
  });

  test("that are asked twice share one search, and a late one is dropped", async () => {
    const slow = heldSolver(solver);
    const session = createSession(LINE, { solver: slow });
    const asked = [session.hint(), session.hint()];
    await new Promise(setImmediate);
    expect(slow.held).toHaveLength(1);
    session.play("Y");
    expect(await Promise.all(asked)).toEqual([null, null]);
    slow.held[0]();
    await new Promise(setImmediate);
    expect(session.getSnapshot().hint).toBeNull();
  });
});

describe("help", () => {
  test("a hint counts once for each position, also across a save", async () => {
    const session = createSession(LINE);
    await session.hint();
    await session.hint({ modes: "both" });
    session.play("G");
    await session.hint();
    session.undo();
    const reloaded = createSession(JSON.stringify(session.toSave()));
    await reloaded.hint();
    expect(reloaded.getSnapshot()).toMatchObject({ help: { hints: 2, undos: 1, restarts: 0 }, helped: true });
    reloaded.open(LINE);
    expect(reloaded.getSnapshot()).toMatchObject({
      help: { hints: 0, undos: 0, restarts: 0 },
      helped: false,
    });
  });

  test("a hint that was dropped before it came does not count", async () => {
    const session = createSession(LINE);
    const hint = session.hint();
    session.play("G");
    await hint;
    expect(session.getSnapshot().help.hints).toBe(0);
  });

  test("setMeta replaces what the next save holds", () => {
    const session = createSession(core.toSave(core.createHistory(LINE), { meta: 1 }));
    session.setMeta({ stars: 3 });
    expect([session.getSnapshot().meta, session.toSave().meta]).toEqual([{ stars: 3 }, { stars: 3 }]);
    session.setMeta(undefined);
    expect(session.toSave()).not.toHaveProperty("meta");
  });
});

describe("restarting", () => {
  test.each([false, true])("and then one move keeps the game, with its time (reloaded: %s)", (reloads) => {
    let now = 0;
    let session = createSession(LINE, { now: () => now });
    for (const move of "YG") session.play(move);
    now = 500;
    session.restart();
    if (reloads) session = createSession(session.toSave(), { now: () => now });
    session.play("B");
    expect(session.getSnapshot().replaced.map(({ moves }) => moves)).toEqual([["Y", "G"]]);
    session.reopen();
    expect(session.getSnapshot()).toMatchObject({ moves: ["Y", "G"], help: { restarts: 1 } });
    expect(session.elapsedMs).toBe(500);
  });

  test("zeroes the clock also after every move was undone", () => {
    let now = 0;
    const session = createSession(LINE, { now: () => now });
    session.play("G");
    session.undo();
    now = 500;
    session.restart();
    expect(session.elapsedMs).toBe(0);
  });
});

describe("opening", () => {
  test("a save keeps its time and its meta", () => {
    const save = core.toSave(core.undo(core.createHistory(LINE, ["G", "B"])), { elapsedMs: 70, meta: [1] });
    expect(createSession(JSON.stringify(save), { now: () => 0 }).toSave()).toEqual(save);
  });

  test("what fromSave gives, or a history, goes on with its moves", () => {
    const history = core.undo(core.createHistory(LINE, ["G", "B"]));
    const loaded = core.fromSave(core.toSave(history, { meta: 1 }));
    expect(createSession(loaded).getSnapshot()).toMatchObject({ ...history, meta: 1 });
    expect(createSession(history).getSnapshot()).toMatchObject(history);
  });

  test("many new games in a row do not push out the one that was played", () => {
    const session = createSession(LINE);
    session.play("G");
    for (let seed = 0; seed < 20; seed++) session.open({ seed });
    const { replaced } = session.getSnapshot();
    expect(replaced).toHaveLength(8);
    session.reopen(replaced.findIndex(({ moves }) => moves.length > 0));
    expect(session.getSnapshot().moves).toEqual(["G"]);
  });

  test.each([
    [{ targetPar: 5 }, "target-par-needs-deal"],
    [{ difficulty: "hard" }, "invalid-difficulty"],
    [{ ...LINE, moves: ["G"] }, "save-missing-key"],
    [core.play(core.createGame(LINE), "G"), "game-under-way"],
    ["RGB", "save-not-json"],
    [7, "invalid-options"],
    [Promise.resolve(LINE), "invalid-options"],
    [() => LINE, "invalid-options"],
    [{ colours: 6 }, "unknown-option"],
    [{ timeLimitMs: "5" }, "invalid-time-limit-ms"],
    [{ allowance: 30, difficulty: "perfect" }, "conflicting-options"],
  ])("%j is refused", (from, code) => {
    expect(refusal(() => createSession(from)).code).toBe(code);
  });

  test("a closed session can be saved, but not played", async () => {
    const session = createSession(LINE);
    session.play("G");
    session.close();
    expect(refusal(() => session.play("B")).code).toBe("session-closed");
    expect([await session.hint(), session.toSave().moves]).toEqual([null, ["G"]]);
  });

  test.each([
    ['\ufeff{"version":1,"game":"cogito"}\n', { game: "cogito" }],
    ['{\n  "version": 1,\n  "game": "colorfill",\n  "bo', { game: "colorfill" }],
    ['{"board":["RG"],"id":{"version":1}}', undefined],
    ['{"version":1}\n{"version":1}', undefined],
    ["RGB", undefined],
  ])("%j is told apart as %j", (text, found) => {
    expect(detectSave(text)).toEqual(found);
  });
});

test.each([
  [
    { size: "12x10", colors: "6", seed: "7" },
    { size: [12, 10], colors: 6, seed: "7" },
  ],
  [
    { colors: "012345", jokers: "1,2;3,4", allowance: "none" },
    {
      colors: "012345",
      jokers: [
        [1, 2],
        [3, 4],
      ],
      allowance: null,
    },
  ],
  [{ board: "RG/GB", size: "5x5", jokers: "0", start: "" }, { board: ["RG", "GB"] }],
  [
    { shape: "Heart", winRate: ".5" },
    { ...core.shapes.heart, winRate: 0.5 },
  ],
  [
    { shape: "#./##", start: [1, 0], size: "big" },
    { shape: ["#.", "##"], start: [1, 0], size: "big" },
  ],
])("the settings %j are read", (given, options) => {
  expect(readSettings(given)).toEqual(options);
});

test.each([[null], [() => {}], [Promise.resolve()], [[]]])("the helpers refuse %s with a code", (value) => {
  for (const call of [core.parModes, core.playableModes, settingsLike])
    expect(refusal(() => call(value)).code).toBe("invalid-setup");
  expect(refusal(() => withLeaps(value)).code).toBe("invalid-options");
  expect(refusal(() => detectSave(value)).code).toBe("invalid-text");
  expect(refusal(() => core.formatMove(value)).code).toBe("invalid-move");
});

test("a game does not pass for a setup that allows any move", () => {
  const game = core.createGame({ ...LINE, allowedModes: "knight" });
  expect(refusal(() => core.playableModes(game)).code).toBe("invalid-setup");
});

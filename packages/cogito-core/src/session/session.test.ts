import fc from "fast-check";
import { expect, test } from "vitest";
import { testSessionModel } from "../../../../scripts/session-model.js";
import * as core from "../index.js";
import * as solver from "../solver/index.js";
import { createSession, readSettings, recordWin } from "./index.js";

const TWO_AWAY = core.describeLevel(1).goal.with(3, "....###..").with(4, "....###..");

const shuffled = fc.record({
  rule: fc.constantFrom(1, 7, 8, 10),
  shuffles: fc.integer({ min: 1, max: 2 }),
  seed: fc.nat(),
});

testSessionModel({
  core,
  createSession,
  solver: { ...solver, hint: (game, options) => solver.hint(game, { ...options, maxExpanded: 2000 }) },
  sources: shuffled,
});

/** Knows one solution from the start, and elsewhere only what it is told or a long way round. */
function forgetful(options) {
  const { setup, board } = core.createGame(options);
  const { moves } = solver.solve(core.createGame(options), { effort: "quick" });
  const hint = async (
    game,
    { plan = game.board.join() === board.join() ? moves : Array(500).fill("R1") },
  ) => ({
    move: plan[0],
    plan,
    remaining: plan.length,
    winnable: "yes",
  });
  return { session: createSession(setup, { solver: { hint } }), moves };
}

test.each([1, 3, 7, 8, 12])(
  "under rule %i a plan survives any slip, and undo, redo and restart",
  async (rule) => {
    const { session, moves } = forgetful({ rule, shuffles: 8, seed: 1 });
    await session.hint();
    session.play(moves[0]);
    for (const slip of core.legalMoves(session.getSnapshot().game)) {
      session.play(slip);
      const { plan, undo } = await session.hint();
      expect(plan.length).toBeLessThanOrEqual(moves.length);
      expect(plan.reduce(core.play, session.getSnapshot().game).status).toBe("won");
      expect(undo).toBeUndefined();
      session.undo();
      expect((await session.hint()).plan).toEqual(moves.slice(1));
    }
    session.restart();
    session.redo();
    expect((await session.hint()).plan).toEqual(moves.slice(1));
  },
);

test("after a slip, the solver's hint is at most one press longer", async () => {
  const session = createSession({ level: 61, seed: 1 });
  const first = await session.hint();
  for (const move of first.plan.slice(0, -20)) session.play(move);
  session.play("D5");
  expect((await session.hint()).remaining).toBeLessThanOrEqual(21);
});

test("where no arrow reverses a slip, the hint advises undo", async () => {
  const { session, moves } = forgetful({
    rule: 10,
    goal: core.describeLevel(140).goal,
    shuffles: 3,
    seed: 1,
  });
  await session.hint();
  session.play("D2");
  expect((await session.hint()).undo).toBe(1);
  session.undo();
  expect(await session.hint()).toMatchObject({ plan: moves });
});

test("only a win of one's own, on a level as designed, is a personal best", () => {
  const level = { board: TWO_AWAY, level: 1 };
  const moves = ["L4", "L5"];
  const win = (session) => {
    for (const move of moves.slice(session.getSnapshot().moves.length)) session.play(move);
    return session;
  };
  const none = {};
  const own = win(createSession(level, { now: () => 0 }));
  const bests = recordWin(none, own);
  expect(bests).toEqual({ 1: { moves: 2, elapsedMs: 0 } });
  expect(recordWin(bests, own)).toBe(bests);
  expect(recordWin({ 1: { moves: 2, elapsedMs: 1 } }, own)).toEqual(bests);
  expect(recordWin({ 1: { moves: 1, elapsedMs: 9 } }, own)[1].moves).toBe(1);
  expect(recordWin(none, win(createSession({ ...level, level: 13, goal: core.describeLevel(1).goal })))).toBe(
    none,
  );

  const theirs = createSession(own.toSave(), { now: () => 0 });
  theirs.undo();
  const halfUndone = createSession(theirs.toSave());
  theirs.redo();
  expect(recordWin(none, theirs)).toBe(none);
  expect(recordWin(none, win(halfUndone))).toBe(none);
  theirs.restart();
  expect(recordWin(none, win(theirs))).toEqual(bests);
});

test("a helped win is marked, and an unhelped one outranks it", async () => {
  const level = { board: TWO_AWAY, level: 1 };
  const playAll = (session, moves) => {
    for (const move of moves) session.play(move);
    return session;
  };
  const hinted = createSession(level, { now: () => 0 });
  const helped = recordWin({}, playAll(hinted, (await hinted.hint()).plan));
  expect(helped).toEqual({ 1: { moves: 2, elapsedMs: 0, helped: true } });

  const begun = playAll(createSession(level, { now: () => 0 }), ["L4"]).toSave();
  const reloadedLink = createSession({ ...begun, shared: true }, { now: () => 0 }).toSave();
  expect(recordWin({}, playAll(createSession(reloadedLink, { now: () => 0 }), ["L5"]))).toEqual(helped);

  const slow = playAll(createSession(level, { now: () => 0 }), ["L4", "R1", "R1", "L5"]);
  const unhelped = recordWin(helped, slow);
  expect(unhelped).toEqual({ 1: { moves: 4, elapsedMs: 0 } });
  expect(recordWin(unhelped, hinted)).toBe(unhelped);

  const reloaded = createSession(slow.toSave(), { now: () => 0 });
  reloaded.rewind(1);
  expect(recordWin(unhelped, playAll(reloaded, ["L5"]))).toEqual({ 1: { moves: 2, elapsedMs: 0 } });
});

test("the session that dealt a game has a hint for it, even where the solver finds none", async () => {
  const rule = { R1: [{ axis: "row", line: 1, by: 1 }], D1: [{ axis: "column", line: 1, by: 1 }] };
  const session = createSession({ rule, goal: core.loopoverGoal([6, 6]), shuffles: 200 });
  session.play("R1");
  const limits = { method: "bfs", maxExpanded: 1 };
  expect((await createSession(session.toSave()).hint(limits)).move).toBeNull();
  const { plan } = await session.hint(limits);
  expect(plan.reduce(core.play, session.getSnapshot().game).status).toBe("won");
});

test("fit finds the par, and leaves the game as it is", async () => {
  const session = createSession({ rule: 1, board: TWO_AWAY });
  session.play("R1");
  await session.fit();
  expect(session.getSnapshot()).toMatchObject({ moves: ["R1"], game: { setup: { par: 2 } } });
});

test.each([
  [
    { level: "8", seed: "a", size: "" },
    { level: 8, seed: "a" },
  ],
  [
    { goal: "Loopover", size: "2x3" },
    { goal: ["ABC", "DEF"], size: [2, 3] },
  ],
  [
    { board: "BA/CD", goal: "loopover", seed: "1" },
    { board: ["BA", "CD"], goal: ["AB", "CD"], rule: 1 },
  ],
])("the settings %j are read", (given, options) => {
  expect(readSettings(given)).toEqual(options);
});

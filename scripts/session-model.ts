import fc from "fast-check";
import { expect, test } from "vitest";

const turn = () => new Promise((resolve) => setImmediate(resolve));

/** A solver whose hints wait until the test lets them through, and which takes no notice of an abort. */
export function heldSolver({ hint, deal }) {
  const held = [];
  return {
    held,
    deal: async (options) => deal(options),
    hint: (game, options) => new Promise((resolve) => held.push(() => resolve(hint(game, options)))),
  };
}

/** For a core's tests: drives a session with random actions, beside a model that only holds lists of moves. */
export function testSessionModel({ core, createSession, solver, sources }) {
  const action = fc.oneof(
    { weight: 4, arbitrary: fc.tuple(fc.constant("play"), fc.nat()) },
    { weight: 3, arbitrary: fc.tuple(fc.constantFrom("hint", "answer", "follow"), fc.nat()) },
    { weight: 2, arbitrary: fc.tuple(fc.constantFrom("undo", "redo", "rewind", "wait"), fc.nat(50)) },
    fc.tuple(fc.constantFrom("restart", "reopen", "refuse", "pause", "resume", "reload", "dropHint")),
    fc.tuple(fc.constant("open"), sources),
  );
  const tableOf = (from) => ({ setup: core.createGame(from).setup, line: [], at: 0, ms: 0, lapsed: 0 });
  const movesOf = ({ line, at }) => ({ moves: line.slice(0, at), undone: line.slice(at) });
  const gameOf = (table) => core.replay(table.setup, movesOf(table).moves);

  test("a session follows its model through any actions, with hints in flight", async () => {
    const actions = fc.array(action, { maxLength: 50, size: "max" });
    await fc.assert(
      fc.asyncProperty(sources, actions, async (first, steps) => {
        const slow = heldSolver(solver);
        let now = 0;
        const session = createSession(first, { solver: slow, now: () => now });
        const { subscribe, getSnapshot } = session;
        let heard = getSnapshot();
        subscribe(() => (heard = getSnapshot()));
        let table = tableOf(first);
        let aside = [];
        let paused = false;
        const hints = [];
        const moved = () => {
          for (const asked of hints) asked.isLate ||= !asked.settled;
        };
        const goTo = (at) => {
          if (at === table.at) return;
          table.at = at;
          moved();
        };
        const play = (move) => {
          if (!move || gameOf(table).status !== "playing") return;
          session.play(move);
          Object.assign(table, { line: [...movesOf(table).moves, move], lapsed: 0 });
          goTo(table.at + 1);
        };
        const open = (from, next) => {
          if (aside.length === 8) return;
          session.open(from);
          [table, aside] = [next, [table, ...aside]];
          moved();
        };
        const acts = {
          play(pick) {
            const legal = core.legalMoves(gameOf(table));
            play(legal[pick % legal.length]);
          },
          follow: () => play(getSnapshot().hint?.move),
          refuse() {
            const before = getSnapshot();
            expect(() => session.play("?")).toThrow();
            expect(() => session.open("{")).toThrow();
            expect(getSnapshot()).toBe(before);
          },
          undo() {
            session.undo();
            goTo(Math.max(0, table.at - 1));
          },
          redo() {
            session.redo();
            if (table.at === table.line.length) return;
            Object.assign(table, { ms: table.ms + table.lapsed, lapsed: 0 });
            goTo(table.at + 1);
          },
          rewind(count) {
            session.rewind(count % (table.at + 1));
            goTo(count % (table.at + 1));
          },
          restart() {
            session.restart();
            if (table.at > 0) Object.assign(table, { ms: 0, lapsed: table.ms });
            goTo(0);
          },
          open: (from) => open(from, tableOf(from)),
          reload: () => open(JSON.stringify(session.toSave()), { ...table, lapsed: 0 }),
          reopen() {
            session.reopen();
            if (aside.length === 0) return;
            [table, ...aside] = [...aside, table];
            moved();
          },
          wait(ms) {
            now += ms;
            if (!paused && gameOf(table).status === "playing") table.ms += ms;
          },
          pause() {
            session.pause();
            paused = true;
          },
          resume() {
            session.resume();
            paused = false;
          },
          hint() {
            const asked = { game: gameOf(table) };
            hints.push(asked);
            session.hint().then((hint) => Object.assign(asked, { hint, settled: true }));
          },
          dropHint() {
            session.dropHint();
            moved();
          },
          answer: (pick) => slow.held.splice(pick % slow.held.length, 1)[0]?.(),
        };
        const wins = (game, plan) =>
          plan.reduce(core.play, { ...game, setup: { ...game.setup, allowance: null }, status: "playing" })
            .status;

        for (const [name, argument] of steps) {
          acts[name](argument);
          await turn();
          const snapshot = getSnapshot();
          expect(snapshot).toBe(heard);
          expect(snapshot).toMatchObject({ game: gameOf(table), ...movesOf(table), error: null });
          expect(snapshot.replaced).toEqual(aside.map((each) => ({ game: gameOf(each), ...movesOf(each) })));
          expect(snapshot.hinting).toBe(hints.some(({ settled }) => !settled));
          expect(session.elapsedMs).toBe(table.ms);
          if (snapshot.hint?.move) expect(wins(snapshot.game, snapshot.hint.plan)).toBe("won");
        }
        session.close();
        moved();
        await turn();
        for (const { hint, isLate, game } of hints) {
          expect(hint === null).toBe(Boolean(isLate));
          if (hint?.move) expect(wins(game, hint.plan)).toBe("won");
        }
      }),
      { numRuns: 40 },
    );
  });
}

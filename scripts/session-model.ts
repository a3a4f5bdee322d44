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
  const modelOf = (from) => {
    const help = { undos: 0, restarts: 0 };
    return { setup: core.createGame(from).setup, line: [], at: 0, ms: 0, lapsed: 0, help };
  };
  const movesOf = ({ line, at }) => ({ moves: line.slice(0, at), undone: line.slice(at) });
  const gameOf = (model) => core.replay(model.setup, movesOf(model).moves);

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
        let model = modelOf(first);
        let aside = [];
        let paused = false;
        const hints = [];
        const moved = () => {
          for (const asked of hints) asked.isLate ||= !asked.settled;
        };
        const goTo = (at) => {
          if (at === model.at) return;
          model.at = at;
          moved();
        };
        const play = (move) => {
          if (!move || gameOf(model).status !== "playing") return;
          if (model.restartedAt && aside.length === 8) return;
          session.play(move);
          if (model.restartedAt) {
            const ms = model.lapsed || model.ms;
            aside = [{ ...model, at: model.restartedAt, ms, lapsed: 0, restartedAt: undefined }, ...aside];
          }
          Object.assign(model, { line: [...movesOf(model).moves, move], lapsed: 0, restartedAt: undefined });
          goTo(model.at + 1);
        };
        const open = (from, next) => {
          if (aside.length === 8) return;
          session.open(from);
          [model, aside] = [next, [model, ...aside]];
          moved();
        };
        const acts = {
          play(pick) {
            const legal = core.legalMoves(gameOf(model));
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
            if (model.at > 0) model.help.undos++;
            goTo(Math.max(0, model.at - 1));
          },
          redo() {
            session.redo();
            if (model.at === model.line.length) return;
            Object.assign(model, { ms: model.ms + model.lapsed, lapsed: 0 });
            goTo(model.at + 1);
            if (model.at === model.restartedAt) model.restartedAt = undefined;
          },
          rewind(count) {
            if (count % (model.at + 1) < model.at) model.help.undos++;
            session.rewind(count % (model.at + 1));
            goTo(count % (model.at + 1));
          },
          restart() {
            session.restart();
            if (model.line.length > 0) {
              if (model.at > 0 || !model.restartedAt) model.help.restarts++;
              model.restartedAt ??= model.at || model.line.length;
              model.lapsed ||= model.ms;
            }
            Object.assign(model, { ms: 0, at: 0 });
            moved();
          },
          open: (from) => open(from, modelOf(from)),
          reload() {
            const { at, line, help } = model;
            const restartedAt = model.restartedAt ?? (at === 0 && line.length > 0 ? line.length : undefined);
            open(JSON.stringify(session.toSave()), { ...model, help: { ...help }, restartedAt });
          },
          reopen() {
            session.reopen();
            if (aside.length === 0) return;
            [model, ...aside] = [...aside, model];
            moved();
          },
          wait(ms) {
            now += ms;
            if (!paused && gameOf(model).status === "playing") model.ms += ms;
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
            const asked = { game: gameOf(model) };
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
          expect(snapshot).toMatchObject({
            game: gameOf(model),
            ...movesOf(model),
            help: model.help,
            error: null,
          });
          expect(snapshot.replaced).toEqual(aside.map((each) => ({ game: gameOf(each), ...movesOf(each) })));
          expect(snapshot.hinting).toBe(hints.some(({ settled }) => !settled));
          expect(session.elapsedMs).toBe(model.ms);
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

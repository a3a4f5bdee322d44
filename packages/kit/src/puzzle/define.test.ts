import { algorithms } from "@puzzles/search";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { refusal } from "../../../../scripts/test-helpers.js";
import { definePuzzle, isPuzzle } from "../index.js";

const RULES = {
  name: "jugs",
  settings: { wanted: { type: "integer", min: 1, max: 4, default: 2 } },
  deal: (_settings, random) => ({ small: 0, large: random(2) * 5 }),
  moves: () => ["fill", "empty", "pour"],
  play({ small, large }, move) {
    const poured = Math.min(large, 3 - small);
    if (move === "pour") return { large: large - poured, small: small + poured };
    return move === "fill" ? { small, large: 5 } : { small: 0, large };
  },
  isWon: ({ large }, { wanted }) => large === wanted,
};
const jugs = definePuzzle(RULES);
const rejection = (promise) =>
  promise.then(
    () => expect.unreachable(),
    (error) => error,
  );

/** One-way streets between a few places, with dead ends, and the distances from each to place 0. */
const mazes = fc
  .integer({ min: 2, max: 9 })
  .chain((size) =>
    fc.array(fc.uniqueArray(fc.nat(size - 1), { maxLength: 3 }), { minLength: size, maxLength: size }),
  )
  .map((exits) => {
    const distances = exits.map((_, place) => (place === 0 ? 0 : Infinity));
    const queue = [0];
    for (const place of queue) {
      for (const [from, targets] of exits.entries()) {
        if (!targets.includes(place) || distances[from] < Infinity) continue;
        distances[from] = distances[place] + 1;
        queue.push(from);
      }
    }
    return { exits, distances };
  });

function mazeOf({ exits, distances }, heuristics) {
  const all = {
    wild: { estimate: (place) => (place * 7) % 5 },
    half: { admissible: true, estimate: (place) => Math.min(distances[place], 99) / 2 },
  };
  return definePuzzle({
    name: "maze",
    deal: (_settings, random) => 1 + random(exits.length - 1),
    moves: (place) => exits[place].map((next) => `to ${next}`),
    play: (_place, move) => Number(move.slice(3)),
    isWon: (place) => place === 0,
    heuristics: Object.fromEntries(heuristics.map((name) => [name, all[name]])),
  });
}
const heuristicNames = fc.shuffledSubarray(["wild", "half"]);

describe("against breadth-first search", () => {
  test("a hint is a shortest win, or says the fewest moves to undo", async () => {
    const allowances = fc.option(fc.integer({ min: 1, max: 6 }));
    await fc.assert(
      fc.asyncProperty(
        mazes,
        heuristicNames,
        allowances,
        fc.nat(),
        fc.array(fc.nat()),
        async (maze, names, allowance, seed, picks) => {
          const puzzle = mazeOf(maze, names);
          const session = puzzle.createSession({ seed, allowance });
          const fits = [];
          for (const pick of picks) {
            const { game } = session.getSnapshot();
            const distance = maze.distances[game.state];
            fits.push(distance < Infinity && game.moveCount + distance <= (allowance ?? Infinity));
            const hint = await session.hint();
            const undo = fits.at(-1) || !fits[0] ? undefined : fits.length - 1 - fits.lastIndexOf(true);
            expect(hint).toMatchObject({
              remaining: distance < Infinity ? distance : null,
              winnable: fits.at(-1) ? "yes" : "no",
            });
            if (!fits.at(-1)) expect(hint.undo).toBe(undo);
            if (hint.move) expect(hint.optimal).toBe(true);
            const legal = puzzle.legalMoves(game);
            if (legal.length === 0) break;
            session.play(legal[pick % legal.length]);
          }
        },
      ),
    );
  });

  test("a deal can be won in its par and no fewer moves, and meets any target that some state has", async () => {
    await fc.assert(
      fc.asyncProperty(mazes, heuristicNames, fc.nat(), async (maze, names, seed) => {
        const pars = maze.distances.slice(1).filter(Number.isFinite);
        fc.pre(pars.length > 0);
        const puzzle = mazeOf(maze, names);
        const { setup } = await puzzle.deal({ seed, allowance: 1 });
        expect(setup).toMatchObject({ par: maze.distances[setup.state], allowance: setup.par });
        const targetPar = Math.max(...pars);
        const hardest = await puzzle.deal({ seed, targetPar });
        expect([hardest.setup.par, maze.distances[hardest.state]]).toEqual([targetPar, targetPar]);
      }),
      { numRuns: 40 },
    );
  });
});

test("a game is its setup and its state, and a seed always deals the same", () => {
  const state = { small: 0, large: 5 };
  const setup = { wanted: 2, state, allowance: null };
  expect(jugs.createGame({ state })).toEqual({ setup, state, moveCount: 0, status: "playing" });
  const dice = definePuzzle({ ...RULES, deal: (_settings, random) => [random(1000), random(1000)] });
  expect(dice.createGame({ seed: 1 }).state).toEqual([457, 936]);
  expect(jugs.replay(setup, ["pour"])).toMatchObject({ state: { small: 3, large: 2 }, status: "won" });
  expect(jugs.replay({ ...setup, allowance: 1 }, ["empty"]).status).toBe("lost");
  expect(jugs.draw(jugs.createGame(setup))).toEqual(['{"small":0,"large":5}']);
  expect([isPuzzle(jugs), isPuzzle(RULES)]).toEqual([true, false]);
});

test("a save keeps a state of any JSON", () => {
  fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      const state = JSON.parse(JSON.stringify(value));
      const box = definePuzzle({
        name: "box",
        deal: () => state,
        moves: () => ["wrap"],
        play: (inner) => [inner],
        isWon: () => false,
      });
      const session = box.createSession();
      session.play("wrap");
      expect(box.createSession(JSON.stringify(session.toSave())).getSnapshot().game.state).toEqual([state]);
    }),
  );
});

test("states that differ only in the order of their keys are the same to a search", async () => {
  const game = jugs.createGame({ state: { small: 0, large: 0 } });
  const never = definePuzzle({ ...RULES, isWon: () => false });
  const keyed = definePuzzle({ ...RULES, isWon: () => false, key: ({ small, large }) => small * 6 + large });
  const [plain, own] = await Promise.all([never.solve(game), keyed.solve(game)]);
  expect(plain).toMatchObject({ status: "unsolvable", stats: { expanded: own.stats.expanded } });
});

test("every method solves, and an uninformed one gets no heuristic", async () => {
  const puzzle = definePuzzle({ ...RULES, heuristics: { one: { estimate: () => 1 } } });
  const game = puzzle.createGame({ wanted: 4, seed: 1 });
  const { methods } = await puzzle.loadSolver();
  for (const method of [...methods, algorithms.astar]) {
    const { moves, state } = await puzzle.solve(game, { method });
    expect([puzzle.replay(game.setup, moves).status, state.status]).toEqual(["won", "won"]);
  }
  expect(await puzzle.solve(game, { method: "astar" })).toMatchObject({ heuristic: "one", optimal: false });
  expect(await puzzle.solve(game, { method: "ucs" })).toMatchObject({ heuristic: "none", optimal: true });
  expect(await puzzle.solve(game, { heuristic: { create: () => () => 0 } })).toMatchObject({
    method: "astar",
    heuristic: "custom",
  });
});

test("where a proof does not fit, a heuristic still finds an unproved win", async () => {
  const walk = definePuzzle({
    name: "walk",
    deal: () => [40, 40],
    moves: () => ["0+", "0-", "1+", "1-"],
    play: (point, [axis, sign]) => point.with(axis, point[axis] + Number(`${sign}1`)),
    isWon: ([x, y]) => x === 0 && y === 0,
    heuristics: { far: { estimate: ([x, y]) => Math.abs(x) + Math.abs(y) } },
  });
  expect(await walk.hint(walk.createGame(), { maxStored: 1000 })).toMatchObject({
    remaining: 80,
    optimal: false,
  });
});

test("an experiment can vary the puzzle's own settings", async () => {
  const { summary } = await jugs.compare({ vary: { wanted: [2, 4] }, count: 2, methods: ["bfs"] });
  expect(summary).toMatchObject([
    { wanted: 2, proved: 2 },
    { wanted: 4, proved: 2 },
  ]);
});

test.each([
  [{ isWon: undefined }, "invalid-is-won"],
  [{ setings: {} }, "unknown-option"],
  [{ settings: { moves: { type: "integer" } } }, "reserved-setting"],
  [{ settings: { side: { type: "int" } } }, "invalid-type"],
  [{ settings: { side: { type: "integer", max: 3, default: 5 } } }, "invalid-side"],
  [{ heuristics: { near: () => 0 } }, "invalid-heuristic"],
  [{ deal: () => ({ lit: [new Set()] }) }, "invalid-state"],
  [{ deal: async () => 1 }, "invalid-state"],
  [{ deal: (_settings, random) => random() }, "invalid-count"],
  [{ play: () => {} }, "invalid-state"],
  [{ moves: () => [1] }, "invalid-moves"],
  [{ isWon: async () => false }, "invalid-is-won"],
])("the slip %o in a definition is refused as %s", (slip, code) => {
  const use = () => definePuzzle({ ...RULES, ...slip }).replay({ seed: 1 }, ["fill"]);
  expect(refusal(use).code).toBe(code);
});

test("a play that changes its state throws, and spoils no game", async () => {
  const careless = definePuzzle({ ...RULES, play: (state) => Object.assign(state, { large: 2 }) });
  const game = careless.createGame({ seed: 1 });
  expect(() => careless.play(game, "fill")).toThrow(TypeError);
  expect(await rejection(careless.solve(structuredClone(game)))).toBeInstanceOf(Error);
});

test("a caller's mistakes are refused", async () => {
  const game = jugs.createGame();
  expect(refusal(() => jugs.createGame({ wanted: 9 })).message).toBe(
    "wanted must be a whole number from 1 to 4, not 9",
  );
  expect(refusal(() => jugs.createGame({ wnated: 1 })).params.suggestion).toBe("wanted");
  expect(refusal(() => jugs.play(game, "drink")).message).toContain('"fill", "empty", "pour"');
  expect((await rejection(jugs.solve(game, { timeLimit: 1 }))).code).toBe("unknown-option");
  expect((await rejection(jugs.hint(game.setup))).code).toBe("invalid-game");
  expect((await rejection(jugs.deal({ targetPar: 50 }))).code).toBe("target-par-missed");
  const stuck = definePuzzle({ ...RULES, moves: () => [] });
  expect((await rejection(stuck.deal({ state: game.state }))).code).toBe("unwinnable-board");
});

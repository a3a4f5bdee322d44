import fc from "fast-check";
import { expect, test } from "vitest";
import { compare } from "./compare.js";

/** A game whose length is its width. `weak` solves only the boards with an even seed. */
const subject = {
  createGame({ size: [height, width] = [1, 2], seed }) {
    if (width > 9) throw new Error("too wide");
    return { board: Array(height).fill("x".repeat(width)), seed };
  },
  async solve({ board, seed }, { method, heuristic, width = 1, signal }) {
    await new Promise(setImmediate);
    const stats = { expanded: board[0].length * width, generated: 9, peakStored: 3, ms: 1 };
    const ran = { stats, method, heuristic: method === "auto" ? null : (heuristic ?? "usual") };
    if (signal?.aborted || (method === "weak" && /[13579]$/.test(seed)))
      return { ...ran, status: "stopped", reason: { message: "Tired." } };
    return { ...ran, status: "solved", moves: [...board[0]], optimal: method === "auto" };
  },
};

test("each board meets each combination once, in order, however many solvers there are", async () => {
  const names = (...all) => fc.shuffledSubarray(all, { minLength: 1 });
  const experiments = fc.record({
    methods: names("auto", "astar", "weak"),
    heuristics: names("none", "sharp"),
    sizes: names([1, 2], [2, 1], [3, 3]),
    count: fc.integer({ min: 1, max: 3 }),
    seed: fc.constant(0),
    solvers: fc.array(fc.constant(subject), { maxLength: 3 }),
  });
  await fc.assert(
    fc.asyncProperty(experiments, async (experiment) => {
      const { methods, heuristics, sizes, count } = experiment;
      const pairs = methods.flatMap((method) =>
        (method === "auto" ? [null] : heuristics).map((h) => [method, h]),
      );
      const { rows, summary, complete } = await compare(subject, experiment);
      const boards = sizes.flatMap((size) => Array(count).fill(size));
      expect(rows.map((row) => [row.index, row.height, row.width, row.method, row.heuristic])).toEqual(
        boards.flatMap((size, index) => pairs.map((pair) => [index, ...size, ...pair])),
      );
      expect([complete, summary.length]).toEqual([true, sizes.length * pairs.length]);
      for (const line of summary) {
        const solved = line.method === "weak" ? Math.ceil(count / 2) : count;
        const proved = line.method === "auto" ? count : 0;
        expect(line).toMatchObject({
          boards: count,
          solved,
          proved,
          partial: solved < count,
          length: line.width,
        });
      }
    }),
    { numRuns: 30 },
  );
});

test("given games keep their ids, and a line that solved nothing has no means", async () => {
  const game = subject.createGame({ seed: 1 });
  const { rows, summary, columns } = await compare(subject, {
    games: [game, { game, id: 0 }],
    method: "weak",
  });
  expect(rows.map(({ id, reason }) => [id, reason])).toEqual([
    [undefined, "Tired."],
    [0, "Tired."],
  ]);
  expect(summary).toMatchObject([{ heuristic: "usual", solved: 0, partial: true, length: null, ms: null }]);
  expect([columns.includes("id"), columns.includes("seed")]).toEqual([true, false]);
});

test("choices of one's own are told apart, and a method can have its own options", async () => {
  const { summary } = await compare(subject, {
    count: 1,
    methods: ["astar", { name: "wide", use: "beam", options: { width: 5, heuristic: "none" } }],
    heuristics: [() => 0, () => 1, { name: "mine", use: () => 2 }],
  });
  expect(summary.map(({ method, heuristic, expanded }) => `${method} ${heuristic} ${expanded}`)).toEqual([
    "astar custom 2",
    "astar custom 2 2",
    "astar mine 2",
    "wide none 10",
  ]);
});

test("aborting gives the runs that are done", async () => {
  const controller = new AbortController();
  const seen = [];
  const onProgress = ({ done, total, soFar }) => {
    seen.push([done, total, soFar().rows.length]);
    if (done === 2) setImmediate(() => controller.abort());
  };
  const { rows, complete } = await compare(subject, { count: 5, signal: controller.signal, onProgress });
  expect([rows.length, complete]).toEqual([2, false]);
  expect(seen).toEqual([
    [0, 5, 0],
    [1, 5, 1],
    [2, 5, 2],
  ]);
});

test("a worker that dies costs only its own run", async () => {
  const solve = (game, options) =>
    game.seed === "1/1"
      ? Promise.reject({ code: "worker-died", message: "Gone." })
      : subject.solve(game, options);
  const { rows } = await compare(subject, { count: 3, solvers: [{ solve }] });
  expect(rows.map(({ status }) => status)).toEqual(["solved", "failed", "solved"]);
});

test.each([
  [{ games: [], count: 2 }, /either games or count/],
  [{ count: 0 }, /count must be/],
  [{ methods: "astar" }, /methods must be a list/],
  [{ heuristics: ["none", { name: "none", use: () => 0 }] }, /listed twice/],
  [
    {
      sizes: [
        [1, 1],
        [1, 10],
      ],
    },
    /too wide/,
  ],
  [{ games: [{ error: new Error("line 3: short") }] }, /line 3/],
])("%j is refused before any run", async (experiment, message) => {
  const solvers = [{ solve: () => expect.unreachable() }];
  await expect(compare(subject, { ...experiment, solvers })).rejects.toThrow(message);
});

test("dealing can follow the size, and a target is dealt by the solver", async () => {
  const deal = async ({ targetPar, seed }) => subject.createGame({ size: [1, targetPar], seed });
  const dealing = ([height]) => ({ targetPar: height + 3 });
  const { rows } = await compare(subject, {
    dealing,
    sizes: [
      [1, 1],
      [2, 2],
    ],
    count: 1,
    solvers: [{ ...subject, deal }],
  });
  expect(rows.map(({ length }) => length)).toEqual([4, 5]);
});

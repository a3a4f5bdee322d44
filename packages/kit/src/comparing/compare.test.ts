import fc from "fast-check";
import { expect, test } from "vitest";
import { compare } from "./compare.js";

/** A game whose length is its width. `weak` solves only the boards with an even seed. */
const subject = {
  settings: { size: {}, length: {}, targetPar: {}, seed: {} },
  describe: ({ board }) => ({ height: board.length, width: board[0].length }),
  deal: async ({ targetPar, seed }) => subject.createGame({ size: [1, targetPar], seed }),
  createGame({ size: [height, width] = [1, 2], seed }) {
    if (width > 9) throw new Error("too wide");
    return { board: Array(height).fill("x".repeat(width)), seed };
  },
  async solve({ board, seed }, { method, heuristic, width = 1, signal }) {
    await new Promise(setImmediate);
    const stats = { expanded: board[0].length * width, generated: 9, peakStored: 3, ms: 30 };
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
  [{ games: [], vary: { size: [[1, 1]] } }, /either games or vary/],
  [{ vary: { size: [] } }, /one or more values for size/],
  [{ vary: { size: [[1, 1]] }, sizes: [[1, 2]] }, /either sizes or vary.size/],
  [{ vary: { length: Array.from(Array(11).keys()) }, count: 100_000 }, /at most 1,000,000 boards/],
  [{ heuristcs: ["none"] }, /heuristcs.*did you mean heuristics/],
  [{ targetPar: 3 }, /give it in dealing/],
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
  const dealing = ([height]) => ({ targetPar: height + 3 });
  const { rows } = await compare(subject, {
    dealing,
    sizes: [
      [1, 1],
      [2, 2],
    ],
    count: 1,
  });
  expect(rows.map(({ length }) => length)).toEqual([4, 5]);
});

test("each combination of varied settings is a group, which rows, columns and the summary name", async () => {
  const { settings, createGame, deal, solve } = subject;
  const { rows, summary, columns, groupKeys } = await compare(
    { settings, createGame, deal, solve },
    { vary: { targetPar: [2, 5, 2], length: [7, 8] }, count: 2 },
  );
  expect(groupKeys).toEqual(["targetPar", "dealing.length"]);
  expect(columns.slice(0, 6)).toEqual(["method", "heuristic", ...groupKeys, "index", "seed"]);
  expect(rows.map((row) => row.targetPar)).toEqual([2, 2, 2, 2, 5, 5, 5, 5]);
  expect(summary.map((line) => [line.targetPar, line["dealing.length"], line.length, line.boards])).toEqual([
    [2, 7, 2, 2],
    [2, 8, 2, 2],
    [5, 7, 5, 2],
    [5, 8, 5, 2],
  ]);
});

test("each file is a group of its own", async () => {
  const game = subject.createGame({ seed: 1 });
  const { summary } = await compare(subject, { games: ["a", "b", "a"].map((file) => ({ game, file })) });
  expect(summary).toMatchObject([
    { file: "a", boards: 2 },
    { file: "b", boards: 1 },
  ]);
});

test("a method with its default heuristic stays apart from the one that names it", async () => {
  const methods = ["astar", { name: "astar", use: "astar", options: { heuristic: "usual" } }];
  const { summary } = await compare(subject, { methods, count: 3 });
  expect(summary).toMatchObject([
    { heuristic: "default", boards: 3 },
    { heuristic: "usual", boards: 3 },
  ]);
});

test("every strategy warms up before any is timed, they take turns to go first, and a line has the median time", async () => {
  const times = { 1: 1, "1/1": 900, "1/2": 2, "1/3": 4 };
  const calls = [];
  const solve = async (game, options) => {
    calls.push(`${options.heuristic} ${options.onExpand ? "timed" : "warm-up"}`);
    const result = await subject.solve(game, options);
    return { ...result, stats: { ...result.stats, ms: times[game.seed] } };
  };
  const { summary } = await compare(
    { ...subject, solve },
    { heuristics: ["a", "b"], count: 4, onExpand() {} },
  );
  expect(new Set(calls.slice(0, -8))).toEqual(new Set(["a warm-up", "b warm-up"]));
  expect(calls.slice(-8)).toEqual([..."abbaabba"].map((name) => `${name} timed`));
  expect(summary.map(({ ms }) => ms)).toEqual([3, 3]);
});

test("conflicts are exactly the proofs that a solution under the same rules contradicts", async () => {
  const claim = fc.record({
    length: fc.option(fc.integer({ min: 1, max: 4 })),
    optimal: fc.boolean(),
    rules: fc.constantFrom("strict", "loose"),
  });
  const stats = { expanded: 1, generated: 1, ms: 60 };
  const puzzle = {
    ...subject,
    describe: (_, { claim }) => ({ rules: claim?.rules }),
    solve: async (_, { claim: { length, optimal } }) =>
      length
        ? { status: "solved", moves: Array(length).fill("x"), optimal, stats }
        : { status: "unsolvable", stats },
  };
  await fc.assert(
    fc.asyncProperty(fc.array(claim, { minLength: 1, maxLength: 5 }), async (claims) => {
      const methods = claims.map((claim, index) => ({ name: `m${index}`, use: "astar", options: { claim } }));
      const { conflicts, summary } = await compare(puzzle, { methods, count: 1 });
      const isWrong = ({ length, optimal, rules }) =>
        (optimal || !length) &&
        claims.some((other) => other.rules === rules && other.length && other.length < (length ?? Infinity));
      const wrong = methods.filter(({ options }) => isWrong(options.claim)).map(({ name }) => name);
      expect(conflicts.flatMap(({ proofs }) => proofs.map(({ method }) => method)).sort()).toEqual(wrong);
      expect(summary.map(({ proved }) => proved)).toEqual(
        claims.map((each) => Number(each.optimal && each.length > 0 && !isWrong(each))),
      );
    }),
  );
});

test("a run that beats its own admissible estimate is a conflict", async () => {
  const reason = { code: "overestimate", message: "Too high." };
  const solve = async (game, options) => ({ ...(await subject.solve(game, options)), reason });
  const { conflicts } = await compare({ ...subject, solve }, { heuristics: ["high"], count: 1 });
  expect(conflicts).toMatchObject([
    {
      index: 0,
      seed: 1,
      message: "astar with high claims that more than 2 moves are needed, but itself solved it in 2",
    },
  ]);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import {
  informedGraphs,
  inPlaceProblemOf,
  problemOf,
  tableHeuristic,
  timeless,
  trueCosts,
} from "../../test/graphs.js";
import { grid } from "../../test/grid.js";
import { heuristicOf, runs } from "../../test/runs.js";
import { startChoices, startsIn } from "../../test/ways.js";
import { algorithms, createStepper, dfs, type InPlaceProblem, idastar, iddfs, run } from "../index.js";

type Board = { tiles: number[]; blank: number };

function fifteenPuzzle(tiles: number[]): InPlaceProblem<Board, number> {
  function slide(board: Board, by: number) {
    board.tiles[board.blank] = board.tiles[board.blank + by];
    board.blank += by;
    board.tiles[board.blank] = 0;
  }
  return {
    start: { tiles, blank: tiles.indexOf(0) },
    isGoal: (board) => board.tiles.every((tile, cell) => tile === cell),
    clone: (board) => ({ ...board, tiles: [...board.tiles] }),
    moves: ({ blank }, last) =>
      [-4, -1, 1, 4].filter(
        (by) => -by !== last && blank + by >= 0 && blank + by < 16 && distance(blank, blank + by) === 1,
      ),
    apply: slide,
    undo: (board, by) => slide(board, -by),
  };
}

const distance = (a: number, b: number) => Math.abs((a >> 2) - (b >> 2)) + Math.abs((a & 3) - (b & 3));
const manhattan = {
  estimate: ({ tiles }: Board) => tiles.reduce((sum, tile, cell) => sum + (tile && distance(tile, cell)), 0),
  admissible: true,
};

test("generates as many nodes as Korf's 1985 paper reports for its instance 12", () => {
  const result = idastar(fifteenPuzzle([14, 1, 9, 6, 4, 8, 12, 5, 7, 2, 3, 0, 10, 11, 13, 15]), {
    heuristic: manhattan,
  });
  expect(result).toMatchObject({
    cost: 45,
    optimal: true,
    state: { blank: 0 },
    stats: { generated: 546_344 },
  });
});

test("is exact with a table of any size", () => {
  const property = fc.property(
    informedGraphs,
    fc.integer({ min: 1, max: 12 }),
    ({ graph, admissible }, tableSize) => {
      const result = idastar(problemOf(graph), { heuristic: tableHeuristic(admissible, true), tableSize });
      const [least] = trueCosts(graph);
      expect(result).toMatchObject(
        least < Infinity ? { optimal: true, cost: expect.closeTo(least, 9) } : { status: "unsolvable" },
      );
    },
  );
  fc.assert(property, { numRuns: 3000 });
});

test("a table saves work, and stays within its size", () => {
  const { problem } = grid(6);
  const plain = idastar(problem);
  expect(idastar(problem, { tableSize: 1000 }).stats.expanded).toBeLessThan(plain.stats.expanded / 3);
  // The path holds at most 8 states, with 8 successors each.
  expect(idastar(problem, { tableSize: 5, maxStored: 5 + 64 }).status).toBe("solved");
  expect(idastar(problem, { tableSize: 1000, maxStored: 5 + 64 }).status).toBe("stopped");
});

test("rounding noise causes no further pass", () => {
  const { problem, octile } = grid(60, 60 * 59 + 23);
  expect(idastar(problem, { heuristic: octile }).stats.expanded).toBe(59);
});

test("a table needs a key", () => {
  expect(() => idastar(fifteenPuzzle([0]), { tableSize: 10 })).toThrow(/key\(state\)/);
});

test("does without keys or costs just what it does when each expansion is watched", () => {
  const property = fc.property(runs, startChoices, (setup, choices) => {
    const { graph } = setup.informed;
    const { key: _key, cost: _cost, ...problem } = inPlaceProblemOf(graph);
    const heuristic = heuristicOf(setup);
    const options = {
      heuristic: heuristic && { ...heuristic, estimate: ({ at }) => heuristic.estimate(at) },
      starts: startsIn(graph, choices)?.map((at) => ({ at })),
      maxDepth: setup.options.maxDepth,
      maxExpanded: 60,
    };
    const stepper = createStepper(algorithms.idastar(problem, options));
    while (!stepper.step({ expansions: 3 }));
    expect(timeless(stepper.stop())).toEqual(timeless(idastar(problem, { ...options, onExpand() {} })));
  });
  fc.assert(property, { numRuns: 1000 });
});

test("can be paused between any two moves in place", () => {
  const problem = fifteenPuzzle([1, 5, 2, 3, 8, 4, 6, 7, 9, 0, 14, 11, 12, 10, 13, 15]);
  const search = algorithms.idastar(problem, { heuristic: manhattan, maxExpanded: 500 });
  const advance = search.advance.bind(search);
  let asked = 0;
  search.advance = (budget) => advance({ spend: () => budget.spend(), mustPause: () => ++asked % 3 === 0 });
  expect(timeless(run(search))).toEqual(
    timeless(idastar(problem, { heuristic: manhattan, maxExpanded: 500 })),
  );
  expect(asked).toBeGreaterThan(9);
});

test("every depth-first search skips dead ends in place, even without keys and costs", () => {
  const loop = inPlaceProblemOf({
    size: 3,
    goals: [2],
    edges: [
      [0, 1, 1],
      [1, 1, 1],
    ],
  });
  const { key: _key, cost: _cost, ...plain } = loop;
  const heuristic = { estimate: ({ at }) => (at ? Infinity : 1), admissible: true };
  for (const search of [dfs, iddfs, idastar])
    expect(search(plain, { heuristic, maxExpanded: 50 }).status).toBe("unsolvable");
});

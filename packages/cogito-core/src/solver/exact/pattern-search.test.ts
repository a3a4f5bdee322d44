import { toRows } from "@puzzles/kit/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { rulesAndSizes } from "../../../test/games.js";
import { complete, newCounters, wrongAfter } from "../../../test/puzzles.js";
import { allDistances } from "../../../test/shortest.js";
import { createGame, ruleTable, shuffleMoves } from "../../index.js";
import { Incumbent, taskOf } from "../model/task.js";
import { wordOf } from "../model/words.js";
import { takeBack } from "../take-back.js";
import { PatternSearch } from "./pattern-search.js";
import { PatternTable, patternsOf } from "./pattern-table.js";
import { Prover } from "./provers.js";
import { TwoEndedSearch } from "./two-ended.js";

/** A few like pieces on a small board, under a rule or its arrows to the right and down alone, with every distance. */
const spaces = fc
  .tuple(rulesAndSizes(5), fc.boolean(), fc.integer({ min: 1, max: 5 }))
  .filter(([{ size }, , count]) => size[0] * size[1] <= 16 && size[0] * size[1] > 2 * count)
  .chain(([{ rule, size }, isOneWay, count]) => {
    const arrows = Object.entries(ruleTable(rule, size)).filter(([arrow]) => !isOneWay || /[RD]/.test(arrow));
    const cells = [..."#".repeat(count).padEnd(size[0] * size[1], ".")];
    const goals = fc.shuffledSubarray(cells, { minLength: cells.length });
    return goals.map((goal) => ({ rule: Object.fromEntries(arrows), goal: toRows(goal.join(""), size[1]) }));
  });
const cellsOf = (board) => [...board].flatMap((cell, at) => (cell === "#" ? [at] : []));
const finish = (search, room) => {
  for (;;) {
    const word = complete(search.deepen(room));
    if (word || !search.canDeepen) return word;
  }
};

test("no pattern is further than its board, and one that is the whole board is just as far", () => {
  fc.assert(
    fc.property(spaces, fc.integer({ min: 1, max: 4 }), (space, most) => {
      const { moveSet } = taskOf(createGame({ ...space, board: space.goal }));
      const homes = cellsOf(space.goal.join(""));
      const table = new PatternTable(moveSet, homes, Math.min(most, homes.length));
      complete(table.fill(newCounters()));
      return [...allDistances(space)].every(([board, distance]) => {
        const patterns = patternsOf(cellsOf(board), table.size, moveSet.cellCount);
        const bound = Math.max(
          ...patterns.map((pattern) => table.distances[table.rank(...pattern.reverse())]),
        );
        return patterns.length === 1 ? bound === distance : bound <= distance;
      });
    }),
    { numRuns: 30 },
  );
});

test("it finds the length that plain breadth-first search finds, also for the farthest board", () => {
  fc.assert(
    fc.property(spaces, fc.nat(), (space, pick) => {
      const boards = [...allDistances(space)].slice(1);
      fc.pre(boards.length > 0);
      for (const [board, distance] of [boards.at(-1), boards[pick % boards.length]]) {
        const task = taskOf(createGame({ ...space, board: toRows(board, space.goal[0].length) }));
        const word = finish(new PatternSearch(task, newCounters(), 1), Infinity);
        expect([word.length, wrongAfter(task, word)]).toEqual([distance, 0]);
      }
    }),
    { numRuns: 40 },
  );
});

test.each([4, 9, 10])("on level %i the prover agrees with the two-ended search, and stores less", (level) => {
  const options = { level, seed: { 4: 1, 9: 3, 10: 1 }[level] };
  const game = createGame(options);
  const task = taskOf(game);
  const [plain, pruned] = [newCounters(), new Incumbent(task)];
  const { length } = finish(new TwoEndedSearch(task, plain), Infinity);
  pruned.offerSolution(wordOf(task.moveSet, takeBack(game, shuffleMoves(options))));
  complete(new Prover(pruned).prove(Infinity, Infinity));
  expect([pruned.lowerBound, pruned.length]).toEqual([length, length]);
  expect(pruned.stored).toBeLessThan(plain.stored / 2);
});

test("with no room it stops, and claims only the passes that it finished", () => {
  const counters = newCounters();
  const search = new PatternSearch(taskOf(createGame({ level: 8, seed: 1 })), counters, 1);
  expect(finish(search, 30_000)).toBeUndefined();
  expect(search.lowerBound).toBe(13);
  expect(counters.stored).toBeLessThanOrEqual(30_000);
});

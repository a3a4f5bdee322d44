// Players that never search. They give the solver its first solution, finish its openings, and rate boards.
import type { Random } from "@puzzles/kit/internal";
import { cellOf, type Grid, takeRegion } from "../../grid.js";
import type { Mode, Move } from "../../move.js";
import type { Position } from "../../position.js";
import type { Task } from "../task.js";
import { type Choose, modeOrderOf, playOut } from "./play-out.js";
import { arrivalTimes } from "./spread.js";

/** The casual player is careless in one move of so many. */
const CARELESS: number = 5;
/** So high that the farthest cells decide. The nearer ones are mostly taken in passing. */
const PULL_POWER: number = 20;
const CORNERS: number = 8;
/** What a row's worth of touching cells is worth, in moves toward the corners. */
const AREA_WEIGHT: number = 0.3;

/** For one game: chooses a colour that can leave the board, or else the one whose touching cells weigh most. */
function greedyBy(weigh: (place: number, mode: Mode) => number): Choose {
  // A colour's border only grows until that colour is played, so each of its cells is weighed once.
  const tallies: { readonly border: readonly number[]; count: number; weight: number }[] = [];
  return (position: Position, mode: Mode): number => {
    let best = -1;
    for (let color = 0; color < position.borders.length; color++) {
      const count = position.touching(color);
      if (count === 0) continue;
      if (count === position.outside[color]) return color;
      const border = position.borders[color]!;
      if (tallies[color]?.border !== border) tallies[color] = { border, count: 0, weight: 0 };
      const tally = tallies[color]!;
      while (tally.count < border.length) tally.weight += weigh(border[tally.count++]!, mode);
      if (best < 0 || tally.weight > tallies[best]!.weight) best = color;
    }
    return best;
  };
}

/**
 * A player for one game, who never plans and pays no heed to jokers. It takes the colour that gains the most cells,
 * or when it is careless, any that gains one.
 */
export function casualPlayer(grid: Grid, random: Random): Choose {
  const unseen = grid.colors.slice();
  const chooseBest = greedyBy(
    (place: number, mode: Mode): number => takeRegion(unseen, place, grid.steps[mode]).length,
  );
  return (position: Position, mode: Mode): number => {
    const best = chooseBest(position, mode);
    if (best < 0 || random.below(CARELESS) > 0) return best;
    const choices = [...position.borders.keys()].filter(
      (color: number): boolean => position.touching(color) > 0,
    );
    return choices[random.below(choices.length)]!;
  };
}

/** Plays those of the opening's colours that are legal, and then whichever carries the flood farthest. */
export function playGreedily(task: Task, opening: readonly number[] = []): Move[] | undefined {
  const { height, width, start } = task.grid;
  const pulls = Array.from(
    { length: height + width },
    (_, distance: number): number => distance ** PULL_POWER,
  );
  const [startRow, startColumn] = cellOf(width, start);
  const chooseFarthest = greedyBy((place: number): number => {
    const [row, column] = cellOf(width, place);
    return pulls[Math.abs(row - startRow) + Math.abs(column - startColumn)]!;
  });
  const given = [...opening].reverse();
  return playOut(task, modeOrderOf(task), (position: Position, mode: Mode): number => {
    while (given.at(-1) === position.color) given.pop();
    return given.pop() ?? chooseFarthest(position, mode);
  });
}

/**
 * Plays a colour that can leave the board, or else the one that brings the far corners nearest.
 * It stands in for the kernel's landmark beam where there is no WebAssembly.
 */
export function playTowardCorners(task: Task): Move[] | undefined {
  const { grid } = task;
  const modes = modeOrderOf(task);
  const corners = distancesToCorners(grid, modes[0]!);
  const cellWeight = AREA_WEIGHT / Math.sqrt(grid.cellCount);
  // For each colour's border: how many of its cells were seen, and its distance to each corner.
  const tallies: { readonly border: readonly number[]; seen: number; readonly distances: number[] }[] = [];
  let distances = corners.map((table: Int32Array): number => table[grid.start]!);

  function distancesAfter(color: number, border: readonly number[]): number[] {
    if (tallies[color]?.border !== border) tallies[color] = { border, seen: 0, distances: [...distances] };
    const tally = tallies[color]!;
    for (const [corner, table] of corners.entries()) {
      let nearest = Math.min(tally.distances[corner]!, distances[corner]!);
      for (let at = tally.seen; at < border.length; at++) nearest = Math.min(nearest, table[border[at]!]!);
      tally.distances[corner] = nearest;
    }
    tally.seen = border.length;
    return tally.distances;
  }

  return playOut(task, modes, (position: Position): number => {
    let best = -1;
    let bestScore = Infinity;
    for (const [color, border] of position.borders.entries()) {
      const count = position.touching(color);
      if (count === 0) continue;
      const score = norm(distancesAfter(color, border)) - cellWeight * count;
      if (score < bestScore) [best, bestScore] = [color, score];
      if (count === position.outside[color]) [best, bestScore] = [color, -Infinity];
    }
    if (best >= 0) distances = tallies[best]!.distances;
    return best;
  });
}

/** For each corner, every cell's distance to it. Each is far from the start and from the corners before it. */
function distancesToCorners(grid: Grid, mode: Mode): Int32Array[] {
  const distancesTo = (start: number): Int32Array => arrivalTimes({ ...grid, start, jokers: [] }, mode);
  const fromStart = distancesTo(grid.start);
  const isolation = fromStart.slice();
  return Array.from({ length: CORNERS }, (): Int32Array => {
    let corner = grid.start;
    for (let place = 0; place < isolation.length; place++) {
      if (fromStart[place]! * isolation[place]! > fromStart[corner]! * isolation[corner]!) corner = place;
    }
    const table = distancesTo(corner);
    for (let place = 0; place < table.length; place++)
      isolation[place] = Math.min(isolation[place]!, table[place]!);
    return table;
  });
}

/** The 4-norm, in which the farthest corner weighs most. */
function norm(distances: readonly number[]): number {
  let sum = 0;
  for (const distance of distances) sum += distance * distance * distance * distance;
  return Math.sqrt(Math.sqrt(sum));
}

import type { Grid } from "../../grid.js";
import type { Mode } from "../../move.js";
import type { Position } from "../../position.js";
import { arrivalTimes } from "../estimates/spread.js";
import type { Choose } from "../model/play-out.js";

const CORNERS: number = 8;
/** What a row's worth of touching cells is worth, in moves toward the corners. */
const AREA_WEIGHT: number = 0.3;

/** What is known of one colour's border: how many of its cells were seen, and its distance to each corner. */
interface Tally {
  readonly border: readonly number[];
  seen: number;
  readonly distances: number[];
}

/**
 * For one game: chooses a colour that can leave the board, or else the one that brings the far corners nearest.
 * It stands in for the kernel's landmark beam where there is no WebAssembly.
 */
export function towardCorners(grid: Grid, mode: Mode): Choose {
  const corners = distancesToCorners(grid, mode);
  const cellWeight = AREA_WEIGHT / Math.sqrt(grid.cellCount);
  const tallies: Tally[] = [];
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

  return (position: Position): number => {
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
  };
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

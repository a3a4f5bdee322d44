import { SearchError } from "../error.js";
import { exceeds } from "../internal/costs.js";
import { OPEN_SIDES } from "./steps.js";
import type { CanStep, Terrain } from "./terrain.js";

/** The straight line between the centres of two cells. */
interface Line {
  /** The cells that it enters, in order. One whose corner it only touches is not among them. */
  cells: number[];
  /** Each cell's cost times the length of the line within it, summed. */
  cost: number;
}

/** Follows a line, and gives `undefined` if it enters a wall or passes a corner that the grid's rule forbids. */
function trace(terrain: Terrain, from: number, to: number): Line | undefined {
  const { width, costs } = terrain;
  const [start, end] = [terrain.cellAt(from), terrain.cellAt(to)];
  const [across, down] = [Math.abs(end.x - start.x), Math.abs(end.y - start.y)];
  const [stepX, stepY] = [Math.sign(end.x - start.x), Math.sign(end.y - start.y) * width];
  // Without diagonal steps a unit still gets round a corner whose two sides are open.
  const openSides = Math.min(OPEN_SIDES[terrain.diagonals], 2);
  const cells: number[] = [];
  let cost = 0;
  let done = 0;
  for (let cell = from, columns = 0, rows = 0; cell !== to; ) {
    // The shares of the line at which it enters the next column and the next row. Equal fractions round alike.
    const nextColumn = (columns + 0.5) / across;
    const nextRow = (rows + 0.5) / down;
    const next = Math.min(nextColumn, nextRow);
    const isCorner = nextColumn === nextRow;
    if (isCorner && Math.sign(costs[cell + stepX]!) + Math.sign(costs[cell + stepY]!) < openSides)
      return undefined;
    cost += (next - done) * costs[cell]!;
    done = next;
    if (next === nextColumn) {
      cell += stepX;
      columns++;
    }
    if (next === nextRow) {
      cell += stepY;
      rows++;
    }
    if (!costs[cell]) return undefined;
    cells.push(cell);
  }
  return { cells, cost: (cost + (1 - done) * costs[to]!) * Math.hypot(across, down) };
}

export function hasLineOfSight(terrain: Terrain, from: number, to: number): boolean {
  return terrain.costs[from]! > 0 && trace(terrain, from, to) !== undefined;
}

/** Drops waypoints from a path, until no single one of the rest can be dropped. */
export function smoothPath(
  terrain: Terrain,
  path: readonly number[],
  canStep: CanStep | undefined,
): number[] {
  const { costs } = terrain;
  const legs = path
    .slice(1)
    .map((cell, index) => trace(terrain, path[index]!, cell) ?? refuse(terrain, path, index));

  /** Whether a straight line may replace the path between two of its indices. */
  function canJoin(first: number, last: number): boolean {
    const line = costs[path[first]!] ? trace(terrain, path[first]!, path[last]!) : undefined;
    if (!line) return false;
    const replaced = legs.slice(first, last);
    const cost = replaced.reduce((sum, leg) => sum + leg.cost, 0);
    if (exceeds(line.cost, cost)) return false;
    const crossed = new Set(replaced.flatMap((leg) => leg.cells));
    const cheapest = [...crossed].reduce((least, cell) => Math.min(least, costs[cell]!), Infinity);
    return line.cells.every(
      (cell, index) =>
        (costs[cell]! <= cheapest || crossed.has(cell)) &&
        (!canStep || terrain.permits(canStep, line.cells[index - 1] ?? path[first]!, cell)),
    );
  }

  if (path.length > 2 && canJoin(0, path.length - 1)) return [path[0]!, path.at(-1)!];
  let kept = path.map((_, index) => index);
  for (let before = Infinity; kept.length > 2 && kept.length < before; ) {
    before = kept.length;
    kept = skipAhead(kept, canJoin);
  }
  return kept.map((index) => path[index]!);
}

/** Goes from each waypoint to a far one that it can be joined to. Doubling and halving the stride keeps the tries few. */
function skipAhead(
  waypoints: readonly number[],
  canJoin: (first: number, last: number) => boolean,
): number[] {
  const kept = [waypoints[0]!];
  for (let at = 0; at < waypoints.length - 1; ) {
    const from = waypoints[at++]!;
    const reaches = (index: number): boolean => index < waypoints.length && canJoin(from, waypoints[index]!);
    let stride = 1;
    for (; reaches(at + stride); stride *= 2) at += stride;
    for (stride >>= 1; stride; stride >>= 1) if (reaches(at + stride)) at += stride;
    kept.push(waypoints[at]!);
  }
  return kept;
}

function refuse(terrain: Terrain, path: readonly number[], index: number): never {
  const [from, to] = [terrain.cellAt(path[index]!), terrain.cellAt(path[index + 1]!)];
  const message = `A wall blocks the path between x ${from.x}, y ${from.y} and x ${to.x}, y ${to.y}, its cells at index ${index} and ${index + 1}. Find the path again if the map has changed.`;
  throw new SearchError("bad-path", { index, from, to }, message);
}

import { SearchError } from "../error.js";
import { show } from "../internal/options.js";
import type { Cell } from "./steps.js";

const MAX_CELLS: number = 2 ** 26;

/** A map's costs, as rows or as one flat list. */
export type Costs = readonly ArrayLike<number>[] | ArrayLike<number>;

interface Size {
  width: number;
  height: number;
}

function isList(value: unknown): value is ArrayLike<unknown> {
  return typeof value === "object" && typeof (value as ArrayLike<unknown> | null)?.length === "number";
}

/** Checks a map, and copies its costs. Rows give whichever of `width` and `height` is left out. */
export function readMap(given: Partial<Size>, costs: Costs | undefined): Size & { costs: Float64Array } {
  if (costs !== undefined && !(isList(costs) && costs.length)) {
    const message = `costs is ${isList(costs) ? "empty" : show(costs)}. Give a list of rows, each a list of numbers.`;
    throw new SearchError("bad-grid", { name: "costs" }, message);
  }
  const rows =
    isList(costs?.[0]) || typeof costs?.[0] === "string" ? (costs as ArrayLike<number>[]) : undefined;
  const { width = rows?.[0]?.length, height = rows?.length } = given;
  const size = readSize(width, height);
  const copy = new Float64Array(size.width * size.height);
  if (rows) checkRows(rows, size);
  else if (costs && costs.length !== copy.length) {
    const message = `costs has the length ${costs.length}. Give ${height} rows of ${width} numbers, or one flat list of ${copy.length}.`;
    throw new SearchError("bad-grid", { width, height, length: costs.length }, message);
  }
  if (!costs) return { ...size, costs: copy.fill(1) };
  // Row by row, since a short function is compiled sooner than a long loop.
  const copyRow = (y: number, source: ArrayLike<number>, first: number): void => {
    for (let x = 0; x < size.width; x++) copy[y * size.width + x] = readCost(source[first + x]!, x, y);
  };
  for (let y = 0; y < size.height; y++) {
    if (rows) copyRow(y, rows[y]!, 0);
    else copyRow(y, costs as ArrayLike<number>, y * size.width);
  }
  return { ...size, costs: copy };
}

function readSize(width: number | undefined, height: number | undefined): Size {
  const isSide = (side: number | undefined): side is number => Number.isInteger(side) && side! > 0;
  if (isSide(width) && isSide(height) && width * height <= MAX_CELLS) return { width, height };
  const message =
    width === undefined || height === undefined
      ? "The grid has no size. Give its costs as a list of rows, or give both width and height."
      : `The grid is ${show(width)} wide and ${show(height)} high. Make both whole and above 0, for at most ${MAX_CELLS} cells.`;
  throw new SearchError("bad-grid", { width, height }, message);
}

function checkRows(rows: ArrayLike<number>[], { width, height }: Size): void {
  if (rows.length !== height) {
    const message = `costs has ${rows.length} rows, but height is ${height}. Leave out height, since the rows give it.`;
    throw new SearchError("bad-grid", { height, rows: rows.length }, message);
  }
  for (let y = 0; y < height; y++) {
    const row = rows[y];
    if (isList(row) && row.length === width) continue;
    const found = isList(row) ? `has the length ${row.length}` : `is ${show(row)}`;
    const message = `Row ${y} of costs (y ${y}) ${found}. Make every row a list of ${width} numbers.`;
    throw new SearchError("bad-grid", { y, width, length: row?.length }, message);
  }
}

/** Checks a cell's cost, and gives 0 for a wall. */
export function readCost(cost: number, x: number, y: number): number {
  if (typeof cost === "number" && cost >= 0) return cost < Infinity ? cost : 0;
  const message = `The cell at x ${x}, y ${y} costs ${show(cost)}. Make it a number above 0, or 0 for a wall.`;
  throw new SearchError("bad-cost", { x, y, cost }, message);
}

/** Checks a cell, and gives its number. `index` is its place in a list. */
export function readCell({ width, height }: Size, cell: Cell, name: string = "cell", index?: number): number {
  const { x, y } = cell ?? {};
  if (Number.isInteger(x) && Number.isInteger(y) && x >= 0 && x < width && y >= 0 && y < height) {
    return (y * width + x) | 0;
  }
  const subject = index === undefined ? name : `${name} at index ${index}`;
  const found =
    x === undefined && y === undefined
      ? `is ${show(cell)}`
      : `is off the grid, at x ${show(x)}, y ${show(y)}`;
  const message = `The ${subject} ${found}. Give { x, y } with a whole x from 0 to ${width - 1} and a whole y from 0 to ${height - 1}.`;
  throw new SearchError("off-grid", { name, index, x, y, width, height }, message);
}

function isIterable(value: unknown): value is Iterable<Cell> {
  return typeof value === "object" && value !== null && Symbol.iterator in value;
}

export function readGoals(size: Size, goals: Cell | Iterable<Cell>): number[] {
  // The vectors of some game engines are iterable too.
  if (!isIterable(goals) || "x" in goals) return [readCell(size, goals as Cell, "goal")];
  const cells = Array.from(goals, (goal, index) => readCell(size, goal, "goal", index));
  if (cells.length) return cells;
  throw new SearchError("bad-goal", { name: "goals" }, "The list of goals is empty. Give at least one cell.");
}

export function readPath(size: Size, cells: Iterable<Cell>): number[] {
  if (isIterable(cells))
    return Array.from(cells, (cell, index) => readCell(size, cell, "path's cell", index));
  const message = `The path is ${show(cells)}. Give a list of cells, such as the states of a result.`;
  throw new SearchError("bad-path", {}, message);
}

import { type Cell, HOLE, sizeOf } from "./board.js";
import { FRAME, NO_CELL } from "./frame.js";
import type { Mode } from "./move.js";

// biome-ignore format: a table
const STEPS: Readonly<Record<Mode, readonly Cell[]>> = {
  orthogonal: [[-1, 0], [0, -1], [0, 1], [1, 0]],
  knight: [[-2, -1], [-2, 1], [-1, -2], [-1, 2], [1, -2], [1, 2], [2, -1], [2, 1]],
};

/**
 * A position in numbers, and the one home of what lies next to what. A cell is a *place* in an array that
 * frames the board with holes. A colour is its index in the palette.
 */
export interface Grid {
  readonly height: number;
  readonly width: number;
  /** Holes aside. */
  readonly cellCount: number;
  readonly palette: string;
  readonly start: number;
  readonly colors: Uint8Array;
  readonly jokers: readonly number[];
  /** What a step of each mode adds to a place. */
  readonly steps: Readonly<Record<Mode, readonly number[]>>;
}

/** The parts of a game that a grid is made from. */
interface Pieces {
  readonly board: readonly string[];
  readonly jokers: readonly Cell[];
  readonly setup: { readonly colors: string; readonly start: Cell };
}

const stepsByWidth: Grid["steps"][] = [];
const colorOfCode: Uint8Array = /* @__PURE__ */ new Uint8Array(2 ** 11);

export function gridOf({ board, jokers, setup: { colors: palette, start } }: Pieces): Grid {
  const [height, width] = sizeOf(board);
  colorOfCode[HOLE.charCodeAt(0)] = NO_CELL;
  for (let color = 0; color < palette.length; color++) colorOfCode[palette.charCodeAt(color)] = color;
  const colors = new Uint8Array(placeOf(width, [height + FRAME, 0])).fill(NO_CELL);
  let cellCount = 0;
  for (let row = 0; row < height; row++) {
    const first = placeOf(width, [row, 0]);
    for (let column = 0; column < width; column++) {
      const color = colorOfCode[board[row]!.charCodeAt(column)]!;
      colors[first + column] = color;
      if (color !== NO_CELL) cellCount++;
    }
  }
  return {
    height,
    width,
    cellCount,
    palette,
    start: placeOf(width, start),
    colors,
    jokers: jokers.map((joker: Cell): number => placeOf(width, joker)),
    steps: stepsOf(width),
  };
}

function stepsOf(width: number): Grid["steps"] {
  const offsetOf = ([down, right]: Cell): number => down * (width + FRAME) + right;
  stepsByWidth[width] ??= { orthogonal: STEPS.orthogonal.map(offsetOf), knight: STEPS.knight.map(offsetOf) };
  return stepsByWidth[width];
}

export function placeOf(width: number, [row, column]: Cell): number {
  return (row + FRAME) * (width + FRAME) + column + FRAME;
}

export function cellOf(width: number, place: number): Cell {
  return [Math.floor(place / (width + FRAME)) - FRAME, (place % (width + FRAME)) - FRAME];
}

/** A grid's board as text. */
export function rowsOf({ height, width, palette, colors }: Grid): string[] {
  const codes = new Array<number>(width);
  return Array.from({ length: height }, (_: unknown, row: number): string => {
    const first = placeOf(width, [row, 0]);
    for (let column = 0; column < width; column++) {
      const color = colors[first + column]!;
      codes[column] = color === NO_CELL ? HOLE.charCodeAt(0) : palette.charCodeAt(color);
    }
    return String.fromCharCode(...codes);
  });
}

/** Calls `visit` with each cell that is one step from `place`. A leap passes over holes. */
export function forEachNeighbor(grid: Grid, place: number, mode: Mode, visit: (next: number) => void): void {
  for (const step of grid.steps[mode]) if (grid.colors[place + step] !== NO_CELL) visit(place + step);
}

/**
 * A 1 for each cell that a flood in one of these modes could come to hold. A flood is found afresh in a single
 * mode, so a way of mixed steps and leaps does not count.
 */
export function reachOf({ colors, start, steps }: Grid, modes: readonly Mode[]): Uint8Array {
  const reach = new Uint8Array(colors.length);
  for (const mode of modes) {
    const blank = colors.slice();
    for (let place = 0; place < blank.length; place++) if (blank[place] !== NO_CELL) blank[place] = 0;
    const cells = takeRegion(blank, start, steps[mode]);
    for (let at = 0; at < cells.length; at++) reach[cells[at]!] = 1;
  }
  return reach;
}

/** Lists the cells that these steps join to `seed` through its colour, and strikes them from `unseen`. */
export function takeRegion(unseen: Uint8Array, seed: number, steps: readonly number[]): number[] {
  const color = unseen[seed];
  if (color === NO_CELL) return [];
  const region = [seed];
  unseen[seed] = NO_CELL;
  for (let at = 0; at < region.length; at++) {
    for (let side = 0; side < steps.length; side++) {
      const next = region[at]! + steps[side]!;
      if (unseen[next] !== color) continue;
      unseen[next] = NO_CELL;
      region.push(next);
    }
  }
  return region;
}

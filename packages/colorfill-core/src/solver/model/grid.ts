import { indexOf, sizeOf } from "../../board.js";
import type { Game } from "../../game.js";
import type { Mode } from "../../move.js";
import { forEachNeighbor } from "../../neighbors.js";

/** A position in numbers. Cells are counted in reading order, and colours by their place in the palette. */
export interface Grid {
  readonly height: number;
  readonly width: number;
  readonly palette: string;
  readonly start: number;
  readonly colors: Uint8Array;
  readonly jokers: readonly number[];
}

const colorOfCode: Uint8Array = new Uint8Array(128);

export function gridOf({ board, jokers, setup }: Game): Grid {
  const [height, width] = sizeOf(board);
  const palette = setup.colors;
  for (let color = 0; color < palette.length; color++) colorOfCode[palette.charCodeAt(color)] = color;
  const colors = new Uint8Array(height * width);
  let cell = 0;
  for (const row of board) {
    for (let column = 0; column < width; column++) colors[cell++] = colorOfCode[row.charCodeAt(column)]!;
  }
  const start = indexOf(setup.start, width);
  return {
    height,
    width,
    palette,
    start,
    colors,
    jokers: jokers.map((joker): number => indexOf(joker, width)),
  };
}

/** Whether steps of this mode lead from any cell to any other. Leaps do on every board from 3 by 4. */
export function isConnected({ height, width }: Grid, mode: Mode): boolean {
  return mode === "orthogonal" || (Math.min(height, width) >= 3 && Math.max(height, width) >= 4);
}

/** A 1 for each cell that a joker could paint. */
export function besideJokers({ height, width, jokers }: Grid): Uint8Array {
  const marks = new Uint8Array(height * width);
  const mark = (cell: number): void => {
    marks[cell] = 1;
  };
  for (const joker of jokers) forEachNeighbor(joker, height, width, "orthogonal", mark);
  return marks;
}

/** The colours of the cells that neither leaps nor jokers can ever change. With two or more, leaps cannot win. */
export function strandedColors(grid: Grid): number[] {
  if (isConnected(grid, "knight")) return [];
  const reached = new Set([grid.start]);
  const reach = (cell: number): void => void reached.add(cell);
  for (const cell of reached) forEachNeighbor(cell, grid.height, grid.width, "knight", reach);
  const painted = besideJokers(grid);
  return [...new Set(grid.colors.filter((_, cell: number): boolean => !reached.has(cell) && !painted[cell]))];
}

import type { Mode } from "./move.js";

type Step = readonly [down: number, right: number];

// biome-ignore format: a table
export const STEPS: Readonly<Record<Mode, readonly Step[]>> = {
  orthogonal: [[-1, 0], [0, -1], [0, 1], [1, 0]],
  knight: [[-2, -1], [-2, 1], [-1, -2], [-1, 2], [1, -2], [1, 2], [2, -1], [2, 1]],
};

/** Calls `visit` with each cell that is one step from `index`. Cells are numbered in reading order. */
export function forEachNeighbor(
  index: number,
  height: number,
  width: number,
  mode: Mode,
  visit: (neighbor: number) => void,
): void {
  const column = index % width;
  const row = (index - column) / width;
  for (const step of STEPS[mode]) {
    const toRow = row + step[0];
    const toColumn = column + step[1];
    if (toRow >= 0 && toRow < height && toColumn >= 0 && toColumn < width) visit(toRow * width + toColumn);
  }
}

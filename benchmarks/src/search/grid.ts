import type { Space } from "./contestants.js";

/** From corner to corner of a square grid, by side steps. Entering a cell costs from 1 to 9, fixed by a hash. */
export function gridSpace(side: number): Space<number> {
  const weights = Uint8Array.from({ length: side * side }, (_, cell) => {
    const mixed = Math.imul(cell ^ (cell >>> 13), 0x9e3779b1);
    return 1 + ((Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 16) % 9);
  });
  const goal = side * side - 1;
  return {
    start: 0,
    goal,
    size: side * side,
    cost: (_, to) => weights[to]!,
    neighbours(cell) {
      const cells: number[] = [];
      if (cell >= side) cells.push(cell - side);
      if (cell % side > 0) cells.push(cell - 1);
      if (cell % side < side - 1) cells.push(cell + 1);
      if (cell + side <= goal) cells.push(cell + side);
      return cells;
    },
    estimate: (cell) => 2 * (side - 1) - Math.floor(cell / side) - (cell % side),
  };
}

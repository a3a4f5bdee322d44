export { createGrid, type Grid, type GridOptions, type PathOptions, type PathResult } from "./grid.js";
export type { Cell, Diagonals } from "./terrain.js";

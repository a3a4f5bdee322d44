export type { FlowField, Reachable } from "./areas.js";
export { createGrid, type Grid, type GridOptions } from "./grid.js";
export type { Path, PathOptions, PathResult, StepOptions } from "./path-search.js";
export type { Cell, Diagonals } from "./steps.js";
export type { CanStep } from "./terrain.js";

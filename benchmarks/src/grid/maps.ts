import { readFileSync } from "node:fs";

/** A start, a goal, and the published length of a path in eight directions that cuts no corner. */
export type Query = [x: number, y: number, goalX: number, goalY: number, length: number];

export interface GridMap {
  width: number;
  height: number;
  /** 1 for an open cell, row by row. */
  open: Uint8Array;
  queries: Query[];
}

/** Reads a Moving AI map, and the queries in the `.scen` file beside it. */
export function readMap(file: string): GridMap {
  const linesOf = (path: string): string[] => readFileSync(path, "utf8").trim().split(/\r?\n/);
  const rows = linesOf(file).slice(4);
  return {
    width: rows[0]!.length,
    height: rows.length,
    open: Uint8Array.from(rows.join(""), (cell) => Number(".GS".includes(cell))),
    queries: linesOf(`${file}.scen`)
      .slice(1)
      .map((line) => line.trim().split(/\s+/).slice(-5).map(Number) as Query),
  };
}

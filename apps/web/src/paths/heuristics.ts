import { type Heuristic, scaled } from "@puzzles/search";
import type { Cell, Grid } from "@puzzles/search/grid";
import type { Field } from "./field.js";

interface Choice {
  label: string;
  create(field: Field, grid: Grid, goal: Cell): Heuristic<number> | undefined;
}

export const HEURISTICS: Readonly<Record<string, Choice>> = {
  steps: { label: "Fewest steps", create: (_, grid, goal) => grid.heuristic(goal) },
  line: {
    label: "Straight line",
    create: (field, _, goal) => ({
      estimate: (cell) => Math.hypot(field.cellAt(cell).x - goal.x, field.cellAt(cell).y - goal.y),
      admissible: true,
    }),
  },
  eager: { label: "Steps × 3 (overestimates)", create: (_, grid, goal) => scaled(grid.heuristic(goal), 3) },
  none: { label: "None", create: () => undefined },
};

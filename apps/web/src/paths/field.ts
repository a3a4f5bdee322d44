import { type Cell, createGrid, type Diagonals, type Grid } from "@puzzles/search/grid";

/** What it costs to enter each kind of ground. */
export const COSTS = { open: 1, mud: 5, wall: 0 } as const;

export type Ground = keyof typeof COSTS;
export type End = "start" | "goal";

/** The map that the visitor draws. A cell's number is `y * width + x`, as in the grid's problems. */
export class Field {
  readonly width: number;
  readonly height: number;
  readonly ground: Ground[];
  readonly ends: Record<End, number>;
  diagonals: Diagonals = "never";

  /** It begins with a wall to go round and a patch of mud, so that the algorithms differ. */
  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    const middle = height >> 1;
    this.ends = { start: middle * width + 1, goal: (middle + 1) * width - 2 };
    this.ground = Array.from({ length: width * height }, (_, cell): Ground => {
      const { x, y } = this.cellAt(cell);
      const [across, down] = [x / width, Math.abs(y - middle) / height];
      const wall = Math.round(0.4 * width);
      const lip = Math.round(0.25 * height);
      const isCup =
        x === wall ? Math.abs(y - middle) <= lip : x < wall && x >= wall - 2 && Math.abs(y - middle) === lip;
      if (isCup) return "wall";
      return Math.hypot(1.8 * (across - 0.66), down) < 0.3 ? "mud" : "open";
    });
  }

  cellAt(cell: number): Cell {
    return { x: cell % this.width, y: Math.floor(cell / this.width) };
  }

  endAt(cell: number): End | undefined {
    return (["start", "goal"] as const).find((end) => this.ends[end] === cell);
  }

  /** Lays ground or moves an end, and says whether that changed anything. The ends stay apart, and out of walls. */
  put(what: Ground | End, cell: number): boolean {
    if (this.endAt(cell)) return false;
    if (what === "start" || what === "goal") {
      if (this.ground[cell] === "wall") return false;
      this.ends[what] = cell;
      return true;
    }
    if (this.ground[cell] === what) return false;
    this.ground[cell] = what;
    return true;
  }

  toGrid(): Grid {
    const { width, height, diagonals } = this;
    return createGrid({ width, height, diagonals, costs: this.ground.map((ground) => COSTS[ground]) });
  }
}

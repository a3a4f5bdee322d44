import type { Cell } from "@puzzles/search/grid";

/** What it costs to enter each kind of ground. */
export const COSTS = { open: 1, mud: 5, wall: 0 } as const;

export type Ground = keyof typeof COSTS;
export type End = "start" | "goal";

/** The map that the visitor draws. A cell's number is `y * width + x`, as in the grid's problems. */
export class Drawing {
  constructor(
    readonly width: number,
    readonly ground: Ground[],
    readonly ends: Record<End, number>,
  ) {}

  get height(): number {
    return this.ground.length / this.width;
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
}

/** A wall to go round and a patch of mud, so that the algorithms differ. */
export function exampleDrawing(width: number, height: number): Drawing {
  const middle = height >> 1;
  const wall = Math.round(0.4 * width);
  const lip = Math.round(0.25 * height);
  const ground = Array.from({ length: width * height }, (_, cell): Ground => {
    const x = cell % width;
    const fromMiddle = Math.abs(Math.floor(cell / width) - middle);
    if (x === wall ? fromMiddle <= lip : x < wall && x >= wall - 2 && fromMiddle === lip) return "wall";
    return Math.hypot(1.8 * (x / width - 0.66), fromMiddle / height) < 0.3 ? "mud" : "open";
  });
  return new Drawing(width, ground, { start: middle * width + 1, goal: (middle + 1) * width - 2 });
}

import {
  algorithms,
  createStepper,
  guidedAlgorithms,
  type Heuristic,
  type SearchResult,
  type Stepper,
  scaled,
} from "@puzzles/search";
import type { Cell, Grid } from "@puzzles/search/grid";
import type { Drawing } from "./drawing.js";
import type { Settings } from "./settings.js";

/** The algorithms that deepen try every path of an open map, which would never end. */
const MAX_EXPANDED: number = 200_000;
/** Narrow enough for a beam to be seen on a small map. */
const BEAM_WIDTH: number = 8;

function heuristicOf(drawing: Drawing, grid: Grid, settings: Settings): Heuristic<number> | undefined {
  if (!guidedAlgorithms.includes(settings.algorithm) || settings.heuristic === "none") return undefined;
  const goal = drawing.cellAt(drawing.ends.goal);
  if (settings.heuristic === "steps") return grid.heuristic(goal);
  if (settings.heuristic === "eager") return scaled(grid.heuristic(goal), 3);
  const distance = ({ x, y }: Cell): number => Math.hypot(x - goal.x, y - goal.y);
  return { estimate: (cell) => distance(drawing.cellAt(cell)), admissible: true };
}

/** One of the library's searches on the drawing as it was, and the marks that it has left so far. */
export class SearchRun {
  /** The side from which each cell was expanded, if it was. */
  readonly sides: ("forward" | "backward" | undefined)[] = [];
  /** The cell that was expanded last. */
  latest: number | undefined;
  result: SearchResult<number, number> | undefined;
  readonly stepper: Stepper<number, number>;

  constructor(drawing: Drawing, grid: Grid, settings: Settings) {
    const problem = grid.problem(drawing.cellAt(drawing.ends.start), drawing.cellAt(drawing.ends.goal));
    const search = algorithms[settings.algorithm](problem, {
      heuristic: heuristicOf(drawing, grid, settings),
      states: true,
      nearest: true,
      width: BEAM_WIDTH,
      tableSize: drawing.ground.length * 16,
      maxExpanded: MAX_EXPANDED,
      onExpand: ({ state, backward }) => {
        this.sides[state] = backward ? "backward" : "forward";
        this.latest = state;
      },
    });
    this.stepper = createStepper(search);
  }

  /** The cells of the path that was found, or else of the best attempt. */
  get path(): readonly number[] {
    const { result } = this;
    if (result?.status === "stopped") return result.partial.states ?? [];
    return (result?.status === "unsolvable" ? result.nearest : result)?.states ?? [];
  }

  /** Goes on for so many expansions, but for no longer than fits in a frame. */
  step(expansions: number): void {
    this.result = this.stepper.step({ expansions, ms: 10 });
  }
}

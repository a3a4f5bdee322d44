import {
  algorithms,
  createStepper,
  guidedAlgorithms,
  type Heuristic,
  type Progress,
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

type MakeHeuristic = (drawing: Drawing, grid: Grid, goal: Cell) => Heuristic<number> | undefined;

const HEURISTICS: Readonly<Record<Settings["heuristic"], MakeHeuristic>> = {
  steps: (_, grid, goal) => grid.heuristic(goal),
  line: (drawing, _, goal) => ({
    estimate: (cell) => Math.hypot(drawing.cellAt(cell).x - goal.x, drawing.cellAt(cell).y - goal.y),
    admissible: true,
  }),
  eager: (_, grid, goal) => scaled(grid.heuristic(goal), 3),
  none: () => undefined,
};

/** One of the library's searches on the drawing as it was, and the marks that it has left so far. */
export class SearchRun {
  /** The side from which each cell was expanded, if it was. */
  readonly sides: ("forward" | "backward" | undefined)[] = [];
  /** The cell that was expanded last. */
  latest: number | undefined;
  result: SearchResult<number, number> | undefined;
  /** The cells of the path that was found, or else of the best attempt. */
  path: readonly Cell[] = [];
  readonly #drawing: Drawing;
  readonly #stepper: Stepper<number, number>;

  constructor(drawing: Drawing, grid: Grid, { algorithm, heuristic }: Settings) {
    const goal = drawing.cellAt(drawing.ends.goal);
    const search = algorithms[algorithm](grid.problem(drawing.cellAt(drawing.ends.start), goal), {
      heuristic: guidedAlgorithms.includes(algorithm)
        ? HEURISTICS[heuristic](drawing, grid, goal)
        : undefined,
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
    this.#drawing = drawing;
    this.#stepper = createStepper(search);
  }

  get progress(): Progress {
    return this.#stepper.progress;
  }

  /** Goes on for so many expansions, but for no longer than fits in a frame. */
  step(expansions: number): void {
    const result = this.#stepper.step({ expansions, ms: 10 });
    const way =
      result?.status === "stopped"
        ? result.partial
        : result?.status === "unsolvable"
          ? result.nearest
          : result;
    this.result = result;
    this.path = (way?.states ?? []).map((cell) => this.#drawing.cellAt(cell));
  }
}

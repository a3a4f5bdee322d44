import {
  type AlgorithmName,
  algorithms,
  createStepper,
  type Progress,
  type SearchResult,
  type Stepper,
} from "@puzzles/search";
import type { Field } from "./field.js";
import { HEURISTICS } from "./heuristics.js";

/** The algorithms that deepen try every path of an open map, which would never end. */
const MAX_EXPANDED: number = 200_000;
/** Narrow enough for a beam to be seen on a small map. */
const BEAM_WIDTH: number = 8;

/** One of the library's searches on the field as it was, and the marks that it has left so far. */
export class Showing {
  /** The side from which each cell was expanded, if it was. */
  readonly sides: ("forward" | "backward" | undefined)[] = [];
  /** The cell that was expanded last. */
  latest: number | undefined;
  result: SearchResult<number, number> | undefined;
  readonly #stepper: Stepper<number, number>;

  constructor(field: Field, algorithm: AlgorithmName, heuristic: string) {
    const grid = field.toGrid();
    const goal = field.cellAt(field.ends.goal);
    const search = algorithms[algorithm](grid.problem(field.cellAt(field.ends.start), goal), {
      heuristic: HEURISTICS[heuristic]!.create(field, grid, goal),
      states: true,
      nearest: true,
      width: BEAM_WIDTH,
      tableSize: field.ground.length * 16,
      maxExpanded: MAX_EXPANDED,
      onExpand: ({ state, backward }) => {
        this.sides[state] = backward ? "backward" : "forward";
        this.latest = state;
      },
    });
    this.#stepper = createStepper(search);
  }

  get progress(): Progress {
    return this.#stepper.progress;
  }

  /** The cells of the path that was found, or else of the best attempt. */
  get path(): readonly number[] {
    const { result } = this;
    const way =
      result?.status === "stopped"
        ? result.partial
        : result?.status === "unsolvable"
          ? result.nearest
          : result;
    return way?.states ?? [];
  }

  /** Goes on for so many expansions, but for no longer than fits in a frame. */
  step(expansions: number): void {
    this.result = this.#stepper.step({ expansions, ms: 10 });
  }
}

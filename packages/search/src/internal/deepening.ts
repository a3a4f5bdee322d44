import type { Key } from "../problem.js";
import type { AlgorithmOptions, SearchOptions } from "../search.js";
import { BigMap } from "./big-map.js";
import { exceeds } from "./costs.js";
import type { AnyProblem } from "./cursor.js";
import { DepthFirst } from "./depth-first.js";

/** Depth-first passes under a threshold, which rises each time to the least measure that was beyond it. */
export class Deepening<S, M> extends DepthFirst<S, M> {
  /** Whether the threshold is a lower bound on the cost. */
  readonly #proves: boolean;
  readonly #pathKeys: Key[] = [];
  readonly #onPath: BigMap<true> = new BigMap();

  constructor(
    problem: AnyProblem<S, M>,
    options: SearchOptions<S, M> & Pick<AlgorithmOptions, "maxDepth">,
    measure: "moves" | "cost",
  ) {
    super(problem, options);
    this.countsMoves = measure === "moves";
    this.threshold = 0;
    this.#proves = this.countsMoves ? problem.unitCost === true : this.heuristic.admissible;
  }

  protected isRepeat(key: Key, _depth: number, _cost: number): boolean {
    return this.#onPath.get(key) !== undefined;
  }

  protected reaches(depth: number, cost: number, estimate: number): boolean {
    const measure = this.countsMoves ? depth : estimate > 0 ? cost + estimate : cost;
    if (measure <= this.threshold || !exceeds(measure, this.threshold)) return true;
    if (measure < this.nextThreshold) this.nextThreshold = measure;
    return false;
  }

  protected entered(key: Key, _depth: number, _cost: number): void {
    this.#pathKeys.push(key);
    this.#onPath.set(key, true);
  }

  protected left(): void {
    this.#onPath.delete(this.#pathKeys.pop()!);
  }

  protected deepen(): boolean {
    if (this.nextThreshold === Infinity) return false;
    this.threshold = this.nextThreshold;
    this.nextThreshold = Infinity;
    if (this.#proves) {
      // A path that was dropped for its depth may be the cheapest, unless depth is cost.
      const tooDeep = this.problem.unitCost ? this.maxDepth + 1 : 0;
      this.prove(Math.min(this.threshold, this.wasTooDeep ? tooDeep : Infinity));
    }
    return true;
  }
}

import { run } from "../drivers/run.js";
import { checkArguments, missingMember } from "../internal/checks.js";
import type { AnyProblem } from "../internal/cursor.js";
import { Deepening } from "../internal/deepening.js";
import { numberOption } from "../internal/options.js";
import { Visits } from "../internal/visits.js";
import type { GraphProblem, InPlaceProblem, Key } from "../problem.js";
import type { SearchResult } from "../result.js";
import type { AlgorithmOptions, Search, SearchOptions } from "../search.js";

class DeepeningWithTable<S, M> extends Deepening<S, M> {
  readonly #tableSize: number;
  #table: Visits = this.#emptyTable();

  constructor(
    problem: AnyProblem<S, M>,
    options: SearchOptions<S, M> & Pick<AlgorithmOptions, "maxDepth">,
    tableSize: number,
  ) {
    super(problem, options, "cost");
    if (!this.cursor.hasKeys) throw missingMember("key", "a key(state), or remove tableSize");
    this.#tableSize = tableSize;
  }

  protected override isRepeat(key: Key, depth: number, cost: number): boolean {
    return this.#table.covers(key, depth, cost) || super.isRepeat(key, depth, cost);
  }

  protected override entered(key: Key, depth: number, cost: number): void {
    super.entered(key, depth, cost);
    if (this.#table.size + 1 > this.#tableSize) this.#forget();
    this.#table.add(key, depth, cost);
    this.stored++;
  }

  protected override deepen(): boolean {
    this.#forget();
    return super.deepen();
  }

  /** A full table starts afresh, since a state's repeats mostly come soon after it. */
  #forget(): void {
    this.stored -= this.#table.size;
    this.#table = this.#emptyTable();
  }

  #emptyTable(): Visits {
    return new Visits(this.maxDepth < Infinity, true);
  }
}

export function idastarSearch<S, M = number>(
  problem: AnyProblem<S, M>,
  options: SearchOptions<S, M> & Pick<AlgorithmOptions, "maxDepth" | "tableSize"> = {},
): Search<S, M> {
  checkArguments(problem, options);
  const tableSize = numberOption("tableSize", options.tableSize, 0);
  return tableSize >= 1
    ? new DeepeningWithTable(problem, options, tableSize)
    : new Deepening(problem, options, "cost");
}

/**
 * IDA*: depth-first passes under a rising cost plus estimate. With an admissible heuristic it finds the cheapest path
 * and proves it, and it holds only one path. It makes a pass for each distinct value of cost plus estimate, so it is
 * slow where costs take many values.
 *
 * @example
 * ```ts
 * import { idastar } from "@puzzles/search";
 *
 * // One state that the moves change: count to 7 by ones and threes.
 * const result = idastar(
 *   {
 *     start: { n: 0 },
 *     isGoal: ({ n }) => n === 7,
 *     clone: (state) => ({ ...state }),
 *     moves: () => [3, 1],
 *     apply: (state, by: number) => { state.n += by; },
 *     undo: (state, by) => { state.n -= by; },
 *   },
 *   { heuristic: { estimate: ({ n }) => Math.ceil(Math.abs(7 - n) / 3), admissible: true } },
 * );
 * if (result.status === "solved") console.log(result.moves, result.optimal); // => [ 3, 3, 1 ] true
 * ```
 */
export function idastar<S, M = number>(
  problem: GraphProblem<S, M> | InPlaceProblem<S, M>,
  options?: SearchOptions<S, M> & Pick<AlgorithmOptions, "maxDepth" | "tableSize">,
): SearchResult<S, M> {
  return run(idastarSearch(problem, options));
}

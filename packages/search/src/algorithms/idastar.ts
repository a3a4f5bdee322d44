import { run } from "../drivers/run.js";
import { SearchError } from "../error.js";
import type { AnyProblem } from "../internal/cursor.js";
import { Deepening } from "../internal/deepening.js";
import type { DepthOptions } from "../internal/depth-first.js";
import { numberOption } from "../internal/options.js";
import { Visits } from "../internal/visits.js";
import type { GraphProblem, InPlaceProblem, Key } from "../problem.js";
import type { SearchResult } from "../result.js";
import type { Search, SearchOptions } from "../search.js";

/** What `idastar` takes beyond the common options. */
export interface TableOptions extends DepthOptions {
  /**
   * The most entries of a transposition table, which skips a state that the pass has already entered as
   * cheaply. They count towards `maxStored`. Defaults to 0: no table.
   */
  tableSize?: number | undefined;
}

class DeepeningWithTable<S, M> extends Deepening<S, M> {
  readonly #tableSize: number;
  #table: Visits = this.#emptyTable();

  constructor(problem: AnyProblem<S, M>, options: SearchOptions<S, M> & DepthOptions, tableSize: number) {
    super(problem, options, "cost");
    if (!this.cursor.hasKeys) {
      throw new SearchError(
        "bad-problem",
        { missing: "key" },
        "Give the problem a key(state), or remove tableSize.",
      );
    }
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
  options: SearchOptions<S, M> & TableOptions = {},
): Search<S, M> {
  const tableSize = numberOption("tableSize", options.tableSize, 0);
  return tableSize >= 1
    ? new DeepeningWithTable(problem, options, tableSize)
    : new Deepening(problem, options, "cost");
}

/** IDA*: depth-first passes under a rising cost plus estimate. Exact with an admissible heuristic, in little memory. */
export function idastar<S, M = number>(
  problem: GraphProblem<S, M> | InPlaceProblem<S, M>,
  options?: SearchOptions<S, M> & TableOptions,
): SearchResult<S, M> {
  return run(idastarSearch(problem, options));
}

import type { Comparison, PuzzleResult, PuzzleSolver, PuzzleWorker } from "@puzzles/kit/session";
import { withoutEmpty } from "../params.js";
import { redraw } from "../redraw.js";
import { MEMORY_LIMIT_MB } from "./run.js";
import type { Recipe } from "./workshop.js";

/** Runs can end faster than their charts are drawn. */
const REDRAW_MS: number = 200;

/** What the Compare page has asked of the library's `compare`, and what has come of it. It outlives the page. */
export class Experiment {
  recipes: readonly Recipe[];
  seconds: number = 3;
  /** Board by board, its rows follow the order of the recipes. */
  comparison: Comparison | undefined;
  done: number = 0;
  total: number = 0;
  /** The nodes of the run under way. */
  expanded: number = 0;
  error: string | undefined;
  isCancelled: boolean = false;
  #running: AbortController | undefined;
  /** So that adding a solver, or coming back to the page, repeats no run. */
  readonly #results: Map<string, PuzzleResult> = new Map();

  constructor(recipes: readonly Recipe[]) {
    this.recipes = recipes;
  }

  get isRunning(): boolean {
    return this.#running !== undefined;
  }

  forget(): void {
    this.#results.clear();
  }

  halt(): void {
    this.#running?.abort();
  }

  /** `design` gives the options of `compare` that name the boards and the modes. */
  async run({ compare }: PuzzleSolver, worker: PuzzleWorker, design: () => object): Promise<void> {
    this.halt();
    const own = new AbortController();
    Object.assign(this, { comparison: undefined, done: 0, total: 0, error: undefined, isCancelled: false });
    this.#running = own;
    const limits = { timeLimitMs: this.seconds * 1000, memoryLimitMb: MEMORY_LIMIT_MB };
    let timer: ReturnType<typeof setTimeout> | undefined;
    const report = (change: Partial<Experiment>): void => {
      if (this.#running === own) Object.assign(this, change);
      redraw();
    };
    try {
      const comparison = await compare({
        ...design(),
        methods: this.recipes.map(({ method, heuristic, effort }) => ({
          name: effort ? `${method} ${effort}` : method,
          use: method,
          options: withoutEmpty({ heuristic, effort }),
        })),
        // A single worker, so that the runs' times compare.
        solvers: [this.#remembering(worker, report)],
        ...limits,
        signal: own.signal,
        onProgress: ({ done, total, soFar }) => {
          if (this.#running === own) Object.assign(this, { done, total, expanded: 0 });
          timer ??= setTimeout(() => {
            timer = undefined;
            report({ comparison: soFar() });
          }, REDRAW_MS);
        },
      });
      report({ comparison });
    } catch (error) {
      report({ error: (error as Error).message });
    }
    clearTimeout(timer);
    if (this.#running === own) this.#running = undefined;
  }

  #remembering(worker: PuzzleWorker, report: (change: Partial<Experiment>) => void): PuzzleWorker {
    const onProgress = ({ expanded }: { expanded: number }): void => report({ expanded });
    const solve: PuzzleWorker["solve"] = async (
      game,
      { signal, ...options }: { signal?: AbortSignal } = {},
    ) => {
      const key = JSON.stringify([game, options]);
      const result = this.#results.get(key) ?? (await worker.solve(game, { ...options, signal, onProgress }));
      if (!signal?.aborted) this.#results.set(key, result);
      return result;
    };
    return { ...worker, solve };
  }
}

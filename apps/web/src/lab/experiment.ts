import type { Comparison, PuzzleResult, PuzzleWorker } from "@puzzles/kit/session";
import { parseSetting } from "@puzzles/kit/settings";
import { mapValues, withoutEmpty } from "../params.js";
import { redraw } from "../redraw.js";
import type { Lab } from "./lab.js";
import { valuesOf } from "./settings-form.js";
import type { SolverChoice } from "./solvers.js";

/** Runs can end faster than their charts are drawn. */
const REDRAW_MS: number = 200;

/** The options of `compare` that name the boards: `count` for each group, or else the one on show. */
function boardsOf({ game: { puzzle }, form, position }: Lab, count: string): object {
  if (!count) return { games: [position] };
  const lists = mapValues(form.values, (list, name) =>
    valuesOf(list, name).map((text) => parseSetting(puzzle.settings[name]!, text)),
  );
  return {
    vary: Object.fromEntries(Object.entries(lists).filter(([, values]) => values.length > 1)),
    dealing: mapValues(lists, ([first]) => first),
    count: parseSetting({ type: "integer" }, count),
  };
}

/** One call of the library's `compare`, and what has come of it. */
export class Experiment {
  /** In each group, its lines follow the order of the solvers. */
  comparison: Comparison | undefined;
  done: number = 0;
  total: number = 0;
  /** The nodes of the run under way. */
  expanded: number = 0;
  error: string | undefined;

  /** `known` holds the results of earlier runs, so that adding a solver repeats none. */
  async run(
    lab: Lab,
    solvers: readonly SolverChoice[],
    count: string,
    known: Map<string, PuzzleResult>,
    signal: AbortSignal,
  ): Promise<void> {
    const onProgress = ({ expanded }: { expanded: number }): void => {
      this.expanded = expanded;
      redraw();
    };
    const solve: PuzzleWorker["solve"] = async (game, options: { timeLimitMs?: number } = {}) => {
      // A run with another limit only warms the worker up.
      if (options.timeLimitMs !== lab.seconds * 1000) return lab.worker.solve(game, options);
      const key = JSON.stringify([game, options]);
      const result = known.get(key) ?? (await lab.worker.solve(game, { ...options, onProgress }));
      if (!signal.aborted) known.set(key, result);
      return result;
    };
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      this.comparison = await lab.solver.compare({
        ...boardsOf(lab, count),
        ...lab.solveOptions,
        methods: solvers.map(({ method, heuristic, effort }) => ({
          name: effort ? `${method} ${effort}` : method,
          use: method,
          options: withoutEmpty({ heuristic, effort }),
        })),
        // A single worker, so that the runs' times compare.
        solvers: [{ deal: lab.worker.deal, solve }],
        signal,
        onProgress: ({ done, total, soFar }) => {
          Object.assign(this, { done, total, expanded: 0 });
          timer ??= setTimeout(() => {
            timer = undefined;
            this.comparison = soFar();
            redraw();
          }, REDRAW_MS);
        },
      });
    } catch (error) {
      this.error = (error as Error).message;
    }
    clearTimeout(timer);
  }
}

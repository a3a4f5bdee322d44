import type { Comparison, PuzzleResult, PuzzleWorker } from "@puzzles/kit/session";
import { parseSetting } from "@puzzles/kit/settings";
import { type Params, withoutEmpty } from "../params.js";
import { redraw } from "../redraw.js";
import type { BoardPanel } from "./board-panel.js";
import { MEMORY_LIMIT_MB, type SolverChoice } from "./solver-fields.js";

/** What the Compare page asks for, apart from the settings that deal its boards. */
export interface Design {
  /** How many boards to deal for each group, or nothing for the board on show. */
  readonly count: string;
  readonly solvers: readonly SolverChoice[];
  /** The game's own options for every solver. */
  readonly options: Params;
  readonly seconds: number;
}

/** Runs can end faster than their charts are drawn. */
const REDRAW_MS: number = 200;

/** The options of `compare` that name the boards. */
function boardsOf({ game: { puzzle }, form, position }: BoardPanel, count: string): object {
  if (!count) return { games: [position] };
  const lists = form.lists.map(
    ([name, texts]) => [name, texts.map((text) => parseSetting(puzzle.settings[name]!, text))] as const,
  );
  return {
    vary: Object.fromEntries(lists.filter(([, values]) => values.length > 1)),
    dealing: Object.fromEntries(lists.map(([name, [first]]) => [name, first])),
    count: parseSetting({ type: "integer" }, count),
  };
}

/** One call of the library's `compare`, and what has come of it. */
export class Experiment {
  /** In each group, its lines follow the order of the design's solvers. */
  comparison: Comparison | undefined;
  done: number = 0;
  total: number = 0;
  /** The nodes of the run under way. */
  expanded: number = 0;
  error: string | undefined;

  /** `known` holds the results of earlier runs, so that adding a solver repeats none. */
  async run(
    panel: BoardPanel,
    design: Design,
    known: Map<string, PuzzleResult>,
    signal: AbortSignal,
  ): Promise<void> {
    const timeLimitMs = design.seconds * 1000;
    const onProgress = ({ expanded }: { expanded: number }): void => {
      this.expanded = expanded;
      redraw();
    };
    const solve: PuzzleWorker["solve"] = async (game, options: { timeLimitMs?: number } = {}) => {
      // A run with another limit only warms the worker up.
      if (options.timeLimitMs !== timeLimitMs) return panel.worker.solve(game, options);
      const key = JSON.stringify([game, options]);
      const result = known.get(key) ?? (await panel.worker.solve(game, { ...options, onProgress }));
      if (!signal.aborted) known.set(key, result);
      return result;
    };
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      this.comparison = await panel.solver.compare({
        ...boardsOf(panel, design.count),
        ...withoutEmpty(design.options),
        ...{ timeLimitMs, memoryLimitMb: MEMORY_LIMIT_MB },
        methods: design.solvers.map(({ method, heuristic, effort }) => ({
          name: effort ? `${method} ${effort}` : method,
          use: method,
          options: withoutEmpty({ heuristic, effort }),
        })),
        // A single worker, so that the runs' times compare.
        solvers: [{ deal: panel.worker.deal, solve }],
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

import type { PuzzleResult } from "@puzzles/kit/session";
import type { Progress } from "@puzzles/search";
import { redraw } from "../redraw.js";
import type { Bench } from "./bench.js";
import type { Recipe } from "./workshop.js";

/** A tab is given less than a process. */
export const MEMORY_LIMIT_MB: number = 512;

/** One solver's attempt at the bench's board. */
export class Run {
  readonly recipe: Recipe;
  state: "waiting" | "running" | "done" = "waiting";
  readonly reports: Progress[] = [];
  outcome: PuzzleResult | undefined;
  error: string | undefined;

  constructor(recipe: Recipe) {
    this.recipe = recipe;
  }

  async start(bench: Bench, timeLimitMs: number | undefined, signal: AbortSignal): Promise<void> {
    const chosen = Object.fromEntries(Object.entries(this.recipe).filter(([, name]) => name));
    const onProgress = (progress: Progress): void => {
      this.reports.push(progress);
      redraw();
    };
    this.state = "running";
    redraw();
    try {
      this.outcome = await bench.solver.solve(bench.position, {
        ...chosen,
        timeLimitMs,
        memoryLimitMb: MEMORY_LIMIT_MB,
        signal,
        onProgress,
      });
    } catch (error) {
      this.error = (error as Error).message;
    }
    this.state = "done";
    redraw();
  }

  /** The solution, or the most promising way so far. */
  get moves(): readonly string[] {
    const { outcome } = this;
    if (outcome?.status === "solved") return outcome.moves;
    return outcome?.status === "stopped" ? outcome.partial.moves : [];
  }

  /** Live while it runs, and final after. A figure that is not known is `undefined`. */
  get figures(): { length?: number; lowerBound?: number; expanded?: number; ms?: number } {
    const { outcome } = this;
    const progress = this.reports.at(-1);
    if (!outcome) return { ...progress, length: progress?.bestCost ?? undefined };
    return {
      ...outcome.stats,
      length: outcome.status === "solved" ? outcome.moves.length : undefined,
      lowerBound: outcome.status === "unsolvable" ? undefined : outcome.lowerBound,
    };
  }

  /** In a few words. */
  get verdict(): string {
    const { outcome } = this;
    if (this.error) return "Failed";
    if (!outcome) return this.state === "running" ? "Searching…" : "Not run";
    if (outcome.status === "solved") return outcome.optimal ? "Proved shortest" : "Not proved shortest";
    if (outcome.status === "unsolvable") return "Proved impossible";
    return outcome.reason.code === "aborted" ? "Cancelled" : "Stopped";
  }

  /** Why it ended without a proved solution. */
  get reason(): string | undefined {
    return this.error ?? this.outcome?.reason?.message;
  }
}

import type { PuzzleResult } from "@puzzles/kit/session";
import type { Progress } from "@puzzles/search";
import { redraw } from "../redraw.js";
import type { BoardPanel } from "./board-panel.js";
import { MEMORY_LIMIT_MB } from "./solver-fields.js";

/** One solver's attempt at the board on show. */
export class Run {
  readonly reports: Progress[] = [];
  outcome: PuzzleResult | undefined;
  error: string | undefined;

  /** `options` choose the solver and its time limit. */
  async start({ worker, position }: BoardPanel, options: object, signal: AbortSignal): Promise<void> {
    const onProgress = (progress: Progress): void => {
      this.reports.push(progress);
      redraw();
    };
    redraw();
    try {
      this.outcome = await worker.solve(position, {
        ...options,
        memoryLimitMb: MEMORY_LIMIT_MB,
        signal,
        onProgress,
      });
    } catch (error) {
      this.error = (error as Error).message;
    }
    redraw();
  }

  /** The solution, or the most promising path so far. */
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
    if (!outcome) return "Searching…";
    if (outcome.status === "solved") return outcome.optimal ? "Proved shortest" : "Not proved shortest";
    if (outcome.status === "unsolvable") return "Proved impossible";
    return outcome.reason.code === "aborted" ? "Cancelled" : "Stopped";
  }

  /** Why it ended without a proved solution. */
  get reason(): string | undefined {
    return this.error ?? this.outcome?.reason?.message;
  }
}

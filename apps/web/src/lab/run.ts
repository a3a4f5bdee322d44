import type { PuzzleResult } from "@puzzles/kit/session";
import type { Progress } from "@puzzles/search";
import { html, type TemplateResult } from "lit";
import { formatCount, formatTime, renderReport } from "../controls.js";

/** One solver's attempt at the board on show. */
export interface Run {
  readonly reports: Progress[];
  result?: PuzzleResult;
  error?: string;
}

/** How far a search has come at some time. A figure that is not known is missing. */
type Figures = Partial<Pick<Progress, "ms" | "expanded" | "bestCost" | "lowerBound">>;

/** The solution, or the most promising path so far. */
export function movesOf({ result }: Run): readonly string[] {
  if (result?.status === "solved") return result.moves;
  return result?.status === "stopped" ? result.partial.moves : [];
}

function finalFigures(result: PuzzleResult): Figures {
  return {
    ...result.stats,
    bestCost: result.status === "solved" ? result.moves.length : undefined,
    lowerBound: result.status === "unsolvable" ? undefined : result.lowerBound,
  };
}

function verdictOf({ result, error }: Run): string {
  if (!result) return error ? "Failed" : "Searching…";
  if (result.status === "unsolvable") return "Proved impossible";
  if (result.status === "stopped") return result.reason.code === "aborted" ? "Cancelled" : "Stopped";
  const { length } = result.moves;
  return `${length} ${length === 1 ? "move" : "moves"}, ${result.optimal ? "" : "not "}proved shortest`;
}

/** The best solution coming down and the proved bound going up. Where they meet, the solution is shortest. */
function renderTrace(points: readonly Figures[]): TemplateResult {
  const endMs = points.at(-1)!.ms || 1;
  const top =
    1.1 * points.reduce((most, each) => Math.max(most, each.bestCost ?? 0, each.lowerBound ?? 0), 1);
  /** A line that steps at each change, in a box of 100 by 100. */
  const steps = (figure: "bestCost" | "lowerBound"): string => {
    const changes = points.filter(
      (each, index) => each[figure] != null && each[figure] !== points[index - 1]?.[figure],
    );
    const parts = changes.map((each, index) => {
      const [x, y] = [3 + (90 * each.ms!) / endMs, 94 - (88 * each[figure]!) / top];
      return index === 0 ? `M${x} ${y}` : `H${x}V${y}`;
    });
    return parts.length > 0 ? `${parts.join("")}H97` : "";
  };
  return html`
    <figure class="grid trace">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="best" d=${steps("bestCost")}></path>
        <path class="bound" d=${steps("lowerBound")}></path>
      </svg>
      <figcaption class="muted"><span class="best">Best so far</span> <span class="bound">Proved bound</span>, over time</figcaption>
    </figure>`;
}

/** Its figures are live while it runs, and final after. */
export function renderRun(run: Run): TemplateResult {
  const { reports, result, error } = run;
  const points = result ? [...reports, finalFigures(result)] : reports;
  const { bestCost, lowerBound, expanded, ms }: Figures = points.at(-1) ?? {};
  const isPartial = result?.status === "stopped" && movesOf(run).length > 0;
  const details = [
    error ? html`<span class="error">${error}</span>` : result?.reason?.message,
    isPartial && "The playback shows its most promising path.",
  ];
  const figures = {
    "Best so far": formatCount(bestCost),
    "At least": formatCount(lowerBound),
    Nodes: formatCount(expanded),
    Time: formatTime(ms),
  };
  return html`${renderReport(verdictOf(run), details, figures)}${renderTrace([{ ms: 0, lowerBound: 0 }, ...points])}`;
}

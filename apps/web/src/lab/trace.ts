import { html, type TemplateResult } from "lit";
import type { Run } from "./run.js";

type Point = readonly [ms: number, moves: number | null | undefined];

/** A line that steps at each change, in a box of 100 by 100. */
function steps(points: readonly Point[], endMs: number, top: number): string {
  const known = points.filter(([, moves], index) => moves != null && moves !== points[index - 1]?.[1]);
  const parts = known.map(([ms, moves], index) => {
    const [x, y] = [3 + (90 * ms) / endMs, 94 - (88 * moves!) / top];
    return index === 0 ? `M${x} ${y}` : `H${x}V${y}`;
  });
  return parts.length > 0 ? `${parts.join("")}H97` : "";
}

/** The best solution coming down and the proved bound going up. Where they meet, the solution is shortest. */
export function renderTrace({ reports, figures }: Run): TemplateResult {
  const endMs = figures.ms || 1;
  const best = [
    ...reports.map(({ ms, bestCost }): Point => [ms, bestCost]),
    [endMs, figures.length] as Point,
  ];
  const bound = [
    [0, 0] as Point,
    ...reports.map(({ ms, lowerBound }): Point => [ms, lowerBound]),
    [endMs, figures.lowerBound] as Point,
  ];
  const top = [...best, ...bound].reduce((most, [, moves]) => Math.max(most, moves ?? 0), 1) * 1.1;
  return html`
    <figure class="trace">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="length" d=${steps(best, endMs, top)}></path>
        <path class="expanded" d=${steps(bound, endMs, top)}></path>
      </svg>
      <figcaption class="muted"><span class="length">Best so far</span> <span class="expanded">Proved bound</span>, over time</figcaption>
    </figure>`;
}

import { html, nothing, type TemplateResult } from "lit";
import type { Drawing } from "./drawing.js";
import type { Overlays } from "./picture.js";
import type { SearchRun } from "./search-run.js";

function format(value: number | undefined): string {
  return value?.toLocaleString("en-US", { maximumFractionDigits: 1 }) ?? "–";
}

function verdictOf(run: SearchRun | undefined, isPlaying: boolean): [title: string, detail: string] {
  if (!run) return ["Ready", "Press Search to watch it expand."];
  const { result } = run;
  if (!result) return [isPlaying ? "Searching" : "Paused", "Tinted cells have been expanded."];
  if (result.status === "unsolvable")
    return ["No path", "The goal is walled off. The line is its best attempt."];
  if (result.status === "stopped") return ["Gave up", result.reason.message];
  return [
    `A path of cost ${format(result.cost)}`,
    result.optimal ? "Proved cheapest." : "Not proved cheapest.",
  ];
}

function describeFlow(costFromStart: number): string {
  const start = costFromStart < Infinity ? `From S it costs ${format(costFromStart)}.` : "S is cut off.";
  return `The arrows show a cheapest path to G from every cell. ${start}`;
}

/** What the search found, and how much work it did. */
export function renderReport(
  drawing: Drawing,
  { run, flowField, waypoints }: Overlays,
  isPlaying: boolean,
): TemplateResult {
  const [title, detail] = verdictOf(run, isPlaying);
  const details = [
    detail,
    waypoints && `Smoothed from ${run!.path.length} cells to ${waypoints.length} waypoints.`,
    flowField && describeFlow(flowField.costFrom(drawing.cellAt(drawing.ends.start))),
  ];
  const { expanded, generated, stored, lowerBound } = run?.progress ?? {};
  const counts = {
    Expanded: expanded,
    Generated: generated,
    Held: run?.result?.stats.peakStored ?? stored,
    "Cost at least": run?.result?.status === "unsolvable" ? Infinity : lowerBound,
  };
  return html`
    <section class="card tally" aria-label="Counts">
      <div role="status"><h2>${title}</h2>${details.map((text) => (text ? html`<p class="muted">${text}</p>` : nothing))}</div>
      <dl>${Object.entries(counts).map(([label, count]) => html`<div><dt>${label}</dt><dd>${format(count)}</dd></div>`)}</dl>
    </section>`;
}

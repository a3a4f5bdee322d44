import { html, nothing, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { icon } from "../icons.js";
import { formatCount, formatTime } from "./figures.js";
import { methodName } from "./recipe-fields.js";
import type { Run } from "./run.js";

interface Column {
  figure: "length" | "expanded" | "ms";
  label: string;
  format(value: number | undefined): string;
  /** Nodes and times differ by powers of ten. */
  logarithmic: boolean;
}

export interface ChartActions {
  /** The link that plays a run's moves back. */
  linkTo(run: Run): string;
  remove(run: Run): void;
  locked: boolean;
}

const COLUMNS: readonly Column[] = [
  { figure: "length", label: "Moves", format: formatCount, logarithmic: false },
  { figure: "expanded", label: "Nodes", format: formatCount, logarithmic: true },
  { figure: "ms", label: "Time", format: formatTime, logarithmic: true },
];

function renderBar(run: Run, runs: readonly Run[], { figure, format, logarithmic }: Column): TemplateResult {
  const lengthOf = ({ figures }: Run): number =>
    logarithmic ? Math.log1p(figures[figure] ?? 0) : (figures[figure] ?? 0);
  const share = lengthOf(run) / (Math.max(...runs.map(lengthOf)) || 1);
  return html`<td class=${figure}>${format(run.figures[figure])}<span class="track"><span class="bar" style=${styleMap({ width: `${100 * share}%` })}></span></span></td>`;
}

function renderRow(run: Run, runs: readonly Run[], { linkTo, remove, locked }: ChartActions): TemplateResult {
  const { method, heuristic, effort } = run.recipe;
  const name = [methodName(method), heuristic ?? effort].filter(Boolean).join(", ");
  const solved = run.outcome?.status === "solved";
  return html`
    <tr class="${run.state} ${run.state === "done" && !solved ? "unsolved" : ""}">
      <th scope="row">
        ${solved ? html`<a class="link" href=${linkTo(run)} title="Watch this solution">${name}</a>` : name}
        <small title=${run.reason ?? nothing}>${run.error ?? run.verdict}</small>
      </th>
      ${COLUMNS.map((column) => renderBar(run, runs, column))}
      <td><button class="round" aria-label="Remove ${name}" ?disabled=${locked} @click=${() => remove(run)}>${icon("close")}</button></td>
    </tr>`;
}

/** A table that is also a bar chart. */
export function renderChart(runs: readonly Run[], actions: ChartActions): TemplateResult {
  return html`
    <table class="chart">
      <caption class="muted">Shorter bars are better. Those of nodes and time are logarithmic; striped ones found no solution.</caption>
      <thead>
        <tr>
          <th scope="col">Solver</th>
          ${COLUMNS.map(({ label }) => html`<th scope="col">${label}</th>`)}
          <th scope="col"><span class="unseen">Remove</span></th>
        </tr>
      </thead>
      <tbody>${runs.map((run) => renderRow(run, runs, actions))}</tbody>
    </table>`;
}

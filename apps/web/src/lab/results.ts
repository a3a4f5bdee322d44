import type { Comparison } from "@puzzles/kit/session";
import { formatSetting, labelOf, type Settings } from "@puzzles/kit/settings";
import { stringify } from "csv-stringify/browser/esm/sync";
import { html, nothing, type TemplateResult } from "lit";
import { download, formatCount, formatTime, icon, renderSelect, singleClick } from "../controls.js";
import { formatLink } from "../links.js";
import { withoutEmpty } from "../params.js";
import type { Lab } from "./lab.js";
import { type Chart, colorOf, HOLLOW_NOTE, plotChart, type Summary, toSvg } from "./plots.js";
import { isGuided, type SolverChoice, solverName } from "./solvers.js";

type Row = Comparison["rows"][number];

/** What the results are of, and what can be done with them. */
export interface ResultsView {
  lab: Lab;
  solvers: readonly SolverChoice[];
  /** The setting that the plots run along. Default: the last that varies. */
  axis: string | undefined;
  chooseAxis(setting: string): void;
  remove(solver: SolverChoice): void;
}

const TITLES: readonly string[] = ["Moves", "Nodes", "Stored", "Time"];
const VERDICTS: Readonly<Record<Row["status"], string>> = {
  solved: "not proved shortest",
  stopped: "stopped",
  unsolvable: "proved impossible",
  failed: "failed",
};

/** A line's value of a setting. Every line has its size, whether or not that varies. */
function valueText(line: Summary, name: string, settings: Settings): string {
  return name === "size" ? `${line.height}×${line.width}` : formatSetting(settings[name]!, line[name]);
}

/** The lines by their values of some settings, under names such as "4×4, Shuffles 8". */
function groupLines(
  lines: readonly Summary[],
  names: readonly string[],
  settings: Settings,
): [string, Summary[]][] {
  const label = (name: string): string => (name === "size" ? "" : `${labelOf(name, settings[name]!)} `);
  const nameOf = (line: Summary): string =>
    names.map((name) => label(name) + valueText(line, name, settings)).join(", ");
  return [...Map.groupBy(lines, nameOf)];
}

/** What a run used that its solver's name does not say: a default heuristic, and the game's own options. */
function detailsOf(solver: SolverChoice, figures: Row | Summary | undefined, { game, choices }: Lab): string {
  const heuristic = !solver.heuristic && isGuided(solver.method) && figures?.heuristic;
  const options = Object.keys(choices).map((name) =>
    game.formText.choices?.[name]?.[`${figures?.[name]}`]?.toLowerCase(),
  );
  return [heuristic, ...options].filter(Boolean).join(", ");
}

function renderKey(index: number): TemplateResult {
  return html`<span class="key" style="color: ${colorOf(index)}"></span>`;
}

/** `most` is the count of nodes that has the longest bar. */
function renderLine(
  index: number,
  line: Summary | undefined,
  row: Row | undefined,
  most: number,
  { lab, solvers, remove }: ResultsView,
): TemplateResult {
  const solver = solvers[index]!;
  const name = solverName(solver);
  const figures = row ?? line;
  const mark = !row && line?.partial && line.solved > 0 ? "*" : "";
  const ofLine = line ? `${line.solved} of ${line.boards} solved, ${line.proved} proved` : "not run yet";
  const verdict = row ? (row.optimal ? "proved shortest" : VERDICTS[row.status]) : ofLine;
  const share = Math.log1p(figures?.expanded ?? 0) / Math.log1p(most || 1);
  const bar = html`<div class="bar" style="color: ${colorOf(index)}; width: ${100 * share}%"></div>`;
  const watch = {
    ...lab.params,
    ...withoutEmpty({ ...solver, ...lab.options }),
    solution: row?.moves?.join(),
  };
  return html`
    <tr>
      <th scope="row">
        ${renderKey(index)}
        ${row?.moves ? html`<a class="link" href=${formatLink(lab.game.puzzle.name, watch, "watch")} title="Watch this solution">${name}</a>` : name}
        <small title=${row?.reason ?? nothing}>${[detailsOf(solver, figures, lab), verdict].filter(Boolean).join(" · ")}</small>
      </th>
      <td class="length" data-title=${TITLES[0]}>${formatCount(figures?.length)}${mark}</td>
      <td class="expanded" data-title=${TITLES[1]}>${formatCount(figures?.expanded)}${mark}${bar}</td>
      <td data-title=${TITLES[2]}>${formatCount(figures?.peakStored)}${mark}</td>
      <td data-title=${TITLES[3]}>${formatTime(figures?.ms)}${mark}</td>
      <td class="remove"><button class="round" aria-label="Remove ${name}" @click=${singleClick(() => remove(solver))}>${icon("close")}</button></td>
    </tr>`;
}

/** A single board's runs as they are, or for many boards the summary of each group. */
function renderTable(comparison: Comparison | undefined, view: ResultsView): TemplateResult {
  const { form, game } = view.lab;
  const { summary = [], groupKeys = [] } = comparison ?? {};
  const rows = (!form.takesLists && comparison?.rows) || [];
  const groups = groupLines(summary, [...new Set(["size", ...groupKeys])], game.puzzle.settings);
  const renderGroup = ([name, lines]: [string, Summary[]]): TemplateResult => {
    const most = Math.max(0, ...[...lines, ...rows].map(({ expanded }) => expanded ?? 0));
    return html`<tbody>
      ${name && form.takesLists ? html`<tr><th class="size" scope="rowgroup" colspan="6">${name}</th></tr>` : nothing}
      ${view.solvers.map((_, index) => renderLine(index, lines[index], rows[index], most, view))}
    </tbody>`;
  };
  return html`
    <table class="chart">
      <caption class="muted">
        The bars are logarithmic.
        ${form.takesLists ? "Time is the median over the solved boards, and the other figures are means. One with * leaves some boards out, and does not compare with the others." : nothing}
      </caption>
      <thead>
        <tr>
          ${["Solver", ...TITLES].map((title) => html`<th scope="col">${title}</th>`)}
          <th scope="col" class="remove"><span class="unseen">Remove</span></th>
        </tr>
      </thead>
      ${groups.length > 0 ? groups.map(renderGroup) : renderGroup(["", []])}
    </table>`;
}

function toCsv({ rows, columns, groupKeys }: Comparison, settings: Settings): string {
  const cell = (key: string, value: unknown): unknown =>
    groupKeys.includes(key) && typeof value === "object" ? formatSetting(settings[key]!, value) : value;
  const records = rows.map((row) => columns.map((key) => cell(key, row[key])));
  const options = { header: true, columns: [...columns], escape_formulas: true, cast: { boolean: String } };
  // Excel reads a file without a byte-order mark in the system's old encoding.
  return `\ufeff${stringify(records, options)}`;
}

/** A chart along the axis for each combination of the other settings that vary. */
function renderPlots(comparison: Comparison, view: ResultsView): TemplateResult {
  const { summary, groupKeys } = comparison;
  const { name: game, settings } = view.lab.game.puzzle;
  const nameOf = (name: string): string => labelOf(name, settings[name]!);
  const axis = groupKeys.find((name) => name === view.axis) ?? groupKeys.at(-1) ?? "size";
  const others = groupKeys.filter((name) => name !== axis);
  const charts = groupLines(summary, others, settings)
    .filter(([, lines]) => lines.some(({ solved }) => solved > 0))
    .map(
      ([title, lines]): Chart => ({
        title,
        axis: nameOf(axis),
        groups: Map.groupBy(lines, (line) => valueText(line, axis, settings)),
      }),
    );
  const legend = view.solvers.map((solver, index) => {
    const details = detailsOf(solver, summary[index], view.lab);
    return details ? `${solverName(solver)} (${details})` : solverName(solver);
  });
  const renderChart = (chart: Chart): TemplateResult =>
    html`<figure class="grid plots">${chart.title ? html`<figcaption>${chart.title}</figcaption>` : nothing}${plotChart(chart, legend)}</figure>`;
  return html`
    ${groupKeys.length > 1 ? renderSelect("Plot against", axis, groupKeys, nameOf, view.chooseAxis) : nothing}
    <ul class="row legend">${view.solvers.map((solver, index) => html`<li>${renderKey(index)} ${solverName(solver)}</li>`)}</ul>
    ${charts.map(renderChart)}
    ${summary.some(({ partial }) => partial) ? html`<p class="muted">${HOLLOW_NOTE} A solver that solved none has no dot.</p>` : nothing}
    <div class="row">
      <button class="button" ?disabled=${charts.length === 0} @click=${() => download(`${game}-compare.svg`, "image/svg+xml", toSvg(charts, legend))}>Chart as SVG</button>
      <button class="button" @click=${() => download(`${game}-compare.csv`, "text/csv;charset=utf-8", toCsv(comparison, settings))}>Rows as CSV</button>
    </div>`;
}

export function renderResults(comparison: Comparison | undefined, view: ResultsView): TemplateResult {
  const table = renderTable(comparison, view);
  const plots = comparison?.rows.length ? renderPlots(comparison, view) : nothing;
  const conflicts = comparison?.conflicts.map(
    ({ index, message }) => html`<p class="error">On board ${index + 1}, ${message}.</p>`,
  );
  // The table of many boards is long.
  return view.lab.form.takesLists ? html`${conflicts}${plots}${table}` : html`${conflicts}${table}${plots}`;
}

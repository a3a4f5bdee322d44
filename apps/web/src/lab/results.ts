import type { Comparison } from "@puzzles/kit/session";
import { formatSetting, labelOf, type Settings } from "@puzzles/kit/settings";
import { stringify } from "csv-stringify/browser/esm/sync";
import { html, nothing, type TemplateResult } from "lit";
import { singleClick } from "../clicks.js";
import { download } from "../download.js";
import { type Choice, type ChoiceField, choiceValue, renderSelect } from "../fields.js";
import { icon } from "../icons.js";
import { formatCount, formatTime } from "./figures.js";
import {
  type Chart,
  colorOf,
  HOLLOW_NOTE,
  type Legend,
  plotBar,
  plotChart,
  type Summary,
  toSvg,
} from "./plots.js";
import { isGuided, type SolverChoice, solverName } from "./solver-fields.js";

type Row = Comparison["rows"][number];

/** What the results are of, and what can be done with them. */
export interface ResultsView {
  /** The start of the files' names. */
  name: string;
  settings: Settings;
  solvers: readonly SolverChoice[];
  /** The game's own options, whose values a line names. */
  fields: readonly ChoiceField[];
  /** The setting that the plots run along. Default: the last that varies. */
  axis: string | undefined;
  chooseAxis(setting: string): void;
  /** The link that plays a run's moves back. Only an experiment on a single board has them. */
  linkTo?: (solver: SolverChoice, moves: readonly string[]) => string;
  remove(solver: SolverChoice): void;
}

/** Excel reads a file without this mark in the system's old encoding. */
const BYTE_ORDER_MARK: string = "\ufeff";
const TITLES: readonly string[] = ["Moves", "Nodes", "Stored", "Time"];
const VERDICTS: Readonly<Record<Row["status"], string>> = {
  solved: "not proved shortest",
  stopped: "stopped",
  unsolvable: "proved impossible",
  failed: "failed",
};

/** A line's value of a setting. Every line has its size, whether or not that varies. */
function valueText(line: Summary, name: string, { settings }: ResultsView): string {
  return name === "size" ? `${line.height}×${line.width}` : formatSetting(settings[name]!, line[name]);
}

/** Such as "4×4, Shuffles 8". */
function groupName(line: Summary, names: readonly string[], view: ResultsView): string {
  const label = (name: string): string => (name === "size" ? "" : `${labelOf(name, view.settings[name]!)} `);
  return names.map((name) => label(name) + valueText(line, name, view)).join(", ");
}

function groupBy<Item>(items: readonly Item[], nameOf: (item: Item) => string): [string, Item[]][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.set(nameOf(item), [...(groups.get(nameOf(item)) ?? []), item]);
  return [...groups];
}

/** Each group's lines, which follow the order of the solvers. */
function groupsOf({ summary, groupKeys }: Comparison): Summary[][] {
  const keyOf = (line: Summary): string =>
    JSON.stringify(["height", "width", ...groupKeys].map((key) => line[key]));
  return groupBy(summary, keyOf).map(([, lines]) => lines);
}

/** What a run used that its solver's name does not say: a default heuristic, and the game's own options. */
function detailsOf(
  solver: SolverChoice,
  figures: Row | Summary | undefined,
  { fields }: ResultsView,
): string {
  const labels = fields.map(({ name, choices }) => {
    const choice = choices.find((each) => choiceValue(each) === figures?.[name]);
    return typeof choice === "string" ? choice : choice?.[1].toLowerCase();
  });
  return [!solver.heuristic && isGuided(solver.method) && figures?.heuristic, ...labels]
    .filter(Boolean)
    .join(", ");
}

function renderKey(color: string): TemplateResult {
  return html`<span class="key" style="color: ${color}"></span>`;
}

function renderLine(
  index: number,
  line: Summary | undefined,
  row: Row | undefined,
  most: number,
  view: ResultsView,
): TemplateResult {
  const solver = view.solvers[index]!;
  const name = solverName(solver);
  const figures = row ?? line;
  const mark = !row && line?.partial && line.solved > 0 ? "*" : "";
  const ofLine = line ? `${line.solved} of ${line.boards} solved, ${line.proved} proved` : "not run yet";
  const verdict = row ? (row.optimal ? "proved shortest" : VERDICTS[row.status]) : ofLine;
  const bar = figures?.expanded ? plotBar(figures.expanded, most, colorOf(index)) : nothing;
  return html`
    <tr>
      <th scope="row">
        ${renderKey(colorOf(index))}
        ${view.linkTo && row?.moves ? html`<a class="link" href=${view.linkTo(solver, row.moves)} title="Watch this solution">${name}</a>` : name}
        <small title=${row?.reason ?? nothing}>${[detailsOf(solver, figures, view), verdict].filter(Boolean).join(" · ")}</small>
      </th>
      <td class="length" data-title=${TITLES[0]}>${formatCount(figures?.length)}${mark}</td>
      <td class="expanded" data-title=${TITLES[1]}>${formatCount(figures?.expanded)}${mark}${bar}</td>
      <td data-title=${TITLES[2]}>${formatCount(figures?.peakStored)}${mark}</td>
      <td data-title=${TITLES[3]}>${formatTime(figures?.ms)}${mark}</td>
      <td class="remove"><button class="round" aria-label="Remove ${name}" @click=${singleClick(() => view.remove(solver))}>${icon("close")}</button></td>
    </tr>`;
}

/** A single board's runs as they are, or for many boards the summary of each group. */
function renderTable(comparison: Comparison | undefined, view: ResultsView): TemplateResult {
  const isSingle = view.linkTo !== undefined;
  const rows = (isSingle && comparison?.rows) || [];
  const names = [...new Set(["size", ...(comparison?.groupKeys ?? [])])];
  const renderGroup = (lines: readonly Summary[]): TemplateResult => {
    const most = Math.max(...[...lines, ...rows].map(({ expanded }) => expanded ?? 0));
    return html`<tbody>
      ${lines[0] && !isSingle ? html`<tr><th class="size" scope="rowgroup" colspan="6">${groupName(lines[0], names, view)}</th></tr>` : nothing}
      ${view.solvers.map((_, index) => renderLine(index, lines[index], rows[index], most, view))}
    </tbody>`;
  };
  return html`
    <table class="chart">
      <caption class="muted">
        The bars are logarithmic.
        ${isSingle ? nothing : "Time is the median over the solved boards, and the other figures are means. One with * leaves some boards out, and does not compare with the others."}
      </caption>
      <thead>
        <tr>
          ${["Solver", ...TITLES].map((title) => html`<th scope="col">${title}</th>`)}
          <th scope="col" class="remove"><span class="unseen">Remove</span></th>
        </tr>
      </thead>
      ${comparison?.summary.length ? groupsOf(comparison).map(renderGroup) : renderGroup([])}
    </table>`;
}

function toCsv({ rows, columns, groupKeys }: Comparison, { settings }: ResultsView): string {
  const cell = (key: string, value: unknown): unknown =>
    groupKeys.includes(key) && typeof value === "object" ? formatSetting(settings[key]!, value) : value;
  const records = rows.map((row) => columns.map((key) => cell(key, row[key])));
  const options = { header: true, columns: [...columns], escape_formulas: true, cast: { boolean: String } };
  return BYTE_ORDER_MARK + stringify(records, options);
}

/** A chart along the axis for each combination of the other settings that vary. */
function chartsOf(comparison: Comparison, axis: string, view: ResultsView): Chart[] {
  const others = comparison.groupKeys.filter((name) => name !== axis);
  return groupBy(groupsOf(comparison), ([line]) => groupName(line!, others, view)).map(([title, groups]) => ({
    title,
    axis: labelOf(axis, view.settings[axis]!),
    groups: groups.map((lines) => ({ value: valueText(lines[0]!, axis, view), lines })),
  }));
}

function renderPlots(comparison: Comparison, view: ResultsView): TemplateResult {
  const { summary, groupKeys } = comparison;
  const axis = groupKeys.find((name) => name === view.axis) ?? groupKeys.at(-1) ?? "size";
  const axes = groupKeys.map((name): Choice => [name, labelOf(name, view.settings[name]!)]);
  const charts = chartsOf(comparison, axis, view).filter(({ groups }) =>
    groups.some(({ lines }) => lines.some(({ solved }) => solved > 0)),
  );
  const legend: Legend = view.solvers.map((solver, index) => {
    const details = detailsOf(solver, charts[0]?.groups[0]?.lines[index], view);
    return details ? `${solverName(solver)} (${details})` : solverName(solver);
  });
  const renderChart = (chart: Chart): TemplateResult =>
    html`<figure class="plots">${chart.title ? html`<figcaption>${chart.title}</figcaption>` : nothing}${plotChart(chart, legend)}</figure>`;
  return html`
    ${axes.length > 1 ? renderSelect("Plot against", axis, axes, view.chooseAxis) : nothing}
    <ul class="row legend">${view.solvers.map((solver, index) => html`<li>${renderKey(colorOf(index))} ${solverName(solver)}</li>`)}</ul>
    ${charts.map(renderChart)}
    ${summary.some(({ partial }) => partial) ? html`<p class="muted">${HOLLOW_NOTE} A solver that solved none has no dot.</p>` : nothing}
    <div class="row">
      <button class="button" ?disabled=${charts.length === 0} @click=${() => download(`${view.name}.svg`, "image/svg+xml", toSvg(charts, legend))}>Chart as SVG</button>
      <button class="button" @click=${() => download(`${view.name}.csv`, "text/csv;charset=utf-8", toCsv(comparison, view))}>Rows as CSV</button>
    </div>`;
}

export function renderResults(comparison: Comparison | undefined, view: ResultsView): TemplateResult {
  const table = renderTable(comparison, view);
  const plots = comparison?.rows.length ? renderPlots(comparison, view) : nothing;
  const conflicts = comparison?.conflicts.map(
    ({ index, message }) => html`<p class="error">On board ${index + 1}, ${message}.</p>`,
  );
  // The table of many boards is long.
  return view.linkTo ? html`${conflicts}${table}${plots}` : html`${conflicts}${plots}${table}`;
}

import type { Comparison } from "@puzzles/kit/session";
import { stringify } from "csv-stringify/browser/esm/sync";
import { html, nothing, type TemplateResult } from "lit";
import { singleClick } from "../clicks.js";
import { download } from "../download.js";
import { icon } from "../icons.js";
import type { Experiment } from "./experiment.js";
import { formatCount, formatTime } from "./figures.js";
import {
  colorOf,
  HOLLOW_NOTE,
  plotBar,
  plotSeries,
  type Series,
  type Summary,
  sizeOf,
  toSvg,
} from "./plots.js";
import { isGuided, recipeName } from "./recipe-fields.js";
import type { Recipe } from "./workshop.js";

type Row = Comparison["rows"][number];

export interface ResultActions {
  /** The start of the files' names. */
  name: string;
  /** The label of a row's modes. */
  nameModes(modes: string | undefined): string | undefined;
  /** The link that plays a run's moves back. Only an experiment on a single board has them. */
  linkTo?: (recipe: Recipe, row: Row) => string;
  remove(recipe: Recipe): void;
}

interface Entrant extends Series {
  recipe: Recipe;
  /** Its run on the first board. */
  first: Row | undefined;
  /** Its heuristic and modes. */
  manner: string;
}

const VERDICTS: Readonly<Record<Row["status"], string>> = {
  solved: "not proved shortest",
  stopped: "stopped",
  unsolvable: "proved impossible",
  failed: "failed",
};

function entrantsOf({ recipes, comparison }: Experiment, { nameModes }: ResultActions): Entrant[] {
  return recipes.map((recipe, index) => {
    const first = comparison?.rows[index];
    const lines = (comparison?.summary ?? []).filter(
      ({ method, heuristic }) => method === first?.method && heuristic === first.heuristic,
    );
    const guide = !recipe.heuristic && isGuided(recipe.method) && first?.heuristic;
    const manner = [guide, nameModes(first?.modes as string | undefined)].filter(Boolean).join(", ");
    const label = manner ? `${recipeName(recipe)} (${manner})` : recipeName(recipe);
    return { recipe, first, lines, manner, label, color: colorOf(index) };
  });
}

function renderKey(color: string): TemplateResult {
  return html`<span class="key" style="color: ${color}"></span>`;
}

function verdictOf(figures: Row | Summary | undefined): string {
  if (!figures) return "not run yet";
  if ("status" in figures) return figures.optimal ? "proved shortest" : VERDICTS[figures.status];
  return `${figures.solved} of ${figures.boards} solved, ${figures.proved} proved`;
}

function renderLine(
  entrant: Entrant,
  figures: Row | Summary | undefined,
  most: number,
  { linkTo, remove }: ResultActions,
): TemplateResult {
  const { recipe, first, manner, color } = entrant;
  const name = recipeName(recipe);
  const mark = figures && "partial" in figures && figures.partial && figures.solved > 0 ? "*" : "";
  return html`
    <tr>
      <th scope="row">
        ${renderKey(color)}
        ${linkTo && first?.moves ? html`<a class="link" href=${linkTo(recipe, first)} title="Watch this solution">${name}</a>` : name}
        <small title=${(linkTo && first?.reason) ?? nothing}>${[manner, verdictOf(figures)].filter(Boolean).join(" · ")}</small>
      </th>
      <td class="length">${formatCount(figures?.length)}${mark}</td>
      <td class="expanded">${formatCount(figures?.expanded)}${mark}${figures?.expanded ? plotBar(figures.expanded, most, color) : nothing}</td>
      <td>${formatCount(figures?.peakStored)}${mark}</td>
      <td>${formatTime(figures?.ms)}${mark}</td>
      <td class="remove"><button class="round" aria-label="Remove ${name}" @click=${singleClick(() => remove(recipe))}>${icon("close")}</button></td>
    </tr>`;
}

/** A single board's runs as they are, or for many boards the summary of each size. */
function renderTable(
  entrants: readonly Entrant[],
  summary: readonly Summary[],
  actions: ResultActions,
): TemplateResult {
  const isSingle = actions.linkTo !== undefined;
  const renderSize = (size: string | undefined): TemplateResult => {
    const all = entrants.map(({ first, lines }) =>
      isSingle ? first : lines.find((line) => sizeOf(line) === size),
    );
    const most = Math.max(...all.map((figures) => figures?.expanded ?? 0));
    return html`<tbody>
      ${size ? html`<tr><th class="size" scope="rowgroup" colspan="6">${size}</th></tr>` : nothing}
      ${entrants.map((entrant, index) => renderLine(entrant, all[index], most, actions))}
    </tbody>`;
  };
  const sizes = isSingle || summary.length === 0 ? [undefined] : [...new Set(summary.map(sizeOf))];
  return html`
    <table class="chart">
      <caption class="muted">
        The bars are logarithmic. ${isSingle ? nothing : "Each figure is a mean over the solved boards; one with * leaves some out, and does not compare with the others."}
      </caption>
      <thead>
        <tr>
          <th scope="col">Solver</th><th scope="col">Moves</th><th scope="col">Nodes</th>
          <th scope="col">Stored</th><th scope="col">Time</th>
          <th scope="col" class="remove"><span class="unseen">Remove</span></th>
        </tr>
      </thead>
      ${sizes.map(renderSize)}
    </table>`;
}

function toCsv({ rows, columns }: Comparison): string {
  return stringify([...rows], {
    header: true,
    columns: [...columns],
    escape_formulas: true,
    cast: { boolean: String },
  });
}

function renderPlots(entrants: readonly Entrant[], comparison: Comparison, name: string): TemplateResult {
  const { summary } = comparison;
  const isPlottable = summary.some(({ solved }) => solved > 0);
  return html`
    ${isPlottable ? html`<div class="plots">${plotSeries(entrants)}</div>` : nothing}
    <ul class="row legend">${entrants.map(({ recipe, color }) => html`<li>${renderKey(color)} ${recipeName(recipe)}</li>`)}</ul>
    ${summary.some(({ partial }) => partial) ? html`<p class="muted">${HOLLOW_NOTE} A solver that solved none has no dot.</p>` : nothing}
    <div class="row">
      <button class="button" ?disabled=${!isPlottable} @click=${() => download(`${name}.svg`, "image/svg+xml", toSvg(entrants))}>Chart as SVG</button>
      <button class="button" @click=${() => download(`${name}.csv`, "text/csv", toCsv(comparison))}>Rows as CSV</button>
    </div>`;
}

export function renderResults(experiment: Experiment, actions: ResultActions): TemplateResult {
  const { comparison } = experiment;
  const entrants = entrantsOf(experiment, actions);
  const table = renderTable(entrants, comparison?.summary ?? [], actions);
  const plots = comparison?.rows.length ? renderPlots(entrants, comparison, actions.name) : nothing;
  // The table of many boards is long.
  return actions.linkTo ? html`${table}${plots}` : html`${plots}${table}`;
}

import { html, type TemplateResult } from "lit";
import { showLink } from "../address.js";
import type { GameModule } from "../games/game.js";
import { openBench } from "../lab/bench.js";
import { renderChart } from "../lab/chart.js";
import { renderModes, renderRecipeFields, renderTimeLimit } from "../lab/recipe-fields.js";
import { Run } from "../lab/run.js";
import type { Recipe } from "../lab/workshop.js";
import { formatLink, type Link } from "../links.js";
import type { Params } from "../params.js";
import { redraw } from "../redraw.js";
import type { Page } from "./page.js";

const FIRST_METHODS: readonly string[] = ["auto", "astar", "idastar", "greedy", "beam", "bfs"];

export async function openCompare(game: GameModule, link: Link, leaving: AbortSignal): Promise<Page> {
  const bench = await openBench(game, link, leaving);
  const { workshop } = bench;
  const common: Pick<Recipe, "modes"> = { modes: link.params.modes };
  const extra: Recipe = { method: "astar" };
  let runs = FIRST_METHODS.map((method) => new Run({ method }));
  let seconds = 3;
  let series: AbortController | undefined;

  const currentParams = (): Params => ({ ...bench.params, ...common });

  // One at a time, so that their times compare.
  const runWaiting = async (own: AbortController): Promise<void> => {
    series = own;
    for (const run of runs) {
      if (own.signal.aborted || leaving.aborted) break;
      if (run.state === "waiting") await run.start(bench, seconds * 1000, own.signal);
    }
    if (series === own) series = undefined;
    redraw();
  };
  const runAll = async (): Promise<void> => {
    series?.abort();
    runs = runs.map(({ recipe }) => new Run({ ...recipe, ...common }));
    showLink(formatLink(link.game, "compare", currentParams()));
    await runWaiting(new AbortController());
  };
  const add = (): void => {
    runs.push(new Run({ ...extra, ...common }));
    if (!series) runWaiting(new AbortController());
    redraw();
  };
  const remove = (run: Run): void => {
    runs = runs.filter((each) => each !== run);
    redraw();
  };
  const linkTo = (run: Run): string =>
    formatLink(link.game, "watch", { ...bench.params, ...run.recipe, solution: run.moves.join() });

  runAll();
  const render = (): TemplateResult => html`
    <div class="lab compare">
      <div class="exhibit"><div class="playfield">${bench.element}</div>${bench.renderDealing(runAll)}</div>
      <div class="column">
        <section class="card results" aria-label="Results">
          <div class="strip">
            ${renderModes(workshop, common)}${renderTimeLimit(seconds, (chosen) => (seconds = chosen))}
            <button class="button ${series ? "" : "primary"}" @click=${series ? () => series?.abort() : runAll}>${series ? "Cancel" : "Run them all"}</button>
          </div>
          ${renderChart(runs, { linkTo, remove, locked: series !== undefined })}
          <p class="unseen" role="status">${runs.filter(({ state }) => state === "done").length} of ${runs.length} have run.</p>
        </section>
        <section class="card strip" aria-label="Another solver">
          ${renderRecipeFields(workshop, extra)}<button class="button" @click=${add}>Add</button>
        </section>
      </div>
    </div>`;
  return { render, params: currentParams };
}

import { html, nothing, type TemplateResult } from "lit";
import { showLink } from "../address.js";
import { renderStart } from "../fields.js";
import type { GameModule } from "../games/game.js";
import { openBench } from "../lab/bench.js";
import { formatCount, formatTime } from "../lab/figures.js";
import { Playback } from "../lab/playback.js";
import { allowedModes, renderModes, renderRecipeFields, renderTimeLimit } from "../lab/recipe-fields.js";
import { Run } from "../lab/run.js";
import { renderTrace } from "../lab/trace.js";
import type { Recipe } from "../lab/workshop.js";
import { formatLink, type Link } from "../links.js";
import type { Params } from "../params.js";
import type { Page, Shared } from "./page.js";

function renderRun(run: Run): TemplateResult {
  const { length, lowerBound, expanded, ms } = run.figures;
  const figures = [
    ["Best so far", formatCount(length)],
    ["At least", formatCount(lowerBound)],
    ["Nodes", formatCount(expanded)],
    ["Time", formatTime(ms)],
  ];
  const isPartial = run.outcome?.status === "stopped" && run.moves.length > 0;
  return html`
    <div role="status">
      <h2 class=${run.state}>${run.outcome?.status === "solved" ? `${length} ${length === 1 ? "move" : "moves"}, ${run.verdict.toLowerCase()}` : run.verdict}</h2>
      ${run.reason ? html`<p class=${run.error ? "error" : "muted"}>${run.reason} ${isPartial ? "The playback shows its most promising way." : nothing}</p>` : nothing}
    </div>
    <dl class="figures">${figures.map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>
    ${renderTrace(run)}`;
}

export async function openWatch(game: GameModule, link: Link, leaving: AbortSignal): Promise<Page> {
  const bench = await openBench(game, link, leaving);
  const { workshop } = bench;
  const playback = new Playback(bench);
  const { method = "auto", heuristic, effort, modes, solution } = link.params;
  const recipe: Recipe = { method, heuristic, effort, modes };
  let seconds = 60;
  let run: Run | undefined;
  let cancel: AbortController | undefined;

  const currentParams = (): Params => ({
    ...bench.params,
    ...(run?.recipe ?? { ...recipe, solution }),
  });
  const shared = (): Shared => {
    playback.pause();
    const { save } = bench.element;
    const hasMoved = save!.moves.length > bench.position.moveCount;
    const params = {
      ...currentParams(),
      ...(hasMoved && { save: JSON.stringify({ ...save, undone: undefined }) }),
      ...(playback.isLoaded && { solution: playback.rest.join() }),
    };
    return { params, save: params.save! };
  };
  const halt = (): void => cancel?.abort();
  const dealt = (): void => {
    recipe.modes = allowedModes(bench, recipe.modes);
    solve();
  };
  const solve = async (): Promise<void> => {
    halt();
    cancel = new AbortController();
    const own = new Run({ ...recipe });
    run = own;
    playback.load([]);
    showLink(formatLink(link.game, "watch", currentParams()));
    await own.start(bench, seconds * 1000, cancel.signal);
    if (run === own && !leaving.aborted) playback.load(own.moves);
  };

  leaving.addEventListener("abort", () => playback.pause());
  if (solution === undefined) solve();
  else {
    const moves = solution.split(",").filter(Boolean);
    // Played through once, so that a bad move is named now and not halfway.
    bench.show(moves);
    playback.load(moves);
  }

  const render = (): TemplateResult => {
    const running = run?.state === "running";
    const description = recipe.heuristic && workshop.heuristics[recipe.heuristic]?.description;
    return html`
      <div class="lab watch">
        <div class="exhibit"><div class="playfield">${bench.element}</div>${playback.render()}</div>
        <div class="column">
          <section class="card fields" aria-label="Solver">
            ${renderRecipeFields(workshop, recipe)}${renderModes(bench, recipe.modes, (modes) => (recipe.modes = modes))}
            ${renderTimeLimit(seconds, (chosen) => (seconds = chosen))}
            ${description ? html`<p class="muted wide">${description}</p>` : nothing}
            ${renderStart("Solve", running, solve, halt)}
          </section>
          <section class="card report" aria-label="Search">
            ${run ? renderRun(run) : html`<h2>The moves from the link</h2>`}${playback.renderMoves()}
          </section>
          ${bench.renderDealing(halt, dealt)}
        </div>
      </div>`;
  };
  return { render, params: currentParams, shared };
}

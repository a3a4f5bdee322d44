import { html, nothing, type TemplateResult } from "lit";
import { showLink } from "../address.js";
import { renderStart } from "../fields.js";
import type { GameModule } from "../games/game.js";
import { openBoardPanel } from "../lab/board-panel.js";
import { formatCount, formatTime } from "../lab/figures.js";
import { Playback } from "../lab/playback.js";
import { Run } from "../lab/run.js";
import {
  allowedOptions,
  gameOptionsIn,
  parseTimeLimit,
  renderGameOptions,
  renderSolverFields,
  renderTimeLimit,
  type SolverChoice,
} from "../lab/solver-fields.js";
import { renderTrace } from "../lab/trace.js";
import { formatLink, gameParams, type Link } from "../links.js";
import { type Params, withoutEmpty } from "../params.js";
import { redraw } from "../redraw.js";
import type { Page, Shared } from "./page.js";

const FIRST_SECONDS: number = 60;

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
      <h2>${run.outcome?.status === "solved" ? `${length} ${length === 1 ? "move" : "moves"}, ${run.verdict.toLowerCase()}` : run.verdict}</h2>
      ${run.reason ? html`<p class=${run.error ? "error" : "muted"}>${run.reason} ${isPartial ? "The playback shows its most promising path." : nothing}</p>` : nothing}
    </div>
    <dl class="figures">${figures.map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>
    ${renderTrace(run)}`;
}

export async function openWatch(game: GameModule, link: Link, leaving: AbortSignal): Promise<Page> {
  const { method = "auto", heuristic, effort, timeLimit } = link.params;
  /** The link's own moves, until another solver or board is chosen. */
  let { solution } = link.params;
  let seconds = timeLimit === undefined ? FIRST_SECONDS : parseTimeLimit(timeLimit);
  const panel = await openBoardPanel(game, gameParams(link.params), solution !== undefined, leaving);
  const playback = new Playback(panel);
  let solver: SolverChoice = { method, heuristic, effort };
  let options = gameOptionsIn(link.params, panel);
  let run: Run | undefined;
  let running: AbortController | undefined;

  const currentParams = (): Params => ({
    ...panel.params,
    ...solver,
    ...options,
    timeLimit: seconds === FIRST_SECONDS ? undefined : String(seconds),
    solution,
  });
  const showAddress = (): void => showLink(formatLink(link.game, "watch", currentParams()));
  /** The position on screen with the moves still to come, or all of them once the playback has ended. */
  const shared = (): Shared => {
    playback.pause();
    const { moves, at } = playback;
    const from = at < moves.length ? at : 0;
    const params = {
      ...currentParams(),
      ...(from > 0 && { save: JSON.stringify({ ...panel.element.save, undone: undefined }) }),
      ...(moves.length > 0 && { solution: moves.slice(from).join() }),
    };
    return { params, save: params.save! };
  };
  const halt = (): void => running?.abort();
  /** A result never stands under the name of a solver that it did not come from. */
  const clear = (): void => {
    halt();
    running = run = solution = undefined;
    playback.load([]);
    showAddress();
  };
  const solve = async (mustDeal: boolean = panel.form.isEdited): Promise<void> => {
    clear();
    const own = new AbortController();
    running = own;
    if (!mustDeal || (await panel.deal(own.signal))) {
      if (mustDeal) options = allowedOptions(options, panel);
      showAddress();
      run = new Run();
      await run.start(
        panel,
        { ...withoutEmpty({ ...solver, ...options }), timeLimitMs: seconds * 1000 },
        own.signal,
      );
    }
    if (running !== own || leaving.aborted) return;
    running = undefined;
    playback.load(run?.moves ?? []);
    redraw();
  };
  const chooseSolver = (chosen: SolverChoice): void => {
    solver = chosen;
    clear();
  };
  const chooseOptions = (chosen: Params): void => {
    options = chosen;
    clear();
  };
  const chooseLimit = (chosen: number): void => {
    seconds = chosen;
    showAddress();
  };

  leaving.addEventListener("abort", () => {
    halt();
    playback.pause();
  });
  if (solution === undefined) solve();
  else {
    const moves = solution.split(",").filter(Boolean);
    // Played through once, so that a bad move is named now and not halfway.
    panel.show(moves);
    playback.load(moves);
  }

  const render = (): TemplateResult => {
    const description = solver.heuristic && panel.solver.heuristics[solver.heuristic]?.description;
    const heading = solution === undefined ? "Press Solve to start" : "The moves from the link";
    return html`
      <div class="lab watch">
        <div class="exhibit"><div class="playfield">${panel.element}</div>${playback.render()}</div>
        <div class="column">
          <section class="card fields" aria-label="Solver">
            ${renderSolverFields(panel, solver, chooseSolver)}${renderGameOptions(panel, options, chooseOptions)}
            ${renderTimeLimit(seconds, chooseLimit)}
            ${renderStart("Solve", running !== undefined, () => solve(), halt)}
            ${description ? html`<p class="muted wide">${description}</p>` : nothing}
          </section>
          <section class="card report" aria-label="Search">
            ${run ? renderRun(run) : html`<h2>${running ? "Dealing…" : heading}</h2>`}${playback.renderMoves()}
          </section>
          ${panel.renderForm({ edited: () => {}, submitted: () => solve(true) })}
        </div>
      </div>`;
  };
  return { render, params: currentParams, shared };
}

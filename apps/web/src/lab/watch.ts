import type { Progress } from "@puzzles/search";
import { html, nothing, type TemplateResult } from "lit";
import { showLink } from "../address.js";
import { type Game, gameParams } from "../games/game.js";
import { formatLink } from "../links.js";
import type { Page } from "../page.js";
import { isEmpty, type Params, withoutEmpty } from "../params.js";
import { redraw } from "../redraw.js";
import { openLab } from "./lab.js";
import { Playback } from "./playback.js";
import { movesOf, type Run, renderRun } from "./run.js";
import { renderSolverFields, type SolverChoice } from "./solvers.js";

const FIRST_SECONDS: number = 60;

export async function openWatch(game: Game, params: Params, leaving: AbortSignal): Promise<Page> {
  const given = gameParams(game, params);
  const settings = isEmpty(given) ? game.exampleSettings : given;
  const lab = await openLab(game, settings, { timeLimit: String(FIRST_SECONDS), ...params }, leaving);
  const playback = new Playback(lab);
  const { method = "auto", heuristic, effort } = params;
  let solver: SolverChoice = { method, heuristic, effort };
  /** The link's own moves, until another solver or board is chosen. */
  let { solution } = params;
  let run: Run | undefined;

  const currentParams = (): Params => ({
    ...lab.params,
    ...withoutEmpty({ ...solver, ...lab.options }),
    timeLimit: lab.seconds === FIRST_SECONDS ? undefined : String(lab.seconds),
    solution,
  });
  const showAddress = (): void => showLink(formatLink(game.puzzle.name, currentParams(), "watch"));
  /** The position on screen with the moves still to come, or all of them once the playback has ended. */
  const shared = (): Params => {
    playback.pause();
    const { moves, at } = playback;
    const from = at < moves.length ? at : 0;
    return {
      ...currentParams(),
      ...(from > 0 && { save: JSON.stringify({ ...lab.element.save, undone: undefined }) }),
      ...(moves.length > 0 && { solution: moves.slice(from).join() }),
    };
  };
  /** A result never stands under the name of a solver that it did not come from. */
  const clear = (): void => {
    lab.cancel();
    run = solution = undefined;
    playback.load([]);
    showAddress();
  };
  const search = async (signal: AbortSignal): Promise<void> => {
    showAddress();
    const own: Run = { reports: [] };
    run = own;
    const onProgress = (progress: Progress): void => {
      own.reports.push(progress);
      redraw();
    };
    try {
      const options = { ...withoutEmpty({ ...solver }), ...lab.solveOptions, signal, onProgress };
      own.result = await lab.worker.solve(lab.position, options);
    } catch (error) {
      own.error = (error as Error).message;
    }
    if (run === own && !leaving.aborted) playback.load(movesOf(own));
  };
  const solve = (mustDeal: boolean): void => {
    clear();
    lab.run(mustDeal, search);
  };
  const chooseSolver = (chosen: SolverChoice): void => {
    solver = chosen;
    clear();
  };

  leaving.addEventListener("abort", () => playback.pause());
  if (solution === undefined) solve(false);
  else {
    const moves = solution.split(",").filter(Boolean);
    // Played through once, so that a bad move is named now and not halfway.
    lab.show(moves);
    playback.load(moves);
  }

  const render = (): TemplateResult => {
    const description = solver.heuristic && lab.solver.heuristics[solver.heuristic]?.description;
    const heading = solution === undefined ? "Press Solve to start" : "The moves from the link";
    return html`
      <div class="grid lab watch">
        <div class="column exhibit"><div class="playfield">${lab.element}</div>${playback.render()}</div>
        <div class="column">
          <section class="card grid fields" aria-label="Solver">
            ${renderSolverFields(lab, solver, chooseSolver)}${lab.renderOptions(clear)}${lab.renderTimeLimit(showAddress)}
            ${lab.renderStart("Solve", () => solve(lab.form.isEdited))}
            ${description ? html`<p class="muted">${description}</p>` : nothing}
          </section>
          <section class="card column report" aria-label="Search">
            ${run ? renderRun(run) : html`<h2>${lab.status === "dealing" ? "Dealing…" : heading}</h2>`}${playback.renderMoves()}
          </section>
          ${lab.renderForm(redraw, () => solve(true))}
        </div>
      </div>`;
  };
  return { render, params: () => lab.params, shared };
}

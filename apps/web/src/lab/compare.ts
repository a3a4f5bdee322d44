import type { PuzzleResult } from "@puzzles/kit/session";
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { showLink } from "../address.js";
import { formatCount, renderSelect } from "../controls.js";
import { type Game, gameParams } from "../games/game.js";
import { formatLink } from "../links.js";
import type { Page } from "../page.js";
import { isEmpty, type Params, withoutEmpty } from "../params.js";
import { Experiment } from "./experiment.js";
import { openLab } from "./lab.js";
import { type ResultsView, renderResults } from "./results.js";
import { firstOf, toList } from "./settings-form.js";
import { formatSolvers, parseSolvers, renderSolverFields, type SolverChoice, solverName } from "./solvers.js";

const FIRST_SOLVERS: string = "auto,astar,idastar,greedy,beam,bfs";
/** Small enough for every textbook method. */
const FIRST_SIZES: string = "4x4|5x5|6x6";
const COUNTS: readonly string[] = ["", "1", "3", "10", "30", "100"];
const MAX_KEPT: number = 8;

/** The latest experiments by their links, so that Back finds them as they were. */
const kept: Map<string, Experiment> = new Map();

function keep(key: string, experiment: Experiment): void {
  kept.delete(key);
  kept.set(key, experiment);
  if (kept.size > MAX_KEPT) kept.delete([...kept.keys()][0]!);
}

export async function openCompare(game: Game, params: Params, leaving: AbortSignal): Promise<Page> {
  const { name, settings } = game.puzzle;
  const sizes = toList(settings.size!, params.sizes ?? "");
  const given = withoutEmpty({ ...gameParams(game, params), size: sizes || params.size });
  const lists = isEmpty(given) ? game.exampleSettings : given;
  const first = firstOf(lists);
  const hasLists = sizes || Object.keys(lists).some((setting) => lists[setting] !== first[setting]);
  /** How many boards to deal for each group, or nothing for the board on show. */
  let count = params.count || (hasLists ? "10" : "");
  const limits = { timeLimit: "3", ...params, solution: undefined };
  const lab = await openLab(game, count ? { seed: "1", ...first } : first, limits, leaving);
  const { form } = lab;
  form.takesLists = count !== "";
  if (count) form.fill({ seed: "1", ...lists });

  let solvers = parseSolvers(params.solvers || FIRST_SOLVERS);
  let extra: SolverChoice = { method: "astar" };
  let { axis } = params;
  const known = new Map<string, PuzzleResult>();

  const currentParams = (): Params => {
    const { size, ...others } = form.values;
    const boards = count ? { sizes: size?.replaceAll("|", ","), ...others, count } : lab.params;
    const timeLimit = String(lab.seconds);
    return withoutEmpty({ ...boards, ...lab.options, solvers: formatSolvers(solvers), timeLimit, axis });
  };
  const address = (): string => formatLink(name, currentParams(), "compare");
  // Another axis plots the same results.
  const key = (): string => formatLink(name, { ...currentParams(), axis: undefined });
  let experiment = kept.get(key());

  /** Results never stand under settings that they did not come from. */
  const clear = (): void => {
    lab.cancel();
    experiment = undefined;
  };
  const run = (mustDeal: boolean = form.isEdited): void => {
    clear();
    if (count && !form.values.seed) form.fill({ seed: "1" });
    lab.run(mustDeal, (signal) => {
      showLink(address());
      experiment = new Experiment();
      keep(key(), experiment);
      return experiment.run(lab, solvers, count, known, signal);
    });
  };
  const runAfresh = (): void => {
    known.clear();
    run();
  };
  const chooseSolvers = (chosen: SolverChoice[]): void => {
    solvers = chosen;
    run();
  };
  const chooseCount = (chosen: string): void => {
    const startsLists = !count && chosen !== "";
    if (startsLists && form.values.size) form.fill({ size: FIRST_SIZES });
    if (!chosen) form.fill({ ...firstOf(form.values), seed: undefined });
    count = chosen;
    form.takesLists = chosen !== "";
    run(form.isEdited || startsLists);
  };
  const view = (): ResultsView => ({
    lab,
    solvers,
    axis,
    chooseAxis(chosen) {
      axis = chosen;
      showLink(address());
    },
    remove: (solver) => solvers.length > 1 && chooseSolvers(solvers.filter((each) => each !== solver)),
  });

  if (!experiment?.comparison?.complete) run(form.takesLists && Boolean(first.save ?? first.board));

  const renderProgress = (): TemplateResult => {
    if (experiment?.error) return html`<p class="error" role="alert">${experiment.error}</p>`;
    const { done = 0, total = 0, expanded = 0 } = experiment ?? {};
    const isRunning = lab.status !== "idle";
    const idle = experiment
      ? `${done} of ${total} have run.`
      : "The settings have changed. Run them all to see the results.";
    return html`<p class="muted">
      <span role="status">${isRunning && done === total ? "Working…" : idle}</span>
      ${isRunning && expanded > 0 ? `The next is at ${formatCount(expanded)} nodes.` : nothing}
    </p>`;
  };
  const render = (): TemplateResult => {
    const comparison = experiment?.comparison;
    const isListed = solvers.some((each) => solverName(each) === solverName(extra));
    return html`
      <div class="grid lab compare">
        <div class="column exhibit">
          <div class="playfield">${lab.element}</div>
          ${count ? html`<p class="muted sample">This is the first of the boards.</p>` : nothing}
          ${lab.renderForm(clear, () => run(true))}
        </div>
        <div class="column">
          <section class="card grid results" aria-label="Results">
            <div class="grid controls">
              ${renderSelect("Boards", count, COUNTS, (each) => (each ? `${each} of each` : "This one"), chooseCount)}
              ${lab.renderOptions(run)}${lab.renderTimeLimit(run)}${lab.renderStart("Run them all", runAfresh)}
            </div>
            ${renderProgress()}
            ${guard([solvers, count, comparison, axis], () => renderResults(comparison, view()))}
          </section>
          <section class="card row strip" aria-label="Another solver">
            ${renderSolverFields(lab, extra, (choice) => (extra = choice))}
            <button class="button" ?disabled=${isListed} @click=${() => chooseSolvers([...solvers, extra])}>Add</button>
          </section>
        </div>
      </div>`;
  };
  return { render, params: () => lab.params, shared: currentParams };
}

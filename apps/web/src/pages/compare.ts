import type { PuzzleResult } from "@puzzles/kit/session";
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { showLink } from "../address.js";
import { type Choice, renderSelect, renderStart } from "../fields.js";
import type { GameModule } from "../games/game.js";
import { openBoardPanel } from "../lab/board-panel.js";
import { type Design, Experiment } from "../lab/experiment.js";
import { formatCount } from "../lab/figures.js";
import { type ResultsView, renderResults } from "../lab/results.js";
import { SEPARATOR, type SettingsForm, splitValues } from "../lab/settings-form.js";
import {
  allowedOptions,
  formatSolvers,
  gameOptionsIn,
  parseSolvers,
  parseTimeLimit,
  renderGameOptions,
  renderSolverFields,
  renderTimeLimit,
  type SolverChoice,
  solverName,
} from "../lab/solver-fields.js";
import { formatLink, gameParams, type Link } from "../links.js";
import { type Params, withoutEmpty } from "../params.js";
import { redraw } from "../redraw.js";
import type { Page } from "./page.js";

const FIRST_SOLVERS: string = "auto,astar,idastar,greedy,beam,bfs";
/** Small enough for every textbook method. */
const FIRST_SIZES: readonly string[] = ["4x4", "5x5", "6x6"];
const COUNTS: readonly Choice[] = [
  ["", "This one"],
  ...["1", "3", "10", "30", "100"].map((count): Choice => [count, `${count} of each`]),
];
const MAX_KEPT: number = 8;

/** The latest experiments by their links, so that Back finds them as they were left. */
const kept: Map<string, Experiment> = new Map();

/** A link's settings, each with its values, and those of its first board. */
function settingsIn(
  { params }: Link,
  { puzzle, exampleSettings }: GameModule,
): { lists: Params; first: Params; hasLists: boolean } {
  const sizes = params.sizes && splitValues(puzzle.settings.size!, params.sizes).join(SEPARATOR);
  const given = withoutEmpty({ ...gameParams(params), size: sizes || params.size });
  const lists = Object.keys(given).length > 0 ? given : exampleSettings;
  const repeated = Object.entries(lists).filter(
    ([name, text]) => name !== "seed" && name !== "save" && text!.includes(SEPARATOR),
  );
  const firsts = Object.fromEntries(repeated.map(([name, text]) => [name, text!.split(SEPARATOR)[0]]));
  return { lists, first: { ...lists, ...firsts }, hasLists: Boolean(sizes) || repeated.length > 0 };
}

function listParams({ lists }: SettingsForm): Params {
  return Object.fromEntries(
    lists.map(([name, values]) =>
      name === "size" ? ["sizes", values.join()] : [name, values.join(SEPARATOR)],
    ),
  );
}

export async function openCompare(game: GameModule, link: Link, leaving: AbortSignal): Promise<Page> {
  const { lists, first, hasLists } = settingsIn(link, game);
  const count = link.params.count || (hasLists ? "10" : "");
  const seconds = parseTimeLimit(link.params.timeLimit ?? "3");
  const panel = await openBoardPanel(game, count ? { seed: "1", ...first } : first, false, leaving);
  const { form } = panel;
  form.takesLists = count !== "";
  if (count) form.fill({ ...form.first, ...lists, seed: lists.seed ?? "1" });

  const solvers = parseSolvers(link.params.solvers || FIRST_SOLVERS);
  let design: Design = { count, solvers, options: gameOptionsIn(link.params, panel), seconds };
  let axis = link.params.axis;
  let extra: SolverChoice = { method: "astar" };
  let experiment: Experiment | undefined;
  let running: AbortController | undefined;
  const known = new Map<string, PuzzleResult>();

  const designParams = (): Params => ({
    ...(design.count ? { ...listParams(form), count: design.count } : panel.params),
    ...design.options,
    solvers: formatSolvers(design.solvers),
    timeLimit: String(design.seconds),
  });
  const currentParams = (): Params => withoutEmpty({ ...designParams(), axis });
  const showAddress = (): void => showLink(formatLink(link.game, "compare", currentParams()));
  const halt = (): void => {
    running?.abort();
    running = undefined;
    redraw();
  };
  /** Results never stand under settings that they did not come from. */
  const clear = (): void => {
    halt();
    experiment = undefined;
  };
  const run = async (mustDeal: boolean = form.isEdited): Promise<void> => {
    clear();
    const own = new AbortController();
    running = own;
    if (design.count && !form.first.seed) form.set("seed", ["1"]);
    if (!mustDeal || (await panel.deal(own.signal))) {
      if (mustDeal) design = { ...design, options: allowedOptions(design.options, panel) };
      experiment = new Experiment();
      showAddress();
      const key = JSON.stringify([link.game, designParams()]);
      kept.delete(key);
      if (kept.size >= MAX_KEPT) kept.delete([...kept.keys()][0]!);
      kept.set(key, experiment);
      await experiment.run(panel, design, known, own.signal);
    }
    if (running === own) halt();
    redraw();
  };
  const change = (values: Partial<Design>): void => {
    design = { ...design, ...values };
    run();
  };
  const chooseCount = (chosen: string): void => {
    const isSwitch = form.takesLists !== (chosen !== "");
    design = { ...design, count: chosen };
    form.takesLists = chosen !== "";
    if (isSwitch && !chosen) form.fill(form.first);
    if (isSwitch && chosen && form.first.size) form.set("size", FIRST_SIZES);
    run(form.isEdited || (isSwitch && form.takesLists));
  };
  const runAfresh = (): void => {
    known.clear();
    run();
  };
  const view = (): ResultsView => ({
    name: `${link.game}-compare`,
    settings: game.puzzle.settings,
    solvers: design.solvers,
    fields: game.solverFields(panel.position),
    axis,
    chooseAxis(chosen) {
      axis = chosen;
      showAddress();
    },
    linkTo: design.count
      ? undefined
      : (solver, moves) =>
          formatLink(link.game, "watch", {
            ...panel.params,
            ...solver,
            ...design.options,
            solution: moves.join(),
          }),
    remove(solver) {
      if (design.solvers.length > 1) change({ solvers: design.solvers.filter((each) => each !== solver) });
    },
  });

  leaving.addEventListener("abort", halt);
  experiment = kept.get(JSON.stringify([link.game, designParams()]));
  if (!experiment?.comparison?.complete) run(form.takesLists && Boolean(first.save ?? first.board));

  const renderProgress = (): TemplateResult => {
    if (experiment?.error) return html`<p class="error" role="alert">${experiment.error}</p>`;
    const { done = 0, total = 0, expanded = 0 } = experiment ?? {};
    const idle = experiment
      ? `${done} of ${total} have run.`
      : "The settings have changed. Run them all to see the results.";
    return html`<p class="muted">
      <span role="status">${running && done === total ? "Working…" : idle}</span>
      ${running && expanded > 0 ? `The next is at ${formatCount(expanded)} nodes.` : nothing}
    </p>`;
  };
  const render = (): TemplateResult => {
    const comparison = experiment?.comparison;
    const isListed = design.solvers.some((each) => solverName(each) === solverName(extra));
    return html`
      <div class="lab compare">
        <div class="exhibit">
          <div class="playfield">${panel.element}</div>
          ${design.count ? html`<p class="muted sample">This is the first of the boards.</p>` : nothing}
          ${panel.renderForm({ edited: clear, submitted: () => run(true) })}
        </div>
        <div class="column">
          <section class="card results" aria-label="Results">
            <div class="controls">
              ${renderSelect("Boards", design.count, COUNTS, chooseCount)}
              ${renderGameOptions(panel, design.options, (options) => change({ options }))}
              ${renderTimeLimit(design.seconds, (seconds) => change({ seconds }))}
              ${renderStart("Run them all", running !== undefined, runAfresh, halt)}
            </div>
            ${renderProgress()}
            ${guard([design, comparison, axis], () => renderResults(comparison, view()))}
          </section>
          <section class="card strip" aria-label="Another solver">
            ${renderSolverFields(panel, extra, (choice) => (extra = choice))}
            <button class="button" ?disabled=${isListed} @click=${() => change({ solvers: [...design.solvers, extra] })}>Add</button>
          </section>
        </div>
      </div>`;
  };
  return {
    render,
    params: () => panel.params,
    shared: () => ({ params: currentParams(), save: panel.params.save! }),
  };
}

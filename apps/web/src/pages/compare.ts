import { parsePair } from "@puzzles/kit/settings";
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { showLink } from "../address.js";
import { type Choice, renderSelect, renderStart, renderText } from "../fields.js";
import type { GameModule } from "../games/game.js";
import { openBench } from "../lab/bench.js";
import { Experiment } from "../lab/experiment.js";
import { formatCount } from "../lab/figures.js";
import {
  allowedModes,
  recipeName,
  renderModes,
  renderRecipeFields,
  renderTimeLimit,
} from "../lab/recipe-fields.js";
import { type ResultActions, renderResults } from "../lab/results.js";
import type { Recipe } from "../lab/workshop.js";
import { formatLink, type Link } from "../links.js";
import { type Params, withoutEmpty } from "../params.js";
import type { Page } from "./page.js";

const FIRST_METHODS: readonly string[] = ["auto", "astar", "idastar", "greedy", "beam", "bfs"];
const COUNTS: readonly Choice[] = [
  ["", "This one"],
  ...["1", "3", "10", "30", "100"].map((count): Choice => [count, `${count} per size`]),
];
const FIRST_SIZES: string = "4x4,5x5,6x6";
const MAX_KEPT: number = 8;

/** The latest experiments by their links, so that Back finds them as they were left. */
const kept: Map<string, Experiment> = new Map();

function splitSizes(text: string = ""): string[] {
  return text.replace(/\s*[x×]\s*/gi, "x").match(/[^\s,;]+/g) ?? [];
}

export async function openCompare(game: GameModule, link: Link, leaving: AbortSignal): Promise<Page> {
  const { puzzle } = game;
  const { sizes, count = sizes ? "10" : "", seed = "1", modes } = link.params;
  // The board on show is a sample of those that are compared.
  const sample = { ...link, params: { size: splitSizes(sizes)[0], ...link.params } };
  const [bench, solver] = await Promise.all([openBench(game, sample, leaving), puzzle.loadSolver()]);
  leaving.throwIfAborted();
  const design = { count, sizes: sizes ?? (count ? "" : FIRST_SIZES), seed, modes };
  const extra: Recipe = { method: "astar" };

  const chosenSizes = (): string => (bench.isResizable ? design.sizes : "");
  const currentParams = (): Params =>
    withoutEmpty(
      design.count
        ? { ...bench.settings, ...design, sizes: chosenSizes() }
        : { ...bench.params, modes: design.modes },
    );
  const address = (): string => formatLink(link.game, "compare", currentParams());
  const experiment =
    kept.get(formatLink(link.game, "compare", link.params)) ??
    new Experiment(FIRST_METHODS.map((method) => ({ method })));

  const boards = (): object => {
    if (!design.count) return { games: [bench.position] };
    const { difficulty, winRate, allowance, ...settings } = bench.settings;
    return {
      dealing: (values: object) => puzzle.readSettings({ ...settings, ...values }),
      sizes: splitSizes(chosenSizes()).map(parsePair),
      count: Number(design.count),
      seed: design.seed || undefined,
    };
  };
  const run = (): void => {
    showLink(address());
    for (const [key, each] of kept) if (each === experiment) kept.delete(key);
    if (kept.size >= MAX_KEPT) kept.delete([...kept.keys()][0]!);
    kept.set(address(), experiment);
    experiment.run(solver, bench.solver, () => ({ ...boards(), modes: design.modes }));
  };
  const change = (target: object, values: object): void => {
    Object.assign(target, values);
    run();
  };
  const runAfresh = (): void => {
    experiment.forget();
    run();
  };
  const cancel = (): void => {
    experiment.isCancelled = true;
    experiment.halt();
  };
  const actions = (): ResultActions => ({
    name: `${link.game}-compare`,
    nameModes: (modes) =>
      bench.workshop
        .modesOf(bench.position.setup)
        .find(([name]) => name === modes)?.[1]
        .toLowerCase(),
    linkTo: design.count
      ? undefined
      : (recipe, { moves }) =>
          formatLink(link.game, "watch", {
            ...bench.params,
            ...recipe,
            modes: design.modes,
            solution: moves!.join(),
          }),
    remove(recipe) {
      if (experiment.recipes.length > 1)
        change(experiment, { recipes: experiment.recipes.filter((each) => each !== recipe) });
    },
  });

  leaving.addEventListener("abort", () => experiment.halt());
  if (!experiment.isCancelled && !experiment.comparison?.complete) run();

  const renderDesign = (): TemplateResult => html`
    <div class="strip">
      ${renderSelect("Boards", design.count, COUNTS, (count) => change(design, { count }))}
      ${design.count && bench.isResizable ? renderText("Sizes", design.sizes, (sizes) => change(design, { sizes })) : nothing}
      ${design.count ? renderText("Seed", design.seed, (seed) => change(design, { seed })) : nothing}
      ${renderModes(bench, design.modes, (modes) => change(design, { modes }))}
      ${renderTimeLimit(experiment.seconds, (seconds) => change(experiment, { seconds }))}
      ${renderStart("Run them all", experiment.isRunning, runAfresh, cancel)}
    </div>`;
  const renderProgress = ({ error, done, total, expanded, isRunning }: Experiment): TemplateResult =>
    error
      ? html`<p class="error" role="alert">${error}</p>`
      : html`<p class="muted">
          <span role="status">${isRunning && done === total ? "Working…" : `${done} of ${total} have run.`}</span>
          ${isRunning && expanded > 0 ? `The next is at ${formatCount(expanded)} nodes.` : nothing}
          ${design.count && !bench.isResizable ? "To compare sizes, choose a kind of board that has a Size." : nothing}
        </p>`;
  const render = (): TemplateResult => {
    const { recipes, comparison } = experiment;
    const isListed = recipes.some((recipe) => recipeName(recipe) === recipeName(extra));
    const dealt = (): void => change(design, { modes: allowedModes(bench, design.modes) });
    return html`
      <div class="lab compare">
        <div class="exhibit"><div class="playfield">${bench.element}</div>${bench.renderDealing(cancel, dealt)}</div>
        <div class="column">
          <section class="card results" aria-label="Results">
            ${renderDesign()}${renderProgress(experiment)}
            ${guard([recipes, comparison, design.count], () => renderResults(experiment, actions()))}
          </section>
          <section class="card strip" aria-label="Another solver">
            ${renderRecipeFields(bench.workshop, extra)}
            <button class="button" ?disabled=${isListed} @click=${() => change(experiment, { recipes: [...recipes, { ...extra }] })}>Add</button>
          </section>
        </div>
      </div>`;
  };
  return {
    render,
    params: () => bench.params,
    shared: () => ({ params: currentParams(), save: bench.params.save! }),
  };
}

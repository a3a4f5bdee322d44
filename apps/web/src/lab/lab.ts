import { type PlayedGame, type PuzzleSolver, type PuzzleWorker, waitingLimits } from "@puzzles/kit/session";
import { labelOf } from "@puzzles/kit/settings";
import { html, nothing, type TemplateResult } from "lit";
import { renderSelect, singleClick } from "../controls.js";
import {
  type AnyElement,
  type AnySave,
  configure,
  formatSettings,
  type Game,
  openElement,
  settingsOf,
} from "../games/game.js";
import { InputError, mapValues, type Params, pick, without, withoutEmpty } from "../params.js";
import { redraw } from "../redraw.js";
import { firstOf, SettingsForm } from "./settings-form.js";

/** A tab is given less than a process. */
const MEMORY_LIMIT_MB: number = 512;
const TIME_LIMITS: readonly string[] = ["1", "3", "10", "60", "600"];

/**
 * Opens the game that `settings` give. `params` are the link's, with a `timeLimit`.
 * Unless it has a `solution` to play back, a won game is taken from its start.
 */
export async function openLab(
  game: Game,
  settings: Params,
  params: Params,
  leaving: AbortSignal,
): Promise<Lab> {
  const seconds = Number(params.timeLimit);
  if (!(seconds > 0 && seconds < Infinity))
    throw new InputError("its timeLimit must be a number of seconds above 0");
  const [solver, { createSolver }] = await Promise.all([game.puzzle.loadSolver(), game.puzzle.loadWorker!()]);
  leaving.throwIfAborted();
  const lab = new Lab(game, solver, createSolver(), seconds);
  leaving.addEventListener("abort", () => {
    lab.cancel();
    lab.worker.close();
  });
  await lab.open(settings, leaving, params.solution !== undefined);
  lab.form.fill((settings.save ?? settings.board) ? formatSettings(game, lab.element.settings) : settings);
  lab.options = pick(params, Object.keys(lab.choices));
  return lab;
}

/** What Watch and Compare share: a board, the form that deals another, the solvers' options, and the work under way. */
export class Lab {
  readonly form: SettingsForm;
  element!: AnyElement;
  /** The position to solve. */
  position!: PlayedGame;
  /** The game as it was brought, move limit and all, for links. */
  params!: Params;
  /** The game's own options for every solver, such as its modes. */
  options: Params = {};
  status: "idle" | "dealing" | "solving" = "idle";
  #start!: AnySave;
  #running: AbortController | undefined;
  #error: string | undefined;

  constructor(
    readonly game: Game,
    readonly solver: PuzzleSolver,
    readonly worker: PuzzleWorker,
    public seconds: number,
  ) {
    this.form = new SettingsForm(game.puzzle.settings);
  }

  /** The values that the board allows for each of the game's own options, the default first. */
  get choices(): Record<string, string[]> {
    return this.game.solverChoices?.(this.position) ?? {};
  }

  /** What every call of a solver is given. */
  get solveOptions(): object {
    return {
      ...withoutEmpty(this.options),
      timeLimitMs: this.seconds * 1000,
      memoryLimitMb: MEMORY_LIMIT_MB,
    };
  }

  /** Shows the game that these parameters give. Throws an `InputError` if they give none. */
  async open(given: Params, signal: AbortSignal, isPlayedBack: boolean = false): Promise<void> {
    const needsSolver = given.targetPar && !given.save && !given.board;
    const params = needsSolver ? { ...given, save: await this.#dealToPar(given, signal) } : given;
    const element = openElement(this.game, params);
    const save = element.save!;
    element.readonly = true;
    this.element = element;
    this.params = { ...settingsOf(this.game, element), save: JSON.stringify(save) };
    const moves = element.game!.status === "won" && !isPlayedBack ? [] : save.moves;
    // Without a move limit, a solution of any length can be played.
    const noLimit = "allowance" in save && { allowance: null, pending: undefined };
    this.#start = { ...save, ...noLimit, moves, undone: undefined };
    this.show([]);
    this.position = element.game!;
  }

  /** Shows the position after those moves. Throws an `InputError` if one is illegal. */
  show(moves: readonly string[]): void {
    configure(this.element, { save: { ...this.#start, moves: [...this.#start.moves, ...moves] } });
  }

  /** Does some work in place of any that is under way. If the form's board cannot be dealt first, the form says why. */
  async run(mustDeal: boolean, work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.cancel();
    this.#running = new AbortController();
    const { signal } = this.#running;
    try {
      if (mustDeal) await this.#deal(signal);
      this.status = "solving";
      redraw();
      await work(signal);
    } catch (error) {
      if (!signal.aborted) this.#error = (error as Error).message;
    }
    if (!signal.aborted) this.status = "idle";
    redraw();
  }

  cancel(): void {
    this.#running?.abort();
    this.status = "idle";
    redraw();
  }

  renderForm(edited: () => void, submitted: () => void): TemplateResult {
    const { takesLists } = this.form;
    return html`
      <section class="card row strip dealing" aria-label=${takesLists ? "The boards" : "Another board"}>
        ${this.form.render(edited, submitted)}
        ${
          takesLists
            ? html`<p class="muted">These settings deal all the boards. To compare along one, give it several values, such as 4, 6, 8.</p>`
            : html`<button class="button" @click=${submitted}>${this.status === "dealing" ? "Dealing…" : "New board"}</button>`
        }
        ${this.#error ? html`<p class="error" role="alert">${this.#error}. The board is as it was.</p>` : nothing}
      </section>`;
  }

  /** A field for each of the game's own options. */
  renderOptions(changed: () => void): TemplateResult[] {
    const { puzzle, formText } = this.game;
    return Object.entries(this.choices).map(([name, choices]) => {
      const nameOf = (choice: string): string => formText.choices?.[name]?.[choice] ?? choice;
      const label = labelOf(name, puzzle.solverSettings[name]!);
      return renderSelect(label, this.options[name] || choices[0]!, choices, nameOf, (choice) => {
        this.options = { ...this.options, [name]: choice };
        changed();
      });
    });
  }

  renderTimeLimit(changed: () => void): TemplateResult {
    const nameOf = (limit: string): string =>
      Number(limit) % 60 ? `${limit} s` : `${Number(limit) / 60} min`;
    return renderSelect("Time limit", String(this.seconds), TIME_LIMITS, nameOf, (limit) => {
      this.seconds = Number(limit);
      changed();
    });
  }

  /** One button that starts the work, and cancels it while it runs. */
  renderStart(label: string, start: () => unknown): TemplateResult {
    const isIdle = this.status === "idle";
    const ignoreHeldKey = (event: KeyboardEvent): unknown =>
      event.repeat && event.key === "Enter" && event.preventDefault();
    return html`<button class="button fill ${isIdle ? "primary" : ""}" @keydown=${ignoreHeldKey} @click=${singleClick(isIdle ? start : () => this.cancel())}>${isIdle ? label : "Cancel"}</button>`;
  }

  async #deal(signal: AbortSignal): Promise<void> {
    this.status = "dealing";
    this.#error = undefined;
    const { takesLists, values } = this.form;
    await this.open(takesLists ? firstOf(values) : values, signal);
    this.form.markDealt();
    this.options = mapValues(this.choices, (choices, name) =>
      choices.find((each) => each === this.options[name]),
    );
  }

  async #dealToPar(params: Params, signal: AbortSignal): Promise<string> {
    const { puzzle, switches } = this.game;
    try {
      const settings = puzzle.readSettings(without(params, switches));
      const game = await this.worker.deal({ ...settings, ...waitingLimits.targetPar, signal });
      signal.throwIfAborted();
      return JSON.stringify(puzzle.createSession(game).toSave({ elapsedMs: undefined }));
    } catch (error) {
      throw new InputError((error as Error).message);
    }
  }
}

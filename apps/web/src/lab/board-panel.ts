import type { PlayedGame, PuzzleSolver, PuzzleWorker } from "@puzzles/kit/session";
import { html, nothing, type TemplateResult } from "lit";
import { type AnyElement, type AnySave, configure, type GameModule, openElement } from "../games/game.js";
import { InputError, type Params } from "../params.js";
import { redraw } from "../redraw.js";
import { type FormActions, SettingsForm } from "./settings-form.js";

const DEALING_LIMIT_MS: number = 30_000;

/** Opens a link's game, or an example. Unless it is to be played back, a won game is taken from its start. */
export async function openBoardPanel(
  game: GameModule,
  given: Params,
  isPlayedBack: boolean,
  leaving: AbortSignal,
): Promise<BoardPanel> {
  const [solver, { createSolver }] = await Promise.all([game.puzzle.loadSolver(), game.puzzle.loadWorker!()]);
  leaving.throwIfAborted();
  const panel = new BoardPanel(game, solver, createSolver());
  leaving.addEventListener("abort", () => panel.worker.close());
  const settings = Object.keys(given).length > 0 ? given : game.exampleSettings;
  await panel.open(settings, leaving, isPlayedBack);
  panel.form.fill((settings.save ?? settings.board) ? panel.element.settings : settings);
  return panel;
}

/** The board that solvers are tried on, with its element, the form that deals another, and the worker. */
export class BoardPanel {
  readonly game: GameModule;
  readonly solver: PuzzleSolver;
  readonly worker: PuzzleWorker;
  readonly form: SettingsForm;
  element!: AnyElement;
  /** The position to solve. */
  position!: PlayedGame;
  /** The game as it was brought, move limit and all, for links. */
  params!: Params;
  #start!: AnySave;
  #dealing: AbortSignal | undefined;
  #error: string | undefined;

  constructor(game: GameModule, solver: PuzzleSolver, worker: PuzzleWorker) {
    this.game = game;
    this.solver = solver;
    this.worker = worker;
    this.form = new SettingsForm(game.puzzle.settings);
  }

  /** Shows the game that these parameters give. Throws an `InputError` if they give none. */
  async open(given: Params, signal: AbortSignal, isPlayedBack: boolean = false): Promise<void> {
    const needsSolver = given.targetPar && !given.save && !given.board;
    const element = openElement(
      this.game,
      needsSolver ? { ...given, save: await this.#dealToPar(given, signal) } : given,
    );
    const save = element.save!;
    element.readonly = true;
    this.game.restore(element);
    this.element = element;
    this.params = { ...this.game.settingsOf(element), save: JSON.stringify(save) };
    const moves = element.game!.status === "won" && !isPlayedBack ? [] : save.moves;
    // Without a move limit, a solution of any length can be played.
    const noLimit = "allowance" in save && { allowance: null, pending: undefined };
    this.#start = { ...save, ...noLimit, moves, undone: undefined };
    this.show([]);
    this.position = element.game!;
  }

  /** Deals the form's first board, and tells whether that worked. If not, the form says why. */
  async deal(signal: AbortSignal): Promise<boolean> {
    this.#dealing = signal;
    this.#error = undefined;
    redraw();
    try {
      await this.open(this.form.first, signal);
      this.form.markDealt();
      return true;
    } catch (error) {
      if (!signal.aborted) this.#error = (error as Error).message;
      return false;
    } finally {
      if (this.#dealing === signal) this.#dealing = undefined;
      redraw();
    }
  }

  /** Shows the position after those moves. Throws an `InputError` if one is illegal. */
  show(moves: readonly string[]): void {
    configure(this.element, { save: { ...this.#start, moves: [...this.#start.moves, ...moves] } });
  }

  renderForm(actions: FormActions): TemplateResult {
    const { takesLists } = this.form;
    return html`
      <section class="card dealing" aria-label=${takesLists ? "The boards" : "Another board"}>
        ${this.form.render(actions)}
        ${
          takesLists
            ? html`<p class="muted wide">These settings deal all the boards. To compare along one, give it several values, such as 4, 6, 8.</p>`
            : html`<button class="button" @click=${actions.submitted}>${this.#dealing ? "Dealing…" : "New board"}</button>`
        }
        ${this.#error ? html`<p class="error wide" role="alert">${this.#error}. The board is as it was.</p>` : nothing}
      </section>`;
  }

  async #dealToPar(settings: Params, signal: AbortSignal): Promise<string> {
    const { puzzle } = this.game;
    const { knight, ...dealing } = settings;
    try {
      const game = await this.worker.deal({
        ...puzzle.readSettings(dealing),
        timeLimitMs: DEALING_LIMIT_MS,
        signal,
      });
      signal.throwIfAborted();
      return JSON.stringify(puzzle.createSession(game).toSave({ elapsedMs: undefined }));
    } catch (error) {
      signal.throwIfAborted();
      throw new InputError((error as Error).message);
    }
  }
}

import type { PlayedGame, PuzzleWorker } from "@puzzles/kit/session";
import { html, nothing, type TemplateResult } from "lit";
import { renderFields } from "../fields.js";
import { type AnyElement, type AnySave, configure, type GameModule, openElement } from "../games/game.js";
import { GAMES } from "../games/registry.js";
import { gameParams, type Link } from "../links.js";
import { InputError, type Params, withoutEmpty } from "../params.js";
import { redraw } from "../redraw.js";
import type { Choices, Workshop } from "./workshop.js";

const DEALING_LIMIT_MS: number = 30_000;

export async function openBench(game: GameModule, link: Link, leaving: AbortSignal): Promise<Bench> {
  const [{ workshop }, worker] = await Promise.all([
    GAMES[link.game].loadWorkshop(),
    game.puzzle.loadWorker(),
  ]);
  leaving.throwIfAborted();
  const bench = new Bench(game, workshop, worker.createSolver());
  leaving.addEventListener("abort", () => bench.close());
  await bench.open(gameParams(link.params), link.params.solution !== undefined);
  leaving.throwIfAborted();
  return bench;
}

/** The board that solvers are tried on, with the element that shows it and the worker that solves it. */
export class Bench {
  readonly workshop: Workshop;
  readonly solver: PuzzleWorker;
  element!: AnyElement;
  /** The position to solve. */
  position!: PlayedGame;
  /** The game as it was brought, allowance and all, for links. */
  params!: Params;
  /** The settings that deal more boards like it. */
  settings!: Params;
  #start!: AnySave;
  readonly #game: GameModule;
  #choices: Choices;
  #dealing: AbortController | undefined;
  #refusal: string | undefined;

  constructor(game: GameModule, workshop: Workshop, solver: PuzzleWorker) {
    this.#game = game;
    this.workshop = workshop;
    this.solver = solver;
    this.#choices = { ...workshop.initial };
  }

  /** Whether boards like this one come in other sizes. */
  get isResizable(): boolean {
    return this.workshop.dealingFields(this.#choices).some(({ name }) => name === "size");
  }

  /** Opens a link's game. Unless it is to be `played` back, a won game is taken from its start. */
  async open(given: Params, played: boolean): Promise<void> {
    if (Object.keys(given).length === 0) return this.#deal();
    await this.#lay(given, played);
    this.#choices = this.workshop.choicesOf(this.position.setup, given);
    const { seed, knight, ...dealing } = given;
    this.settings = (given.save ?? given.board) ? this.#chosen() : dealing;
  }

  close(): void {
    this.#dealing?.abort();
    this.solver.close();
  }

  /** Shows the position after those moves. Throws an `InputError` if one is illegal. */
  show(moves: readonly string[]): void {
    configure(this.element, { save: { ...this.#start, moves: [...this.#start.moves, ...moves] } });
  }

  /** Each change deals at once, so that the fields describe the board. `halt` frees the worker for that. */
  renderDealing(halt: () => void, dealt: () => void): TemplateResult {
    const deal = (): void => {
      halt();
      this.#refusal = undefined;
      this.#deal()
        .then(dealt, (error: Error) => {
          if (error.name !== "AbortError") this.#refusal = error.message;
        })
        .finally(redraw);
      redraw();
    };
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      deal();
    };
    return html`
      <form class="card dealing" aria-label="Another board" @submit=${submit}>
        ${renderFields(this.workshop.dealingFields(this.#choices), this.#choices, deal)}
        <button class="button">${this.#dealing ? "Dealing…" : "New board"}</button>
        ${this.#refusal ? html`<p class="error wide" role="alert">${this.#refusal}. The board is as it was.</p>` : nothing}
      </form>`;
  }

  #chosen(): Params {
    return withoutEmpty(this.workshop.settingsFor(this.#choices));
  }

  async #deal(): Promise<void> {
    const settings = this.#chosen();
    await this.#lay(settings, false);
    this.settings = settings;
  }

  async #lay(given: Params, played: boolean): Promise<void> {
    this.#dealing?.abort();
    const needsSolver = given.targetPar && !given.save && !given.board;
    const element = openElement(
      this.#game,
      needsSolver ? { ...given, save: await this.#dealToPar(given) } : given,
    );
    const save = element.save!;
    element.readonly = true;
    this.#game.restore(element);
    this.element = element;
    this.params = { ...this.#game.settingsOf(element), save: JSON.stringify(save) };
    const moves = element.game!.status === "won" && !played ? [] : save.moves;
    this.#start = { ...save, ...this.workshop.unlimited, moves, undone: undefined };
    this.show([]);
    this.position = element.game!;
  }

  async #dealToPar(settings: Params): Promise<string> {
    const { puzzle } = this.#game;
    const own = new AbortController();
    const { signal } = own;
    this.#dealing = own;
    try {
      const game = await this.solver.deal({
        ...puzzle.readSettings(settings),
        timeLimitMs: DEALING_LIMIT_MS,
        signal,
      });
      signal.throwIfAborted();
      return JSON.stringify(puzzle.createSession(game).toSave({ elapsedMs: undefined }));
    } catch (error) {
      signal.throwIfAborted();
      throw new InputError((error as Error).message);
    } finally {
      if (this.#dealing === own) this.#dealing = undefined;
    }
  }
}

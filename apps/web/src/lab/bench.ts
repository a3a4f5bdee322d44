import type { PlayedGame, PuzzleWorker } from "@puzzles/kit/session";
import { html, type TemplateResult } from "lit";
import { renderCount, renderSelect } from "../fields.js";
import { type AnyElement, type AnySave, configure, type GameModule, openElement } from "../games/game.js";
import { GAMES } from "../games/registry.js";
import { gameParams, type Link } from "../links.js";
import type { Params } from "../params.js";
import type { Workshop } from "./workshop.js";

export async function openBench(game: GameModule, link: Link, leaving: AbortSignal): Promise<Bench> {
  const [{ workshop }, worker] = await Promise.all([
    GAMES[link.game].loadWorkshop(),
    game.puzzle.loadWorker(),
  ]);
  leaving.throwIfAborted();
  const solver = worker.createSolver();
  leaving.addEventListener("abort", () => solver.close());
  return new Bench(game, workshop, solver, gameParams(link.params));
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
  #start!: AnySave;
  readonly #game: GameModule;
  readonly #choices: Record<string, string>;

  constructor(game: GameModule, workshop: Workshop, solver: PuzzleWorker, given: Params) {
    this.#game = game;
    this.workshop = workshop;
    this.solver = solver;
    this.#choices = Object.fromEntries(workshop.dealing.map(([name, , initial]) => [name, initial]));
    this.#open(Object.keys(given).length > 0 ? given : workshop.settingsFor(this.#choices));
  }

  /** Shows the position after those moves. Throws an `InputError` if one is illegal. */
  show(moves: readonly string[]): void {
    configure(this.element, { save: { ...this.#start, moves: [...this.#start.moves, ...moves] } });
  }

  renderDealing(dealt: () => void): TemplateResult {
    const deal = (event: SubmitEvent): void => {
      event.preventDefault();
      this.#open(this.workshop.settingsFor(this.#choices));
      dealt();
    };
    const fields = this.workshop.dealing.map(([name, label, , choices]) => {
      const value = this.#choices[name]!;
      const choose = (chosen: string): string => (this.#choices[name] = chosen);
      return typeof choices === "number"
        ? renderCount(label, value, choices, choose)
        : renderSelect(label, value, choices, choose);
    });
    return html`<form class="card dealing" aria-label="Another board" @submit=${deal}>${fields}<button class="button">New board</button></form>`;
  }

  #open(params: Params): void {
    const element = openElement(this.#game, params);
    const save = element.save!;
    element.readonly = true;
    this.#game.restore(element);
    this.element = element;
    this.params = { ...this.#game.settingsOf(element), save: JSON.stringify(save) };
    // A finished game has nothing left to solve, so it is solved from its start.
    const moves = element.game!.status === "won" ? [] : save.moves;
    this.#start = { ...save, ...this.workshop.unlimited, moves, undone: undefined };
    this.show([]);
    this.position = element.game!;
  }
}

import type { Game, History, Setup } from "@puzzles/colorfill-core";
import type { Solver } from "@puzzles/colorfill-core/worker";
import { html, type ReactiveControllerHost, type TemplateResult } from "lit";
import type { LazySolver } from "../shared/lazy-solver.js";
import { Query } from "../shared/query.js";
import type { ColorFillMessages } from "./messages.js";
import type { Difficulty } from "./settings.js";

/** The player is already playing. A par found in less time is higher, and so still safe. */
const TIME_LIMIT_MS: number = 3000;

/**
 * Sees to it that a board can be won in its allowance, while the game is already under way. The solver sets
 * the allowance of a difficulty, raises a default one that is too small, and has a chosen one reported.
 */
export class Allowance {
  readonly #solver: LazySolver<Solver>;
  readonly #amend: (change: Partial<Setup>) => void;
  readonly #query: Query<Game>;
  #difficulty: Difficulty | undefined;
  #isDefault: boolean = false;
  #history: History | undefined;

  constructor(
    host: ReactiveControllerHost,
    solver: LazySolver<Solver>,
    amend: (change: Partial<Setup>) => void,
  ) {
    this.#solver = solver;
    this.#amend = amend;
    this.#query = new Query(host);
  }

  begin(difficulty: Difficulty | undefined, isDefault: boolean): void {
    this.#query.clear();
    this.#difficulty = difficulty;
    this.#isDefault = isDefault;
  }

  /** Whether this game's allowance comes from a difficulty. */
  get fitted(): boolean {
    return this.#difficulty !== undefined;
  }

  awaited({ par }: Setup): boolean {
    return this.fitted && par === undefined && this.#query.state !== "failed";
  }

  /** Call it at every update. It asks once for each board. */
  check(history: History): void {
    this.#history = history;
    const { setup, moveCount, status } = history.game;
    if (this.#query.state !== "idle" || setup.par !== undefined || status !== "playing") return;
    // The default allowance nearly always holds, so a page that is only looked at loads no solver.
    const needed = this.#isDefault ? moveCount > 0 : this.#difficulty || setup.allowance !== null;
    if (needed) this.#ask(setup);
  }

  renderWarning(
    { setup: { par, allowance } }: Game,
    text: ColorFillMessages,
  ): TemplateResult | string | undefined {
    if (this.#query.state === "failed") return text.solverFailed;
    if (par === undefined || allowance === null || par <= allowance) return undefined;
    return html`${text.tightAllowance(par)} <button class="link" @click=${() => this.#amend({ allowance: par })}>${text.allow(par)}</button>`;
  }

  async #ask({ allowance, ...board }: Setup): Promise<void> {
    const difficulty = this.#difficulty ?? "normal";
    const dealt = await this.#query.ask(async (signal) =>
      (await this.#solver.get()).deal({ ...board, difficulty, timeLimitMs: TIME_LIMIT_MS, signal }),
    );
    if (!dealt) return;
    const { game, moves, undone } = this.#history!;
    const par = dealt.setup.par!;
    // The answer never ends a game, and never reopens one that has ended.
    const fit = game.status !== "lost" && (this.#difficulty || (this.#isDefault && par > allowance!));
    this.#amend(
      fit ? { par, allowance: Math.max(dealt.setup.allowance!, moves.length + undone.length + 1) } : { par },
    );
  }
}

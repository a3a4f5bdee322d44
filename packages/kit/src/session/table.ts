import type { Engine } from "../engine.js";
import { type History, pushMove, redo, rewind } from "../history.js";
import { Clock } from "./clock.js";
import type { Opening } from "./opening.js";
import { Plans } from "./plans.js";
import type { Fit, Fitted, PlayedGame } from "./types.js";

/** One game of a session, with all that goes with it when it is put aside and brought back. */
export class Table<G extends PlayedGame> {
  history: History<G>;
  /** The solver's work that is still owed. */
  fit: Fit<G> | undefined;
  readonly meta: unknown;
  readonly clock: Clock;
  readonly plans: Plans = new Plans();
  readonly #engine: Engine<G>;
  /** Whether the first move is still that of a save which had already won. */
  #isBorrowed: boolean;
  /** The time that a restart took off the clock. Redo brings it back with the moves. */
  #lapsedMs: number = 0;

  constructor(engine: Engine<G>, { history, fit, meta, elapsedMs = 0 }: Opening<G>, now: () => number) {
    this.#engine = engine;
    this.history = history;
    this.fit = fit;
    this.meta = meta;
    this.clock = new Clock(now, elapsedMs);
    const { game, moves, undone } = history;
    const end = undone.length > 0 ? engine.replay(game.setup, [...moves, ...undone]) : game;
    this.#isBorrowed = end.status === "won";
  }

  get isEarned(): boolean {
    return this.history.game.status === "won" && !this.#isBorrowed;
  }

  get isUntouched(): boolean {
    return this.history.moves.length + this.history.undone.length === 0;
  }

  play(move: string): void {
    this.history = pushMove(this.#engine, this.history, move);
    if (this.history.moves.length === 1) this.#isBorrowed = false;
    this.#lapsedMs = 0;
  }

  redo(): void {
    this.history = redo(this.#engine, this.history);
    this.clock.elapsedMs += this.#lapsedMs;
    this.#lapsedMs = 0;
  }

  rewind(count: number): void {
    this.history = rewind(this.#engine, this.history, count);
  }

  restart(): void {
    this.rewind(0);
    this.#lapsedMs = this.clock.elapsedMs;
    this.clock.elapsedMs = 0;
  }

  /** A new allowance never ends the game, and leaves room for all that can be redone. */
  amend({ par, allowance }: Fitted): void {
    const { game, moves, undone } = this.history;
    let { setup, status } = game;
    if (par !== undefined) setup = { ...setup, par };
    const changesNothing =
      allowance === setup.allowance || (status === "lost" && (allowance ?? Infinity) <= moves.length);
    if (allowance !== undefined && !changesNothing) {
      const least = moves.length + undone.length + (status === "won" ? 0 : 1);
      setup = { ...setup, allowance: allowance && Math.max(allowance, least) };
      if (status === "lost") status = "playing";
    }
    this.history = { moves, undone, game: { ...game, setup, status } };
  }
}

import type { Engine } from "../engine.js";
import { PuzzleError } from "../errors.js";
import { checkField, checkObject, wholeNumber } from "../fields.js";
import type { History } from "../history.js";
import { type Save, type SaveExtras, toSave } from "../save.js";
import type { Abortable } from "../solving/job.js";
import { findHint } from "./hinting.js";
import { openingOf } from "./opening.js";
import { Request } from "./request.js";
import { Table } from "./table.js";
import type {
  Fitted,
  PlayedGame,
  Policy,
  SessionHint,
  SessionOptions,
  SessionSolver,
  Snapshot,
  Step,
} from "./types.js";

declare const performance: { now(): number };

const MAX_REPLACED: number = 8;

/** A game being played: its history, clock, hints and allowance. It needs no screen. */
export class Session<
  G extends PlayedGame = PlayedGame,
  From = object | string,
  HintOptions extends object = object,
  FitOptions extends object = object,
> {
  readonly #engine: Engine<G>;
  readonly #policy: Policy<G, HintOptions, FitOptions>;
  readonly #solver: () => SessionSolver<G> | Promise<SessionSolver<G>>;
  readonly #now: () => number;
  readonly #listeners: Set<() => void> = new Set();
  /** The hints being worked out for this position, by their options. The last is the one to show. */
  readonly #hints: Map<unknown, Request<SessionHint>> = new Map();
  #fitting: Request<Fitted> | undefined;
  #table: Table<G>;
  #aside: Table<G>[] = [];
  #snapshot!: Snapshot<G>;
  #isPaused: boolean = false;
  #isClosed: boolean = false;

  /** Use a core's `createSession`. */
  constructor(
    engine: Engine<G>,
    policy: Policy<G, HintOptions, FitOptions>,
    from: From,
    options: SessionOptions<SessionSolver<G>>,
  ) {
    checkObject("options", options);
    const { solver, now } = options;
    this.#engine = engine;
    this.#policy = policy;
    this.#solver = typeof solver === "function" ? solver : () => solver ?? policy.loadSolver();
    this.#now = now ?? ((): number => performance.now());
    this.#table = this.#lay(from);
    this.#show(this.#table, []);
  }

  /** The state to draw. It works unbound. */
  readonly getSnapshot = (): Snapshot<G> => this.#snapshot;

  /** Calls `listener` after each change, until the function that it returns is called. It works unbound. */
  readonly subscribe = (listener: () => void): (() => void) => {
    const call = (): void => listener();
    this.#listeners.add(call);
    return (): void => void this.#listeners.delete(call);
  };

  /**
   * Resolves once the allowance is fitted, or the game is replaced; rejects if the solver fails.
   * Reading it starts the fit, as a move or a hint does.
   */
  get ready(): Promise<void> {
    const { fit } = this.#table;
    if (!fit || this.#isClosed) return Promise.resolve();
    this.#fitting ??= new Request(
      async (signal) => fit.take(await (await this.#solver()).deal({ ...fit.options, signal })),
      (fitted: Fitted | undefined, error: unknown): void => {
        this.#fitting = undefined;
        if (fitted) {
          this.#table.fit = undefined;
          this.amend(fitted);
        } else this.#publish({ fitting: false, error });
      },
    );
    const ready = this.#fitting.answer.then((): void => {});
    // A failure is in the snapshot too, so nobody has to wait for this.
    ready.catch((): void => {});
    return ready;
  }

  /** The time played. The clock rests while it is paused, and while the game is over. */
  get elapsedMs(): number {
    return this.#table.clock.elapsedMs;
  }

  /** Stops the clock, also for the games that are opened later. */
  pause(): void {
    this.#isPaused = true;
    this.#windClock();
  }

  /** Lets the clock run again. */
  resume(): void {
    this.#isPaused = this.#isClosed;
    this.#windClock();
  }

  /**
   * Plays a move. What was undone can no longer be redone.
   * @throws PuzzleError for an illegal move, which changes nothing.
   */
  play(move: string): void {
    const before = this.#openGame();
    this.#table.play(move);
    this.#advanced("play", before);
  }

  /** Takes back the last move, if there is one. */
  undo(): void {
    const before = this.#openGame();
    const move = this.#snapshot.moves.at(-1);
    if (move === undefined) return;
    this.#table.rewind(before.moveCount - 1);
    this.#stepped({ kind: "undo", before, move });
  }

  /** Plays the last undone move again, if there is one. */
  redo(): void {
    const before = this.#openGame();
    if (this.#snapshot.undone.length === 0) return;
    this.#table.redo();
    this.#advanced("redo", before);
  }

  /** Undoes all but the first `count` moves. */
  rewind(count: number): void {
    const { moveCount } = this.#openGame();
    checkField("count", count, wholeNumber(0, moveCount), `a whole number from 0 to ${moveCount}`);
    if (count === moveCount) return;
    this.#table.rewind(count);
    this.#stepped({ kind: "rewind" });
  }

  /** Undoes every move, and sets the clock to 0. Redo brings back the moves and their time. */
  restart(): void {
    if (this.#openGame().moveCount === 0) return;
    this.#table.restart();
    this.#stepped({ kind: "rewind" });
  }

  /**
   * Starts another game, from what `createSession` takes. The one that it replaces is kept for `reopen`.
   * @throws PuzzleError for a bad setting or a damaged save, which changes nothing.
   */
  open(from: From): void {
    this.#openGame();
    const table = this.#lay(from);
    const aside = [this.#table, ...this.#aside];
    if (aside.length > MAX_REPLACED) {
      // The oldest goes, but never a game with moves in place of one without.
      const untouched = aside.map((each: Table<G>): boolean => each.isUntouched).lastIndexOf(true);
      aside.splice(untouched > 0 ? untouched : -1, 1);
    }
    this.#show(table, aside);
  }

  /** Brings back a game of the snapshot's `replaced`, by default the first. The current one joins their end. */
  reopen(index: number = 0): void {
    this.#openGame();
    const table = this.#aside[index];
    if (table) this.#show(table, [...this.#aside.filter((each: Table<G>) => each !== table), this.#table]);
  }

  /**
   * Works out a hint, and puts it in the snapshot. Resolves with `null` if the position changed meanwhile.
   * The options are those of the solver's `hint`; the session supplies the `plan`.
   */
  async hint(options?: HintOptions & Abortable): Promise<SessionHint | null> {
    if (this.#isClosed) return null;
    const asked = checkObject("options", options ?? {}) as HintOptions & Abortable;
    const isPlain = Object.values(asked).every((value: unknown): boolean => Object(value) !== value);
    const key = isPlain ? JSON.stringify(asked) : {};
    const request = this.#hints.get(key) ?? this.#requestHint(key, asked);
    this.#hints.delete(key);
    this.#hints.set(key, request);
    if (!this.#snapshot.hinting) this.#publish({ hint: null, hinting: true });
    return request.answer;
  }

  /** Takes the hint away, or cancels it. Call it when the player changes the mode that hints plan in. */
  dropHint(): void {
    this.#table.plans.dropFallbacks();
    this.#cancelHints();
    if (this.#snapshot.hint || this.#snapshot.hinting) this.#publish({ hint: null, hinting: false });
  }

  /**
   * Has the solver find the par of a game that has none, and resolves as `ready` does.
   * The options are those of `deal`: in Color Fill, a `difficulty` or a `winRate` also sets the allowance.
   */
  fit(options?: FitOptions): Promise<void> {
    const { setup } = this.#openGame();
    const fit = this.#policy.fit(setup, options);
    if (fit.setsAllowance || (setup.par === undefined && !this.#table.fit)) {
      this.#cancelFit();
      this.#table.fit = fit;
      this.#publish({ fitting: true });
    }
    return this.ready;
  }

  /** The game as a save, with its time and the `meta` that it was opened with. `extras` replace those. */
  toSave(extras?: SaveExtras): Save<G["setup"]> {
    const { history, meta } = this.#table;
    return toSave(this.#engine, history, { elapsedMs: this.elapsedMs, meta, ...extras });
  }

  /** Stops the clock, the solver's work and the listeners. The game can still be read and saved. */
  close(): void {
    this.#isClosed = true;
    this.#listeners.clear();
    this.#cancelFit();
    this.dropHint();
    this.pause();
  }

  /** Changes the setup of the game under way. */
  protected amend(fitted: Fitted): void {
    const { allowance } = this.#openGame().setup;
    this.#table.amend(fitted);
    // A hint tells whether it fits the allowance.
    const hint = this.#table.history.game.setup.allowance === allowance ? this.#snapshot.hint : null;
    this.#publish({ hint, fitting: this.#table.fit !== undefined, error: null });
  }

  #requestHint(key: unknown, options: HintOptions & Abortable): Request<SessionHint> {
    const table = this.#table;
    const work = async (signal: Abortable["signal"]): Promise<SessionHint> => {
      await this.ready.catch((): void => {});
      return findHint(this.#engine, this.#policy, await this.#solver(), table, { ...options, signal });
    };
    const settle = (hint: SessionHint | undefined, error: unknown): void => {
      const isShown = [...this.#hints.keys()].at(-1) === key && this.#snapshot.hinting;
      this.#hints.delete(key);
      if (hint) table.plans.add(table.history.moves, hint);
      if (isShown) this.#publish({ hint: hint ?? null, hinting: false, error });
    };
    return new Request(work, settle, options.signal);
  }

  #cancelHints(): void {
    for (const request of this.#hints.values()) request.cancel();
    this.#hints.clear();
  }

  #cancelFit(): void {
    this.#fitting?.cancel();
    this.#fitting = undefined;
  }

  #openGame(): G {
    if (this.#isClosed) throw new PuzzleError("session-closed", {}, "the session is closed");
    return this.#table.history.game;
  }

  #lay(from: From): Table<G> {
    return new Table(this.#engine, openingOf(this.#engine, this.#policy, from), this.#now);
  }

  #show(table: Table<G>, aside: Table<G>[]): void {
    this.#cancelFit();
    this.#table.clock.run(false);
    this.#table = table;
    this.#aside = aside;
    const replaced = aside.map(({ history }: Table<G>): History<G> => history);
    this.#stepped({ kind: "open" }, { replaced, meta: table.meta, fitting: !!table.fit, error: null });
  }

  #advanced(kind: "play" | "redo", before: G): void {
    void this.ready;
    this.#stepped({ kind, before, move: this.#table.history.moves.at(-1)! });
  }

  #stepped(step: Step<G>, change?: Partial<Snapshot<G>>): void {
    this.#cancelHints();
    this.#publish({ ...change, step, hint: null, hinting: false });
  }

  #windClock(): void {
    this.#table.clock.run(!this.#isPaused && this.#table.history.game.status === "playing");
  }

  #publish(change: Partial<Snapshot<G>>): void {
    this.#windClock();
    this.#snapshot = { ...this.#snapshot, ...this.#table.history, earned: this.#table.isEarned, ...change };
    for (const listener of [...this.#listeners]) listener();
  }
}

import * as v from "valibot";
import { PuzzleError } from "../errors.js";
import { checkField, checkObject, type Options, omit, pick, wholeNumber } from "../fields.js";
import type { History } from "../history.js";
import type { Contract } from "../puzzle/contract.js";
import type { AnyGame } from "../rules.js";
import { type Loaded, type Save, toSave } from "../save.js";
import { checkExtras, type SaveExtras } from "../save-extras.js";
import { checkKnown, checkOptions } from "../settings/check.js";
import { limitRequestOf } from "../setup.js";
import type { Abortable } from "../solving/job.js";
import { checkLimits } from "../solving/options.js";
import { GameSlot } from "./game-slot.js";
import { findHint } from "./hinting.js";
import { checkDealOptions, openGame, SOLVING_NAMES } from "./opening.js";
import { Request } from "./request.js";
import type { SessionHint, SessionOptions, SessionSolver, Snapshot, Step } from "./types.js";

declare const performance: { now(): number };

const MAX_REPLACED: number = 8;

/** What a session starts from: the options of `deal`, a game with no moves yet, a history, or a save in any form. */
export type Source<G extends AnyGame, DealOptions> =
  DealOptions | G | History<G> | Save<G["setup"]> | Loaded<G> | string;

/** A game being played: its history, clock, hints and move limit. It needs no screen. */
export class Session<
  G extends AnyGame = AnyGame,
  DealOptions extends object = object,
  HintOptions extends object = object,
> {
  readonly #contract: Contract<G>;
  readonly #solver: () => SessionSolver<G> | Promise<SessionSolver<G>>;
  readonly #now: () => number;
  readonly #listeners: Set<() => void> = new Set();
  /** The hints being worked out for this position, by their options. The last is the one to show. */
  readonly #hints: Map<unknown, Request<SessionHint>> = new Map();
  #fitting: Request<G> | undefined;
  #slot: GameSlot<G>;
  #replaced: GameSlot<G>[] = [];
  #snapshot!: Snapshot<G>;
  #isPaused: boolean = false;
  #isClosed: boolean = false;

  /** Use the puzzle's `createSession`. */
  constructor(
    contract: Contract<G>,
    from: Source<G, DealOptions>,
    options: SessionOptions<SessionSolver<G>>,
  ) {
    checkKnown(checkObject("options", options), ["solver", "now"]);
    const { solver, now } = options;
    checkField("now", now, v.optional(v.function()), "a function");
    const isSolver = (value: unknown): boolean => typeof (Object(value).hint ?? value) === "function";
    checkField("solver", solver, v.optional(v.custom(isSolver)), "what createSolver() gives");
    this.#contract = contract;
    this.#solver = typeof solver === "function" ? solver : () => solver ?? solverOnThisThread(contract);
    this.#now = now ?? ((): number => performance.now());
    this.#slot = this.#createSlot(from);
    this.#show(this.#slot, []);
  }

  /** The state to draw. It works unbound. */
  readonly getSnapshot = (): Snapshot<G> => this.#snapshot;

  /** Calls `listener` after each change, until the function that it returns is called. It works unbound. */
  readonly subscribe = (listener: () => void): (() => void) => {
    checkField("listener", listener, v.function(), "a function");
    const call = (): void => listener();
    this.#listeners.add(call);
    return (): void => void this.#listeners.delete(call);
  };

  /**
   * Resolves once the solver has worked out the move limit, or the game is replaced. It rejects if the solver fails.
   * The solver starts when you first read this, play a move or ask for a hint.
   */
  get ready(): Promise<void> {
    const { pending, history } = this.#slot;
    if (!pending || this.#isClosed) return Promise.resolve();
    const { setup } = history.game;
    this.#fitting ??= new Request(
      async (signal) => {
        const game = omit(this.#contract.dealOptionsOf?.(setup) ?? setup, ["allowance"]);
        return (await this.#solver()).deal({ ...game, ...pending, signal });
      },
      (dealt: G | undefined, error: unknown): void => {
        this.#fitting = undefined;
        if (dealt) this.#takeFit(dealt.setup);
        else this.#publish({ fitting: false, error });
      },
    );
    const ready = this.#fitting.answer.then((): void => {});
    // A failure is in the snapshot too, so nobody has to wait for this.
    ready.catch((): void => {});
    return ready;
  }

  /** The time played. The clock rests while it is paused, and while the game is over. */
  get elapsedMs(): number {
    return this.#slot.clock.elapsedMs;
  }

  /** Stops the clock, also for the games that are opened later. */
  pause(): void {
    this.#isPaused = true;
    this.#updateClock();
  }

  /** Lets the clock run again. */
  resume(): void {
    this.#isPaused = this.#isClosed;
    this.#updateClock();
  }

  /**
   * Plays a move. What was undone can no longer be redone.
   * @throws PuzzleError for an illegal move, which changes nothing.
   */
  play(move: string): void {
    const before = this.#currentGame();
    const restarted = this.#slot.play(move);
    if (restarted) this.#setReplaced([restarted, ...this.#replaced]);
    this.#advanced("play", before);
  }

  /** Takes back the last move, if there is one. */
  undo(): void {
    const before = this.#currentGame();
    const move = this.#snapshot.moves.at(-1);
    if (move === undefined) return;
    this.#slot.rewind(before.moveCount - 1);
    this.#stepped({ kind: "undo", before, move });
  }

  /** Plays the last undone move again, if there is one. */
  redo(): void {
    const before = this.#currentGame();
    if (this.#snapshot.undone.length === 0) return;
    this.#slot.redo();
    this.#advanced("redo", before);
  }

  /** Undoes all but the first `count` moves. */
  rewind(count: number): void {
    const { moveCount } = this.#currentGame();
    checkField("count", count, wholeNumber(0, moveCount), `a whole number from 0 to ${moveCount}`);
    if (count === moveCount) return;
    this.#slot.rewind(count);
    this.#stepped({ kind: "rewind" });
  }

  /**
   * Undoes every move, and sets the clock to 0. Redo brings back the moves and their time. If the player makes a
   * new move instead, the game as it was goes to the snapshot's `replaced`.
   */
  restart(): void {
    this.#currentGame();
    this.#slot.restart();
    this.#stepped({ kind: "rewind" });
  }

  /**
   * Starts another game, from what `createSession` takes. The one that it replaces is kept for `reopen`.
   * @throws PuzzleError for a bad setting or a damaged save, which changes nothing.
   */
  open(from: Source<G, DealOptions>): void {
    this.#currentGame();
    this.#show(this.#createSlot(from), [this.#slot, ...this.#replaced]);
  }

  /** Brings back a game of the snapshot's `replaced`, by default the first. The current one joins their end. */
  reopen(index: number = 0): void {
    this.#currentGame();
    const slot = this.#replaced[checkField("index", index, v.number(), "a number")];
    if (slot) this.#show(slot, [...this.#replaced.filter((each: GameSlot<G>) => each !== slot), this.#slot]);
  }

  /**
   * Works out a hint, and puts it in the snapshot. Resolves with `null` if the position changed meanwhile.
   * The options are those of the solver's `hint`; the session supplies the `plan`.
   */
  async hint(options?: Omit<HintOptions, "plan"> & Abortable): Promise<SessionHint | null> {
    if (this.#isClosed) return null;
    const asked = checkObject("options", options ?? {}) as Options & Abortable;
    checkLimits(asked);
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
    this.#slot.plans.dropFallbacks();
    this.#cancelHints();
    if (this.#snapshot.hint || this.#snapshot.hinting) this.#publish({ hint: null, hinting: false });
  }

  /**
   * Has the solver find the par of a game that has none, and resolves as `ready` does. The options are those of
   * `deal`. One that asks for a move limit, such as a difficulty, also changes the game's limit.
   */
  fit(options?: DealOptions): Promise<void> {
    const { setup } = this.#currentGame();
    const given = checkObject("options", options ?? {});
    checkDealOptions(this.#contract, given);
    const request = limitRequestOf(this.#contract, given);
    if (!request && given.allowance !== undefined) this.allow(given.allowance as number | null);
    if (request || (setup.par === undefined && !this.#slot.pending)) {
      this.#cancelFit();
      this.#slot.pending = { ...pick(given, SOLVING_NAMES), ...request };
      this.#publish({ fitting: true });
    }
    return this.ready;
  }

  /**
   * Changes the move limit of the game under way, or lifts it with `null`. This never ends the game.
   * @throws PuzzleError for a bad limit, and in a puzzle that has no move limits.
   */
  allow(allowance: number | null): void {
    this.#currentGame();
    checkOptions({ allowance: allowance ?? null }, this.#contract.settings);
    const slot = this.#slot;
    // The solver may still find the par, but the limit is now the caller's.
    slot.pending &&= pick(slot.pending, SOLVING_NAMES);
    this.#changeSetup(() => slot.setAllowance(allowance ?? null));
  }

  /** Replaces the `meta` that `toSave` writes. It may be any JSON value, or `undefined` for none. */
  setMeta(meta: unknown): void {
    this.#currentGame();
    this.#slot.meta = checkExtras({ meta }, this.#contract.settings).meta;
    this.#publish({});
  }

  /** The game as a save, with its time, its counts of help and its `meta`. `extras` replace those. */
  toSave(extras: SaveExtras = {}): Save<G["setup"]> {
    const given = checkObject("options", extras);
    return toSave(this.#contract, this.#slot.history, { ...this.#slot.toExtras(), ...given });
  }

  /** Stops the clock, the solver's work and the listeners. The game can still be read and saved. */
  close(): void {
    this.#isClosed = true;
    this.#listeners.clear();
    this.#cancelFit();
    this.dropHint();
    this.pause();
  }

  #takeFit({ par, allowance }: G["setup"]): void {
    const slot = this.#slot;
    this.#changeSetup(() => {
      slot.setPar(par);
      if (slot.pendingLimit) slot.setAllowance(allowance ?? null);
      slot.pending = undefined;
    });
  }

  #changeSetup(change: () => void): void {
    const { allowance } = this.#slot.history.game.setup;
    change();
    // A hint tells whether it fits the move limit.
    const hint = this.#slot.history.game.setup.allowance === allowance ? this.#snapshot.hint : null;
    this.#publish({ hint, fitting: this.#slot.pending !== undefined, error: null });
  }

  #requestHint(key: unknown, options: Options & Abortable): Request<SessionHint> {
    const slot = this.#slot;
    const work = async (signal: Abortable["signal"]): Promise<SessionHint> => {
      await this.ready.catch((): void => {});
      return findHint(this.#contract, await this.#solver(), slot, { ...options, signal });
    };
    const settle = (hint: SessionHint | undefined, error: unknown): void => {
      const isShown = [...this.#hints.keys()].at(-1) === key && this.#snapshot.hinting;
      this.#hints.delete(key);
      if (hint) slot.plans.add(slot.history.moves, hint);
      if (hint && (hint.move !== null || hint.undo)) slot.help.countHint(slot.history.game);
      if (isShown) this.#publish({ hint: hint ?? null, hinting: false, error });
      else if (slot.help.counts !== this.#snapshot.help) this.#publish({});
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

  #currentGame(): G {
    if (this.#isClosed) throw new PuzzleError("session-closed", {}, "the session is closed");
    return this.#slot.history.game;
  }

  #createSlot(from: Source<G, DealOptions>): GameSlot<G> {
    return new GameSlot(this.#contract, openGame(this.#contract, from), this.#now);
  }

  #show(slot: GameSlot<G>, replaced: GameSlot<G>[]): void {
    this.#cancelFit();
    this.#slot.clock.run(false);
    this.#slot = slot;
    this.#setReplaced(replaced);
    this.#stepped({ kind: "open" }, { fitting: !!slot.pending, error: null });
  }

  /** Past the limit, the oldest game goes that has no moves, or else that is won, or else the oldest of all. */
  #setReplaced(slots: GameSlot<G>[]): void {
    if (slots.length > MAX_REPLACED) {
      const oldestFirst = slots.slice(1).reverse();
      const dropped =
        oldestFirst.find((slot: GameSlot<G>): boolean => slot.isUnplayed) ??
        oldestFirst.find((slot: GameSlot<G>): boolean => slot.history.game.status === "won") ??
        oldestFirst[0]!;
      slots.splice(slots.indexOf(dropped), 1);
    }
    this.#replaced = slots;
    this.#snapshot = { ...this.#snapshot, replaced: slots.map(({ history }): History<G> => history) };
  }

  #advanced(kind: "play" | "redo", before: G): void {
    void this.ready;
    this.#stepped({ kind, before, move: this.#slot.history.moves.at(-1)! });
  }

  #stepped(step: Step<G>, change?: Partial<Snapshot<G>>): void {
    this.#cancelHints();
    this.#publish({ ...change, step, hint: null, hinting: false });
  }

  #updateClock(): void {
    this.#slot.clock.run(!this.#isPaused && this.#slot.history.game.status === "playing");
  }

  #publish(change: Partial<Snapshot<G>>): void {
    this.#updateClock();
    const { history, meta, help, isEarned: earned, isHelped: helped } = this.#slot;
    this.#snapshot = { ...this.#snapshot, ...history, meta, help: help.counts, earned, helped, ...change };
    for (const listener of [...this.#listeners]) listener();
  }
}

async function solverOnThisThread<G extends AnyGame>(contract: Contract<G>): Promise<SessionSolver<G>> {
  const { hintAsync, dealAsync } = await contract.loadSolver();
  return { hint: hintAsync, deal: dealAsync };
}

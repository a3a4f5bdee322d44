import { type Options, omit } from "../fields.js";
import { type History, historyOf, pushMove, redo, rewind } from "../history.js";
import { type AnyGame, playAll, type Rules } from "../rules.js";
import type { SaveExtras } from "../save-extras.js";
import { Clock } from "./clock.js";
import { HelpCounter } from "./help.js";
import { type Opening, SOLVING_NAMES } from "./opening.js";
import { Plans } from "./plans.js";

/** One game of a session, with all that goes with it when it is put aside and brought back. */
export class GameSlot<G extends AnyGame> {
  history: History<G>;
  /** The options with which the solver's `deal` has yet to find the par, and perhaps the move limit. */
  pending: Options | undefined;
  meta: unknown;
  help: HelpCounter;
  readonly clock: Clock;
  readonly plans: Plans = new Plans();
  readonly findWin: Opening<G>["findWin"];
  readonly #rules: Rules<G>;
  readonly #now: () => number;
  /** Whether the first move is still someone else's. */
  #isShared: boolean;
  /** The length of the win that the opened save held, for as long as its first move stands. */
  #savedWin: number;
  /** How many moves a restart took back. They live on only among the moves to redo. */
  #restartedAt: number | undefined;
  /** The time that a restart took off the clock. Redo brings it back with the moves. */
  #restartedMs: number = 0;

  constructor(rules: Rules<G>, opening: Opening<G>, now: () => number) {
    const { game, moves, undone } = opening.history;
    this.#rules = rules;
    this.#now = now;
    this.history = opening.history;
    this.pending = opening.pending;
    this.meta = opening.meta;
    this.help = new HelpCounter(opening);
    this.clock = new Clock(now, opening.elapsedMs ?? 0);
    this.findWin = opening.findWin;
    this.#isShared = opening.shared ?? false;
    const end = undone.length > 0 ? playAll(rules, game, undone) : game;
    this.#savedWin = end.status === "won" ? end.moveCount : Infinity;
    // A save from before version 3 does not say whether a restart undid all its moves, so that is assumed.
    const restartedAt = Math.min(
      opening.restarted?.moveCount ?? (moves.length > 0 ? 0 : Infinity),
      end.moveCount,
    );
    if (restartedAt > moves.length) this.#restartedAt = restartedAt;
    this.#restartedMs = opening.restarted?.elapsedMs ?? 0;
  }

  get isEarned(): boolean {
    const { status, moveCount } = this.history.game;
    return status === "won" && moveCount < this.#savedWin;
  }

  get isHelped(): boolean {
    return this.#isShared || this.help.counts.hints > 0;
  }

  get isUnplayed(): boolean {
    return this.history.moves.length + this.history.undone.length === 0;
  }

  /** The part of `pending` that asks for a move limit, if it asks for one. */
  get pendingLimit(): Options | undefined {
    const request = omit(this.pending ?? {}, SOLVING_NAMES);
    return Object.keys(request).length > 0 ? request : undefined;
  }

  /** Plays a move. If that drops the moves that a restart left, it returns their game, to be kept. */
  play(move: string): GameSlot<G> | undefined {
    const history = pushMove(this.#rules, this.history, move);
    const restarted = this.#restartedAt === undefined ? undefined : this.#beforeRestart(this.#restartedAt);
    this.history = history;
    this.#restartedAt = undefined;
    this.#restartedMs = 0;
    if (history.moves.length === 1) {
      this.#isShared = false;
      this.#savedWin = Infinity;
    }
    return restarted;
  }

  redo(): void {
    this.history = redo(this.#rules, this.history);
    this.clock.elapsedMs += this.#restartedMs;
    this.#restartedMs = 0;
    if (this.history.moves.length === this.#restartedAt) this.#restartedAt = undefined;
  }

  rewind(count: number): void {
    this.history = rewind(this.#rules, this.history, count);
    this.help.count("undos");
  }

  restart(): void {
    const { moves, undone } = this.history;
    if (!this.isUnplayed) {
      // A second restart in a row only zeroes the clock again.
      if (moves.length > 0 || this.#restartedAt === undefined) this.help.count("restarts");
      this.#restartedAt ??= moves.length || undone.length;
      this.#restartedMs ||= this.clock.elapsedMs;
      this.history = rewind(this.#rules, this.history, 0);
    }
    this.clock.elapsedMs = 0;
  }

  setPar(par: number | undefined): void {
    const { game } = this.history;
    if (par !== undefined)
      this.history = { ...this.history, game: { ...game, setup: { ...game.setup, par } } };
  }

  /** A new move limit never ends the game, and leaves room for all that can be redone. */
  setAllowance(wanted: number | null): void {
    const { game, moves, undone } = this.history;
    const staysLost = game.status === "lost" && (wanted ?? Infinity) <= moves.length;
    if (wanted === game.setup.allowance || staysLost) return;
    const least = moves.length + undone.length + (game.status === "won" ? 0 : 1);
    const setup = { ...game.setup, allowance: wanted && Math.max(wanted, least) };
    const status = game.status === "lost" ? "playing" : game.status;
    this.history = { moves, undone, game: { ...game, setup, status } };
  }

  toExtras(): SaveExtras {
    const { meta, pendingLimit: pending } = this;
    const shared = this.#isShared || undefined;
    // With no move played, a save that does not say otherwise is read as restarted with all its moves.
    const { moves, undone } = this.history;
    const isImplied = moves.length === 0 && this.#restartedAt === undone.length && this.#restartedMs === 0;
    const restarted =
      this.#restartedAt && !isImplied
        ? { moveCount: this.#restartedAt, elapsedMs: this.#restartedMs }
        : undefined;
    return { elapsedMs: this.clock.elapsedMs, meta, ...this.help.toExtras(), restarted, pending, shared };
  }

  #beforeRestart(moveCount: number): GameSlot<G> {
    const { game, moves, undone } = this.history;
    const line = [...moves, ...undone];
    const played = historyOf(this.#rules, this.#rules.start({ ...game.setup }), line.slice(0, moveCount));
    const history = { ...played, undone: line.slice(moveCount) };
    const elapsedMs = this.#restartedMs || this.clock.elapsedMs;
    const { pending, findWin } = this;
    const slot = new GameSlot(
      this.#rules,
      { ...this.toExtras(), history, elapsedMs, restarted: undefined, pending, findWin },
      this.#now,
    );
    // Both play the same board, so help in the one is help in the other.
    slot.help = this.help;
    slot.#savedWin = this.#savedWin;
    return slot;
  }
}

import type { Hint } from "@puzzles/cogito-core/solver";
import type { Flags } from "../arguments/flags.js";
import { solveOptions } from "../batch/solve-options.js";
import { UsageError } from "../exit.js";
import type { AnyGame, History, Puzzle } from "../games/puzzle.js";
import { counted, sentence } from "../terminal/text.js";
import { type Opening, unusedPath, writeSave } from "./saves.js";

function describeHint({ move, remaining, optimal, winnable, reason }: Hint): string {
  if (move === null) return sentence(`no hint: ${reason?.message ?? "no move is left to make"}`);
  const outlook = {
    yes: "",
    no: "; too many for the allowance",
    unknown: "; perhaps too many for the allowance",
  }[winnable];
  return `Hint: ${move} (${optimal ? "" : "at most "}${counted(remaining!, "move")} to go${outlook})`;
}

/** A game being played: its history, clock, hints and save file. Each action returns what to tell the player. */
export class Session<Game extends AnyGame> {
  /** The move of the hint for this very position, once one was asked for. */
  hinted: string | undefined;
  private history!: History<Game>;
  private plan: readonly string[] | undefined;
  private meta: unknown;
  private path: string | undefined;
  private timeBefore = 0;
  private since = 0;

  constructor(
    private readonly puzzle: Puzzle<Game>,
    private readonly flags: Flags,
    opening: Opening<Game>,
  ) {
    this.path = flags.save ?? opening.path;
    this.open(opening);
  }

  get game(): Game {
    return this.history.game;
  }

  get lastMove(): string | undefined {
    return this.history.moves.at(-1);
  }

  /** The clock rests while the game is over. */
  get elapsedMs(): number {
    return this.timeBefore + (this.game.status === "playing" ? performance.now() - this.since : 0);
  }

  open({ history, elapsedMs = 0, meta }: Opening<Game>): void {
    [this.history, this.timeBefore, this.since, this.meta] = [history, elapsedMs, performance.now(), meta];
    this.forgetHint();
  }

  play(move: string): string {
    const { plan } = this;
    this.goTo(this.puzzle.engine.pushMove(this.history, move));
    if (plan !== undefined && plan[0] === this.lastMove) this.plan = plan.slice(1);
    return "";
  }

  undo(): string {
    const move = this.lastMove;
    if (move === undefined) throw new UsageError("there is no move to undo");
    const { plan } = this;
    this.goTo(this.puzzle.engine.undo(this.history));
    this.plan = plan && [move, ...plan];
    return `Took back ${move}.`;
  }

  redo(): string {
    if (this.history.undone.length === 0) throw new UsageError("there is no move to redo");
    this.goTo(this.puzzle.engine.redo(this.history));
    return `Played ${this.lastMove} again.`;
  }

  /** Takes back every move. They can be redone. */
  restart(): string {
    const { game, moves, undone } = this.history;
    this.goTo({ ...this.puzzle.engine.createHistory(game.setup), undone: [...moves, ...undone] });
    return "Back at the start.";
  }

  async hint(modes?: Flags["modes"]): Promise<string> {
    const solver = await this.puzzle.loadSolver();
    const { effort, timeLimitMs, memoryLimitMb } = solveOptions(this.flags, solver);
    const hint = await solver.hintAsync(this.game, {
      effort,
      timeLimitMs,
      memoryLimitMb,
      modes,
      plan: this.plan,
    });
    this.plan = hint.move === null ? undefined : hint.plan;
    this.hinted = hint.move ?? undefined;
    return describeHint(hint);
  }

  forgetHint(): void {
    [this.plan, this.hinted] = [undefined, undefined];
  }

  save(path: string = this.path ?? unusedPath(this.puzzle.name)): string {
    const { history, meta } = this;
    writeSave(path, this.puzzle.engine.toSave(history, { elapsedMs: Math.round(this.elapsedMs), meta }));
    this.path = path;
    return `Saved to ${path}; go on with --resume.`;
  }

  private goTo(history: History<Game>): void {
    this.open({ history, elapsedMs: this.elapsedMs, meta: this.meta });
  }
}

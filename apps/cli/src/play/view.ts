import type { AnyGame } from "@puzzles/kit";
import type { Session, SessionHint, Snapshot } from "@puzzles/kit/session";
import { type Flags, limitsOf } from "../arguments/flags.js";
import { isUsersFault } from "../exit.js";
import { dealingOf, type Options, sourceOf, type TerminalPuzzle } from "../games/puzzle.js";
import { screenColumns, wrap } from "../terminal/layout.js";
import type { Lines } from "../terminal/lines.js";
import { QUIT_KEYS } from "../terminal/screen.js";
import { style } from "../terminal/style.js";
import { counted, printable, sentence } from "../terminal/text.js";
import type { SaveFile } from "./save-file.js";

const MAX_LISTED: number = 100;

/** Something that a player can do besides moving. It gives what to tell the player. */
export interface Action {
  /** What is typed for it in plain text. */
  readonly name: string;
  readonly aliases?: readonly string[];
  /** Its keys. The first that the game does not need for a move is the one shown. */
  readonly keys: readonly string[];
  /** What the screen calls it. Default: its name. */
  readonly label?: string;
  readonly isHidden?: boolean;
  run(argument?: string): string | Promise<string>;
}

/** Runs a step of play. A refusal becomes its message, and leaves the game as it was. */
export async function attempt(step: () => string | Promise<string>): Promise<string> {
  try {
    return printable(await step());
  } catch (error) {
    if (!isUsersFault(error)) throw error;
    return printable(sentence(error.message));
  }
}

function describeHint({ move, remaining, optimal, winnable, reason, undo, fallback }: SessionHint): string {
  if (undo) {
    const why = winnable === "no" ? "The solver sees no win from here." : "That leads back to a shorter way.";
    return `Hint: undo ${counted(undo, "move")}. ${why}`;
  }
  if (move === null) return sentence(`no hint: ${reason?.message ?? "no move is left to make"}`);
  const outlooks = { yes: "", no: "; over the move limit", unknown: "; perhaps over the move limit" };
  const rest = `${optimal ? "" : "at most "}${counted(remaining!, "move")} to go`;
  return `Hint: ${move} (${rest}${fallback ? ", in both modes" : ""}${outlooks[winnable]})`;
}

/** Any puzzle in the terminal, played by typed lines. The built-in games extend it with their own looks and keys. */
export class View<Game extends AnyGame = AnyGame> {
  /** How to write a move, in a sentence. */
  readonly moveHelp: string = "Type one of the legal moves.";
  /** Whether play in plain text goes on after a win. */
  readonly goesOnAfterWin: boolean = false;
  hasQuit: boolean = false;
  private boardsDealt = 0;

  constructor(
    readonly puzzle: TerminalPuzzle<Game>,
    readonly session: Session<Game>,
    readonly flags: Flags,
    readonly file: SaveFile,
  ) {}

  /** Runs before play, and tells whether to play at all. Without `lines`, the terminal takes single keys. */
  showMenu?(lines: Lines | undefined): Promise<boolean>;

  /** The whole game, as lines of text. */
  describe(): string[] {
    const { game } = this.now;
    const legal = this.puzzle.legalMoves(game);
    const listed = printable(legal.slice(0, MAX_LISTED).join(", ")) + (legal.length > MAX_LISTED ? " …" : "");
    return [
      `${style.bold(printable(this.puzzle.title))}   ${this.moveCounter()}`,
      ...this.puzzle.draw(game),
      ...(legal.length > 0 ? wrap(`Legal moves: ${listed}`, screenColumns()) : []),
    ];
  }

  /** Whether a line is a move, even if it is also an action's word. */
  isMove(text: string): boolean {
    return this.puzzle.legalMoves(this.now.game).includes(text);
  }

  /** The move that a line stands for. Default: the line itself. */
  moveOf?(text: string): string;

  /** Those options of a hint that change during play. */
  protected hintOptions?(): object;

  get now(): Snapshot<Game> {
    return this.session.getSnapshot();
  }

  /** What to say of a game that is over, or "". */
  outcome(): string {
    const { status, moveCount, setup } = this.now.game;
    const moves = counted(moveCount, "move");
    if (status === "lost") return `You lost: the limit of ${moves} is reached. You can undo.`;
    const par = setup.par === undefined ? "" : ` Par is ${setup.par}.`;
    if (status === "won") return `You won in ${moves}!${par}`;
    return this.puzzle.legalMoves(this.now.game).length === 0 ? "No move is legal here. You can undo." : "";
  }

  actions(): Action[] {
    return [
      { name: "hint", aliases: ["?"], keys: ["H", "?"], run: () => this.hint().then(describeHint) },
      { name: "follow", keys: ["Enter"], run: () => this.follow() },
      { name: "undo", keys: ["U", "Z", "Bksp"], run: () => this.undo() },
      { name: "redo", keys: ["+", "Ctrl-R", "Ctrl-Y"], run: () => this.redo() },
      { name: "restart", keys: ["<", "home"], run: () => this.restart() },
      {
        name: "back",
        keys: ["P", "Ctrl-P"],
        isHidden: this.now.replaced.length === 0,
        run: () => this.back(),
      },
      { name: "save", keys: ["S", "Ctrl-S"], run: (path) => this.file.write(path) },
      { name: "new", keys: ["N", ">"], run: () => this.deal() },
      { name: "quit", aliases: ["q", "exit"], keys: QUIT_KEYS, run: () => this.quit() },
    ];
  }

  protected moveCounter(): string {
    const { moveCount, setup } = this.now.game;
    return `Moves: ${moveCount}${setup.allowance ? ` of ${setup.allowance}` : ""}`;
  }

  /** The options that deal a further board, counted from 1. */
  protected nextOptions(index: number): Options {
    return dealingOf(this.puzzle, this.flags, index);
  }

  private quit(): string {
    this.hasQuit = true;
    return "";
  }

  private async hint(): Promise<SessionHint> {
    const options = { ...limitsOf(this.flags), ...this.flags.solverSettings, ...this.hintOptions?.() };
    // Play waits for the answer, so the position cannot change meanwhile.
    return (await this.session.hint(options))!;
  }

  private async follow(): Promise<string> {
    const hint = this.now.hint ?? (await this.hint());
    if (hint.undo) {
      this.session.rewind(this.now.moves.length - hint.undo);
      return `Took back ${counted(hint.undo, "move")}.`;
    }
    if (hint.move === null) return describeHint(hint);
    this.session.play(hint.move);
    return `Played ${hint.move}.`;
  }

  private undo(): string | Promise<string> {
    const { step, moves, replaced } = this.now;
    if (step.kind === "open" && moves.length === 0 && replaced.length > 0) return this.back();
    this.session.undo();
    return moves.length === 0 ? "There is no move to undo." : `Took back ${moves.at(-1)}.`;
  }

  private redo(): string {
    const [move] = this.now.undone;
    this.session.redo();
    return move === undefined ? "There is no move to redo." : `Played ${move} again.`;
  }

  private restart(): Promise<string> {
    const hasMoves = this.now.moves.length + this.now.undone.length > 0;
    const kept = hasMoves ? " Your moves are kept: use redo, or back after a new move." : "";
    return this.leaveGame(() => this.session.restart(), `Back at the start.${kept}`);
  }

  private async back(): Promise<string> {
    if (this.now.replaced.length === 0) return "There is no previous game.";
    return this.leaveGame(() => this.session.reopen(), "Back in the previous game.");
  }

  private async deal(): Promise<string> {
    const source = await sourceOf(this.puzzle, this.nextOptions(this.boardsDealt + 1));
    this.boardsDealt++;
    return this.leaveGame(() => this.session.open(source), "A new board; undo takes it back.");
  }

  /** With `--save` or `--resume`, an unfinished game is saved before it is left. */
  private async leaveGame(leave: () => void, message: string): Promise<string> {
    const { game, moves } = this.now;
    const saved = game.status !== "won" && moves.length > 0 ? await attempt(() => this.file.autosave()) : "";
    leave();
    await this.session.ready;
    return `${message} ${saved}`.trim();
  }
}

/** A view that can also take the whole screen, and single keys. */
export interface KeyboardView extends View {
  /** The whole screen. `legend` has a line for each action, and `message` is for the player. */
  render(legend: readonly string[], message: string): string[];
  /** Whether a key is taken for making moves. */
  usesKey(key: string): boolean;
  pressKey(key: string): string;
}

import { type Game, nextLevel, scoreboard } from "@puzzles/cogito-core";
import { UsageError } from "../../exit.js";
import { commonActions, newGameAction } from "../../play/actions.js";
import { sideBySide, wrap } from "../../terminal/layout.js";
import type { Style } from "../../terminal/style.js";
import { counted } from "../../terminal/text.js";
import type { Action, KeyboardView, PlayContext } from "../types.js";
import { drawBoard } from "./board.js";
import { nextOptions, runMenu } from "./menu.js";

const WAYS: Readonly<Record<string, string>> = {
  R: "R",
  L: "L",
  D: "D",
  U: "U",
  right: "R",
  left: "L",
  down: "D",
  up: "U",
};

const KEY_HELP: string = "R, L, D, U or an arrow key for the way, then the line's number";

class CogitoView implements KeyboardView {
  readonly moveHelp = "Type an arrow: R, L, D or U for the way it points, and its line, such as R3.";
  readonly goesOnAfterWin = true;
  readonly actions: readonly Action[];
  /** The way that was chosen last. It stays, so that a digit alone presses again. */
  private way: string | undefined;
  /** The moment at which a 1 was typed that may begin a line from 10 on. Any change of the game ends it. */
  private oneTypedAt: object | undefined;

  constructor(private readonly context: PlayContext<Game>) {
    const next = newGameAction(context, (index) => {
      if (nextLevel(this.game.setup) && this.game.status !== "won")
        throw new UsageError("win this level first, or start another with --level");
      return nextOptions(context, index);
    });
    this.actions = [...commonActions(context), { ...next, words: ["next", ...next.words] }];
  }

  private get game(): Game {
    return this.context.session.getSnapshot().game;
  }

  private get isHalfTyped(): boolean {
    return this.oneTypedAt === this.context.session.getSnapshot();
  }

  describe(style: Style): string[] {
    return [this.counters(), ...drawBoard(this.game, style)];
  }

  render(style: Style, legend: readonly string[], message: string): string[] {
    const { game, hint } = this.context.session.getSnapshot();
    const isLit = (arrow: string): boolean =>
      hint?.move && !hint.undo ? arrow === hint.move : arrow[0] === this.way;
    const title = `${style.bold("Cogito")}   ${this.counters()}`;
    const board = drawBoard(game, style, isLit);
    const said = (text: string): string[] =>
      [...wrap(text, process.stdout.columns || 80), ""].slice(0, 2).map(style.yellow);
    const half = Math.ceil(legend.length / 2);
    const roomy = [
      title,
      "",
      ...board,
      "",
      ...said(message),
      KEY_HELP,
      ...sideBySide(legend.slice(0, half), legend.slice(half)),
    ];
    if (roomy.length <= (process.stdout.rows || 24)) return roomy;
    return [
      title,
      ...board,
      ...said(message || KEY_HELP),
      legend.map((entry) => entry.replace(/ +(\S*) /, "$1 ")).join("  "),
    ];
  }

  outcome(): string {
    const { game } = this;
    if (game.status !== "won") return "";
    const { time, level } = scoreboard(game, this.context.session.elapsedMs);
    return `You won${level === null ? "" : ` level ${level}`} in ${counted(game.moveCount, "move")} and ${time}! N goes on to the next.`;
  }

  usesKey(key: string): boolean {
    return key in WAYS || (this.isHalfTyped && key === "return");
  }

  pressKey(key: string): string {
    const { isHalfTyped, game } = this;
    this.oneTypedAt = undefined;
    this.way = WAYS[key] ?? this.way;
    if (key in WAYS) return `${this.way}, and which line?`;
    const isDigit = /^\d$/.test(key);
    if (!isDigit && !(isHalfTyped && ["return", "space"].includes(key))) return "";
    if (this.way === undefined) throw new UsageError("choose the way first: R, L, D, U or an arrow key");
    const lines = "RL".includes(this.way) ? game.board.length : game.board[0]!.length;
    if (key === "1" && lines > 9 && !isHalfTyped) {
      this.oneTypedAt = this.context.session.getSnapshot();
      return `${this.way}1: Enter plays it, or a second digit names a line from 10 to ${lines}.`;
    }
    const move = `${this.way}${isHalfTyped ? "1" : ""}${isDigit ? key : ""}`;
    this.context.session.play(move);
    return `Played ${move}.`;
  }

  moveOf(text: string): string {
    return text.replace(/^(\w) (\d+)$/, "$1$2");
  }

  private counters(): string {
    const { time, level, moves, mysteriousNumber } = scoreboard(this.game, this.context.session.elapsedMs);
    return [
      `Time: ${time}`,
      level && `Level: ${level}`,
      `Moves: ${moves}`,
      mysteriousNumber && `?: ${mysteriousNumber}`,
    ]
      .filter(Boolean)
      .join("   ");
  }
}

/** A game that was not resumed starts with the menu. */
export async function openView(context: PlayContext<Game>): Promise<KeyboardView | undefined> {
  return context.flags.resume !== undefined || (await runMenu(context)) === "play"
    ? new CogitoView(context)
    : undefined;
}

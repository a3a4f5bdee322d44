import { type Game, nextLevel, scoreboard } from "@puzzles/cogito-core";
import { UsageError } from "../../exit.js";
import { type Action, type KeyboardView, View } from "../../play/view.js";
import { screenColumns, screenRows, sideBySide, wrap } from "../../terminal/layout.js";
import type { Lines } from "../../terminal/lines.js";
import { style } from "../../terminal/style.js";
import { counted } from "../../terminal/text.js";
import type { Options } from "../puzzle.js";
import { drawBoard } from "./board.js";
import { nextOptions, runMenu } from "./menu.js";

/** The keys that choose a way. An arrow key stands for the first letter of its name. */
const WAY_KEYS: readonly string[] = ["R", "L", "D", "U", "right", "left", "down", "up"];

const KEY_HELP: string = "R, L, D, U or an arrow key for the way, then the line's number";

export class GameView extends View<Game> implements KeyboardView {
  override readonly moveHelp = "Type an arrow: R, L, D or U for the way it points, and its line, such as R3.";
  override readonly goesOnAfterWin = true;
  /** The way that was chosen last. It stays, so that a digit alone presses again. */
  private way: string | undefined;
  /** The moment at which a 1 was typed that may begin a line from 10 on. Any change of the game ends it. */
  private oneTypedAt: object | undefined;

  override async showMenu(lines: Lines | undefined): Promise<boolean> {
    return this.flags.resume !== undefined || runMenu(this, lines);
  }

  override actions(): Action[] {
    const next = { name: "next", aliases: ["new"] };
    return super.actions().map((action) => (action.name === "new" ? { ...action, ...next } : action));
  }

  override describe(): string[] {
    return [this.counters(), ...drawBoard(this.now.game)];
  }

  render(legend: readonly string[], message: string): string[] {
    const { game, hint } = this.now;
    const isLit = (arrow: string): boolean =>
      hint?.move && !hint.undo ? arrow === hint.move : arrow[0] === this.way;
    const title = `${style.bold("Cogito")}   ${this.counters()}`;
    const board = drawBoard(game, isLit);
    const said = (text: string): string[] =>
      [...wrap(text, screenColumns()), ""].slice(0, 2).map(style.yellow);
    const half = Math.ceil(legend.length / 2);
    const columns = sideBySide(legend.slice(0, half), legend.slice(half));
    const roomy = [title, "", ...board, "", ...said(message), KEY_HELP, ...columns];
    if (roomy.length <= screenRows()) return roomy;
    const inOneLine = legend.map((entry) => entry.replace(/ +(\S*) /, "$1 ")).join("  ");
    return [title, ...board, ...said(message || KEY_HELP), inOneLine];
  }

  override outcome(): string {
    const { game } = this.now;
    if (game.status !== "won") return "";
    const { time, level } = scoreboard(game, this.session.elapsedMs);
    return `You won${level === null ? "" : ` level ${level}`} in ${counted(game.moveCount, "move")} and ${time}! N goes on to the next.`;
  }

  usesKey(key: string): boolean {
    return WAY_KEYS.includes(key) || (this.oneTypedAt === this.now && key === "Enter");
  }

  pressKey(key: string): string {
    const isHalfTyped = this.oneTypedAt === this.now;
    this.oneTypedAt = undefined;
    if (WAY_KEYS.includes(key)) {
      this.way = key[0]!.toUpperCase();
      return `${this.way}, and which line?`;
    }
    const isDigit = /^\d$/.test(key);
    if (!isDigit && !(isHalfTyped && ["Enter", "space"].includes(key))) return "";
    if (this.way === undefined) throw new UsageError("choose the way first: R, L, D, U or an arrow key");
    const { board } = this.now.game;
    const lines = "RL".includes(this.way) ? board.length : board[0]!.length;
    if (key === "1" && lines > 9 && !isHalfTyped) {
      this.oneTypedAt = this.now;
      return `${this.way}1: Enter plays it, or a second digit names a line from 10 to ${lines}.`;
    }
    const move = `${this.way}${isHalfTyped ? "1" : ""}${isDigit ? key : ""}`;
    this.session.play(move);
    return `Played ${move}.`;
  }

  override moveOf(text: string): string {
    return text.replace(/^(\w) (\d+)$/, "$1$2");
  }

  protected override nextOptions(index: number): Options {
    const { setup, status } = this.now.game;
    if (nextLevel(setup) && status !== "won")
      throw new UsageError("win this level first, or start another with --level");
    return nextOptions(this, index);
  }

  private counters(): string {
    const { time, level, moves, mysteriousNumber } = scoreboard(this.now.game, this.session.elapsedMs);
    const mystery = mysteriousNumber && `?: ${mysteriousNumber}`;
    return [`Time: ${time}`, level && `Level: ${level}`, `Moves: ${moves}`, mystery]
      .filter(Boolean)
      .join("   ");
  }
}

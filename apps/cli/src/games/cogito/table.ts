import { type Game, scoreboard } from "@puzzles/cogito-core";
import { UsageError } from "../../exit.js";
import { commonActions, replaceGame } from "../../play/actions.js";
import type { Action, Seat, Table } from "../../play/table.js";
import type { Style } from "../../terminal/style.js";
import { counted, sideBySide, wrap } from "../../terminal/text.js";
import { drawTable } from "./board.js";
import { runMenu } from "./menu.js";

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

class CogitoTable implements Table {
  readonly moveHelp = "Type an arrow: R, L, D or U for the way it points, and its line, such as R3.";
  readonly endsOnWin = false;
  readonly actions: readonly Action[];
  /** The way that was chosen last. It stays, so that a digit alone presses again. */
  private way: string | undefined;

  constructor(private readonly seat: Seat<Game>) {
    this.actions = [
      ...commonActions(seat),
      { words: ["next", "n"], keys: ["N"], run: () => this.nextLevel() },
    ];
  }

  private get game(): Game {
    return this.seat.session.getSnapshot().game;
  }

  describe(style: Style): string[] {
    return [this.counters(), ...drawTable(this.game, style)];
  }

  render(style: Style, legend: readonly string[], message: string): string[] {
    const { game, hint } = this.seat.session.getSnapshot();
    const isLit = (arrow: string): boolean => (hint?.move ? arrow === hint.move : arrow[0] === this.way);
    const half = Math.ceil(legend.length / 2);
    return [
      `${style.bold("Cogito")}   ${this.counters()}`,
      "",
      ...drawTable(game, style, isLit),
      "",
      ...[...wrap(message, process.stdout.columns || 80), ""].slice(0, 2).map(style.yellow),
      `${style.bold("R L D U")} or an arrow key for the way, then ${style.bold("1")} to ${style.bold("9")} for the line`,
      ...sideBySide(legend.slice(0, half), legend.slice(half)),
    ];
  }

  outcome(): string {
    const { game } = this;
    if (game.status !== "won") return "";
    const { time, level } = scoreboard(game, this.seat.session.elapsedMs);
    return `You won${level === null ? "" : ` level ${level}`} in ${counted(game.moveCount, "move")} and ${time}! N goes on to the next.`;
  }

  isMove(): boolean {
    return false;
  }

  usesKey(key: string): boolean {
    return key in WAYS;
  }

  pressKey(key: string): string {
    this.way = WAYS[key] ?? this.way;
    if (key in WAYS) return `${this.way}, and which line?`;
    if (!/^[1-9]$/.test(key)) return "";
    if (this.way === undefined) throw new UsageError("choose the way first: R, L, D, U or an arrow key");
    return this.playText(this.way + key) || `Played ${this.way}${key}.`;
  }

  playText(move: string): string {
    this.seat.session.play(move.replace(/^(\w) (\d)$/, "$1$2"));
    return "";
  }

  private counters(): string {
    const { time, level, moves, mysteriousNumber } = scoreboard(this.game, this.seat.session.elapsedMs);
    return [
      `Time: ${time}`,
      level && `Level: ${level}`,
      `Moves: ${moves}`,
      mysteriousNumber && `?: ${mysteriousNumber}`,
    ]
      .filter(Boolean)
      .join("   ");
  }

  private nextLevel(): Promise<string> {
    const { status, setup } = this.game;
    if (status !== "won") throw new UsageError("win this level first, or start another with --level");
    return replaceGame(this.seat, { seed: this.seat.flags.seed, level: (setup.level ?? 0) + 1 });
  }
}

/** A game that was not resumed starts with the menu. */
export async function openTable(seat: Seat<Game>): Promise<Table | undefined> {
  return seat.flags.resume !== undefined || (await runMenu(seat)) === "play"
    ? new CogitoTable(seat)
    : undefined;
}

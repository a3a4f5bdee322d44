import { createHistory, type Game, scoreboard } from "@puzzles/cogito-core";
import type { Flags } from "../arguments/flags.js";
import { UsageError } from "../exit.js";
import { cogito } from "../games/cogito.js";
import { drawTable } from "../games/cogito-board.js";
import type { Style } from "../terminal/style.js";
import { counted, sideBySide, wrap } from "../terminal/text.js";
import { runMenu } from "./cogito-menu.js";
import type { Opening } from "./saves.js";
import { Session } from "./session.js";
import { type Action, commonActions, type Table } from "./table.js";
import { openLines, playAt } from "./terminal.js";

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
  readonly session: Session<Game>;
  readonly actions: readonly Action[];
  /** The way that was chosen last. It stays, so that a digit alone presses again. */
  private way: string | undefined;

  constructor(
    private readonly flags: Flags,
    opening: Opening<Game>,
  ) {
    this.session = new Session(cogito, flags, opening);
    this.actions = [
      ...commonActions(this.session, () => this.session.hint()),
      { words: ["next", "n"], keys: ["N"], run: () => this.nextLevel() },
    ];
  }

  describe(style: Style): string[] {
    return [this.counters(), ...drawTable(this.session.game, style)];
  }

  render(style: Style, legend: readonly string[], message: string): string[] {
    const { game, hinted } = this.session;
    const isLit = (arrow: string): boolean =>
      hinted === undefined ? arrow[0] === this.way : arrow === hinted;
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
    const { game, elapsedMs } = this.session;
    if (game.status !== "won") return "";
    const { time, level } = scoreboard(game, elapsedMs);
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
    return this.session.play(move.replace(/^(\w) (\d)$/, "$1$2"));
  }

  private counters(): string {
    const { time, level, moves, mysteriousNumber } = scoreboard(this.session.game, this.session.elapsedMs);
    return [
      `Time: ${time}`,
      level && `Level: ${level}`,
      `Moves: ${moves}`,
      mysteriousNumber && `?: ${mysteriousNumber}`,
    ]
      .filter(Boolean)
      .join("   ");
  }

  private async nextLevel(): Promise<string> {
    const { status, setup } = this.session.game;
    if (status !== "won") throw new UsageError("win this level first, or start another with --level");
    this.session.open({
      history: createHistory(
        await cogito.deal({ seed: this.flags.seed, level: (setup.level ?? 0) + 1 }, true),
      ),
    });
    return "";
  }
}

/** `puzzles cogito -g false`. */
export async function playInTerminal(flags: Flags, loaded: Opening | undefined): Promise<void> {
  const opening = (loaded as Opening<Game> | undefined) ?? {
    history: createHistory(await cogito.deal(flags, true)),
  };
  const lines = openLines();
  if (loaded || (await runMenu(opening.history.game, flags, lines)) === "play")
    await playAt(new CogitoTable(flags, opening), flags, lines);
  else lines?.close();
}

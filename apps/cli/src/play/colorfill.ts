import { createHistory, flood, formatMove, type Game, type Mode, parseMove } from "@puzzles/colorfill-core";
import type { Flags } from "../arguments/flags.js";
import { nthSeed } from "../batch/deal.js";
import { UsageError } from "../exit.js";
import { colorfill } from "../games/colorfill.js";
import { drawBoard, type Viewport } from "../games/colorfill-board.js";
import type { Style } from "../terminal/style.js";
import { counted, sideBySide, wrap } from "../terminal/text.js";
import type { Opening } from "./saves.js";
import { Session } from "./session.js";
import { type Action, commonActions, type Table } from "./table.js";
import { openLines, playAt } from "./terminal.js";

const PANEL_WIDTH: number = 30;
const SCROLLS: Readonly<Record<string, readonly [number, number]>> = {
  up: [-4, 0],
  down: [4, 0],
  left: [0, -4],
  right: [0, 4],
};

const clamp = (value: number, max: number): number => Math.max(0, Math.min(value, max));

async function deal(flags: Flags, index: number): Promise<Opening<Game>> {
  return {
    history: createHistory(await colorfill.deal({ ...flags, seed: nthSeed(flags.seed, index) }, true)),
  };
}

class ColorFillTable implements Table {
  readonly moveHelp = "Type a colour, such as G, or k:G for one knight move.";
  readonly endsOnWin = true;
  readonly session: Session<Game>;
  readonly actions: readonly Action[];
  private mode: Mode;
  private gamesDealt = 0;
  /** The cell in the middle of the view, where the board is larger than the screen. */
  private focus: readonly [number, number];

  constructor(
    private readonly flags: Flags,
    opening: Opening<Game>,
  ) {
    this.session = new Session(colorfill, flags, opening);
    const { lastMove, game } = this.session;
    this.mode =
      lastMove === undefined
        ? flags.modes === "knight"
          ? "knight"
          : "orthogonal"
        : parseMove(lastMove).mode;
    this.focus = game.setup.start;
    this.actions = [
      { words: ["knight", "k"], keys: ["K", "tab"], run: () => this.toggle() },
      ...commonActions(this.session, () => this.session.hint(flags.modes === "both" ? "both" : this.mode)),
      { words: ["new", "n"], keys: ["N", ">"], run: () => this.dealNext() },
    ];
  }

  describe(style: Style): string[] {
    const { game } = this.session;
    return [
      [...this.counters(), `Colours: ${[...game.setup.colors].join(" ")}`].join("   "),
      ...drawBoard(game, style),
    ];
  }

  render(style: Style, legend: readonly string[], message: string): string[] {
    const { game } = this.session;
    const { colors } = game.setup;
    const view = this.viewport();
    const tiles = [...colors].map((color) => style.tile(`${color} `, color, colors));
    const palette = Array.from({ length: Math.ceil(tiles.length / 12) }, (_, row) =>
      tiles.slice(row * 12, row * 12 + 12).join(tiles.length > 9 ? "" : " "),
    );
    const isCropped = view.height < game.board.length || view.width < game.board[0]!.length;
    const panel = [
      style.bold("Color Fill"),
      ...this.counters(),
      "",
      ...palette,
      "",
      ...[...wrap(message, PANEL_WIDTH), "", ""]
        .slice(0, Math.max(3, wrap(message, PANEL_WIDTH).length))
        .map(style.yellow),
      ...legend,
      ...(isCropped ? [`${style.bold("Arrows")} scroll`] : []),
      style.dim(`@ start  · flood${game.jokers.length > 0 ? "  * joker" : ""}`),
    ];
    return sideBySide(
      drawBoard(game, style, game.status === "playing" ? flood(game, this.mode) : [], view),
      panel,
    );
  }

  outcome(): string {
    const { status, moveCount, setup } = this.session.game;
    if (status === "lost")
      return `You lost: the allowance of ${counted(moveCount, "move")} is spent. You can undo.`;
    return status === "won"
      ? `You won in ${counted(moveCount, "move")}!${setup.par === undefined ? "" : ` Par is ${setup.par}.`}`
      : "";
  }

  isMove(text: string): boolean {
    return text.length === 1 && this.session.game.setup.colors.includes(text.toUpperCase());
  }

  usesKey(key: string): boolean {
    return this.isMove(key);
  }

  pressKey(key: string): string {
    const { colors } = this.session.game.setup;
    const [down, across] = SCROLLS[key] ?? [];
    if (down !== undefined && across !== undefined) {
      const { top, left, height, width } = this.viewport();
      this.focus = [top + (height >> 1) + down, left + (width >> 1) + across];
      return "";
    }
    const color = this.isMove(key) || /\d/.test(colors) ? key : (colors[Number(key) - 1] ?? key);
    return /^\w$/.test(color) ? this.playText(color) : "";
  }

  playText(text: string): string {
    const { color, mode } = parseMove(text);
    return this.session.play(formatMove({ color, mode: mode === "knight" ? mode : this.mode }));
  }

  private counters(): string[] {
    const { moveCount, setup, jokers } = this.session.game;
    return [
      `Moves: ${moveCount}${setup.allowance === null ? "" : ` of ${setup.allowance}`}`,
      `Knight Mode: ${this.mode === "knight" ? "on" : "off"}`,
      ...(setup.jokers.length > 0 ? [`Jokers: ${jokers.length}`] : []),
    ];
  }

  private viewport(): Viewport {
    const { board } = this.session.game;
    const height = Math.min(board.length, process.stdout.rows || 24);
    const width = Math.min(
      board[0]!.length,
      Math.max(4, ((process.stdout.columns || 80) - PANEL_WIDTH - 4) >> 1),
    );
    const top = clamp(this.focus[0] - (height >> 1), board.length - height);
    return { top, left: clamp(this.focus[1] - (width >> 1), board[0]!.length - width), height, width };
  }

  private toggle(): string {
    this.mode = this.mode === "knight" ? "orthogonal" : "knight";
    this.session.forgetHint();
    return `Knight Mode is ${this.mode === "knight" ? "on" : "off"}.`;
  }

  private async dealNext(): Promise<string> {
    const { status, moveCount } = this.session.game;
    if (status === "playing" && moveCount > 0) throw new UsageError("finish or restart this game first");
    this.session.open(await deal(this.flags, ++this.gamesDealt));
    return "A new board.";
  }
}

/** `puzzles colorfill -g false`. */
export async function playInTerminal(flags: Flags, loaded: Opening | undefined): Promise<void> {
  const opening = (loaded as Opening<Game> | undefined) ?? (await deal(flags, 0));
  await playAt(new ColorFillTable(flags, opening), flags, openLines());
}

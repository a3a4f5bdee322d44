import { flood, formatMove, type Game, type Mode, parseMove, playableModes } from "@puzzles/colorfill-core";
import { type Action, type KeyboardView, View } from "../../play/view.js";
import { screenColumns, screenRows, sideBySide, wrap } from "../../terminal/layout.js";
import { colorsOf, style, tile } from "../../terminal/style.js";
import { drawBoard, type Viewport } from "./puzzle.js";

const PANEL_WIDTH: number = 30;
const TILES_IN_ROW: number = PANEL_WIDTH / 2;
const PICKS: Readonly<Record<string, number>> = { "[": -1, "]": 1 };
const SCROLLS: Readonly<Record<string, readonly [number, number]>> = {
  up: [-4, 0],
  down: [4, 0],
  left: [0, -4],
  right: [0, 4],
};

const clamp = (value: number, max: number): number => Math.max(0, Math.min(value, max));

export class GameView extends View<Game> implements KeyboardView {
  override readonly moveHelp = "Type a colour, such as G, or k:G for one knight move.";
  /** A resumed game goes on in the mode of its last move. */
  private wantsKnight: boolean =
    (this.now.moves.length > 0 ? parseMove(this.now.moves.at(-1)!).mode : this.flags.solverSettings.modes) ===
    "knight";
  /** The place in the palette that Space plays, for the colours that have no key. */
  private picked = 0;
  /** The cell in the middle of the view, where the board is larger than the screen. */
  private focus: readonly [number, number] = this.now.game.setup.start;

  private get onlyMode(): Mode | undefined {
    const modes = playableModes(this.now.game.setup);
    return modes === "both" ? undefined : modes;
  }

  private get mode(): Mode {
    return this.onlyMode ?? (this.wantsKnight ? "knight" : "orthogonal");
  }

  private get colors(): string {
    return this.now.game.setup.colors;
  }

  private get needsPicking(): boolean {
    return /\W/.test(this.colors);
  }

  override actions(): Action[] {
    const knight = { name: "knight", keys: ["K", "Tab"], label: "Knight Mode" };
    return [{ ...knight, isHidden: !!this.onlyMode, run: () => this.toggle() }, ...super.actions()];
  }

  override describe(): string[] {
    const heading = [...this.counters(), `Colours: ${[...this.colors].join(" ")}`].join("   ");
    return [heading, ...drawBoard(this.now.game)];
  }

  render(legend: readonly string[], message: string): string[] {
    const { game } = this.now;
    const view = this.viewport();
    const tiles = [...colorsOf([...this.colors])].map(([symbol, color], at) =>
      tile(symbol + (this.needsPicking && at === this.picked ? "<" : " "), color),
    );
    const palette = Array.from({ length: Math.ceil(tiles.length / TILES_IN_ROW) }, (_, row) =>
      tiles.slice(row * TILES_IN_ROW, (row + 1) * TILES_IN_ROW).join(tiles.length > 9 ? "" : " "),
    );
    const isCropped = view.height < game.board.length || view.width < game.board[0]!.length;
    const said = message === "" ? [] : wrap(message, PANEL_WIDTH);
    const panel = [
      style.bold("Color Fill"),
      ...this.counters(),
      "",
      ...palette,
      "",
      ...said.map(style.yellow),
      ...Array<string>(Math.max(0, 3 - said.length)).fill(""),
      ...(this.needsPicking ? [`${style.bold("[ ]")} pick, ${style.bold("Space")} plays it`] : []),
      ...legend,
      ...(isCropped ? [`${style.bold("Arrows")} scroll`] : []),
      style.dim(`@ start  · flood${game.jokers.length > 0 ? "  * joker" : ""}`),
    ];
    return sideBySide(
      drawBoard(game, game.status === "playing" ? flood(game, this.mode) : [], view),
      panel.length > screenRows() ? panel.filter(Boolean) : panel,
    );
  }

  override isMove(text: string): boolean {
    return text.length === 1 && this.colors.includes(text.toUpperCase());
  }

  readonly usesKey = this.isMove;

  pressKey(key: string): string {
    const { colors } = this;
    const scroll = SCROLLS[key];
    if (scroll) {
      const { top, left, height, width } = this.viewport();
      this.focus = [top + (height >> 1) + scroll[0], left + (width >> 1) + scroll[1]];
    }
    if (this.needsPicking) this.picked = (this.picked + colors.length + (PICKS[key] ?? 0)) % colors.length;
    const typed = this.isMove(key) || /\d/.test(colors) ? key : (colors[Number(key) - 1] ?? key);
    const color = this.needsPicking && key === "space" ? colors[this.picked]! : typed;
    if (/^[\p{L}\d]$/u.test(color)) this.session.play(this.moveOf(color));
    return "";
  }

  override moveOf(text: string): string {
    const { color, mode } = parseMove(text);
    return formatMove({ color, mode: mode === "knight" ? mode : this.mode });
  }

  protected override hintOptions(): object {
    return { modes: this.flags.solverSettings.modes === "both" ? "both" : this.mode };
  }

  private counters(): string[] {
    const { setup, jokers } = this.now.game;
    return [
      this.moveCounter(),
      `Knight Mode: ${this.mode === "knight" ? "on" : "off"}`,
      ...(setup.jokers.length > 0 ? [`Jokers: ${jokers.length}`] : []),
    ];
  }

  private viewport(): Viewport {
    const { board } = this.now.game;
    const height = Math.min(board.length, screenRows());
    const width = Math.min(board[0]!.length, Math.max(4, (screenColumns() - PANEL_WIDTH - 4) >> 1));
    const top = clamp(this.focus[0] - (height >> 1), board.length - height);
    return { top, left: clamp(this.focus[1] - (width >> 1), board[0]!.length - width), height, width };
  }

  private toggle(): string {
    if (this.onlyMode)
      return `This game allows only ${this.onlyMode === "knight" ? "knight" : "side"} moves.`;
    this.wantsKnight = !this.wantsKnight;
    this.session.dropHint();
    return `Knight Mode is ${this.wantsKnight ? "on" : "off"}.`;
  }
}

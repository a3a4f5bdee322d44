import { flood, formatMove, type Game, type Mode, parseMove, playableModes } from "@puzzles/colorfill-core";
import { commonActions, moveCounter, newGameAction, outcomeOf } from "../../play/actions.js";
import { sideBySide, wrap } from "../../terminal/layout.js";
import type { Style } from "../../terminal/style.js";
import type { Action, KeyboardView, PlayContext } from "../types.js";
import { drawBoard, type Viewport } from "./board.js";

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

export class ColorFillView implements KeyboardView {
  readonly moveHelp = "Type a colour, such as G, or k:G for one knight move.";
  readonly actions: readonly Action[];
  private chosenMode: Mode;
  /** The place in the palette that Space plays, for the colours that have no key. */
  private picked = 0;
  /** The cell in the middle of the view, where the board is larger than the screen. */
  private focus: readonly [number, number];

  constructor(private readonly context: PlayContext<Game>) {
    const { moves, game } = context.session.getSnapshot();
    const { modes } = context.flags.solverSettings;
    this.chosenMode =
      moves.length > 0 ? parseMove(moves.at(-1)!).mode : modes === "knight" ? modes : "orthogonal";
    this.focus = game.setup.start;
    this.actions = [
      {
        words: ["knight", "k"],
        keys: ["K", "tab"],
        isOffered: () => !this.onlyMode,
        run: () => this.toggle(),
      },
      ...commonActions(context, () => ({ modes: modes === "both" ? modes : this.mode })),
      newGameAction(context),
    ];
  }

  private get game(): Game {
    return this.context.session.getSnapshot().game;
  }

  private get onlyMode(): Mode | undefined {
    const modes = playableModes(this.game.setup);
    return modes === "both" ? undefined : modes;
  }

  private get mode(): Mode {
    return this.onlyMode ?? this.chosenMode;
  }

  private get needsPicking(): boolean {
    return /\W/.test(this.game.setup.colors);
  }

  describe(style: Style): string[] {
    const { game } = this;
    return [
      [...this.counters(), `Colours: ${[...game.setup.colors].join(" ")}`].join("   "),
      ...drawBoard(game, style),
    ];
  }

  render(style: Style, legend: readonly string[], message: string): string[] {
    const { game } = this;
    const { colors } = game.setup;
    const view = this.viewport();
    const tiles = [...colors].map((color, at) =>
      style.tile(color + (this.needsPicking && at === this.picked ? "<" : " "), color, colors),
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
      drawBoard(game, style, game.status === "playing" ? flood(game, this.mode) : [], view),
      panel.length > (process.stdout.rows || 24) ? panel.filter(Boolean) : panel,
    );
  }

  outcome(): string {
    return outcomeOf(this.game);
  }

  isMove(text: string): boolean {
    return text.length === 1 && this.game.setup.colors.includes(text.toUpperCase());
  }

  usesKey(key: string): boolean {
    return this.isMove(key);
  }

  pressKey(key: string): string {
    const { colors } = this.game.setup;
    const [down, across] = SCROLLS[key] ?? [];
    if (down !== undefined && across !== undefined) {
      const { top, left, height, width } = this.viewport();
      this.focus = [top + (height >> 1) + down, left + (width >> 1) + across];
    }
    if (this.needsPicking) this.picked = (this.picked + colors.length + (PICKS[key] ?? 0)) % colors.length;
    const typed = this.isMove(key) || /\d/.test(colors) ? key : (colors[Number(key) - 1] ?? key);
    const color = this.needsPicking && key === "space" ? colors[this.picked]! : typed;
    if (/^[\p{L}\d]$/u.test(color)) this.context.session.play(this.moveOf(color));
    return "";
  }

  moveOf(text: string): string {
    const { color, mode } = parseMove(text);
    return formatMove({ color, mode: mode === "knight" ? mode : this.mode });
  }

  private counters(): string[] {
    const { setup, jokers } = this.game;
    return [
      moveCounter(this.game),
      `Knight Mode: ${this.mode === "knight" ? "on" : "off"}`,
      ...(setup.jokers.length > 0 ? [`Jokers: ${jokers.length}`] : []),
    ];
  }

  private viewport(): Viewport {
    const { board } = this.game;
    const height = Math.min(board.length, process.stdout.rows || 24);
    const width = Math.min(
      board[0]!.length,
      Math.max(4, ((process.stdout.columns || 80) - PANEL_WIDTH - 4) >> 1),
    );
    const top = clamp(this.focus[0] - (height >> 1), board.length - height);
    return { top, left: clamp(this.focus[1] - (width >> 1), board[0]!.length - width), height, width };
  }

  private toggle(): string {
    if (this.onlyMode)
      return `This game allows only ${this.onlyMode === "knight" ? "knight" : "side"} moves.`;
    this.chosenMode = this.mode === "knight" ? "orthogonal" : "knight";
    this.context.session.dropHint();
    return `Knight Mode is ${this.mode === "knight" ? "on" : "off"}.`;
  }
}

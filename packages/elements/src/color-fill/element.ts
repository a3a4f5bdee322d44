import {
  createHistory,
  describeMove,
  flood,
  formatMove,
  fromSave,
  type Game,
  type History,
  isPuzzleError,
  legalMoves,
  type Mode,
  parseMove,
  pushMove,
  redo,
  type Save,
  type Setup,
  toSave,
  undo,
} from "@puzzles/colorfill-core";
import type { Solver } from "@puzzles/colorfill-core/worker";
import {
  type CSSResultGroup,
  html,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import { randomSeed } from "../shared/attributes.js";
import { renderBoardText } from "../shared/board-text.js";
import { renderTools } from "../shared/controls.js";
import { GameFrame } from "../shared/game-frame.js";
import { icons } from "../shared/icons.js";
import { layout } from "../shared/layout.js";
import { LazySolver } from "../shared/lazy-solver.js";
import { type Panel, panelStyles } from "../shared/panel.js";
import { Query } from "../shared/query.js";
import { type Core, type Step, setting } from "../shared/session.js";
import { theme } from "../shared/theme.js";
import { Allowance } from "./allowance.js";
import type { ColorFillSettings } from "./api.js";
import { BoardCanvas, type BoardInput } from "./board/board-canvas.js";
import type { Scene } from "./board/scene.js";
import { renderCounters } from "./counters.js";
import { findHint, type Hint, REVIEW_LIMITS } from "./hints.js";
import { actionOf } from "./keys.js";
import { type ColorFillMessages, colorFillMessages } from "./messages.js";
import { cellsTaken, percentFilled } from "./preview.js";
import { type Review, resultPanel } from "./result.js";
import { chosenDifficulty, dealFrom, type Given, settingsLike } from "./settings.js";
import { settingsPanel } from "./settings-form.js";
import { styles } from "./styles.js";
import { renderSwatches } from "./swatches.js";

export class ColorFillElement extends GameFrame<Game, Save, ColorFillMessages, Hint> {
  static override styles: CSSResultGroup = [theme, layout, panelStyles, styles];
  static override properties: PropertyDeclarations = {
    size: setting,
    colors: setting,
    start: setting,
    jokers: setting,
    allowance: setting,
    difficulty: setting,
    knight: { type: Boolean },
    hideSymbols: { type: Boolean, attribute: "hide-symbols" },
    togglingHints: { type: Boolean, attribute: "toggling-hints" },
    pointed: { state: true },
  };

  declare size: ColorFillSettings["size"];
  declare colors: ColorFillSettings["colors"];
  declare start: ColorFillSettings["start"];
  declare jokers: ColorFillSettings["jokers"];
  declare allowance: ColorFillSettings["allowance"];
  declare difficulty: ColorFillSettings["difficulty"];
  declare knight: boolean;
  declare hideSymbols: boolean;
  declare togglingHints: boolean;
  declare solver?: Solver;
  /** The colour under the pointer or the focus. */
  declare private pointed: string | undefined;

  protected readonly core: Core<Game, Save> = {
    createHistory,
    pushMove,
    undo,
    redo,
    toSave,
    fromSave,
    isPuzzleError,
  };
  protected readonly english: ColorFillMessages = colorFillMessages;
  readonly #solver: LazySolver<Solver> = new LazySolver(this, async () =>
    (await import("./solver.js")).startSolver(),
  );
  readonly #allowance: Allowance = new Allowance(this, this.#solver, (change) => this.amend(change));
  readonly #review: Query<Review> = new Query(this);
  readonly #canvas: BoardCanvas = new BoardCanvas(this);
  #pointsAtCell: boolean = false;

  constructor() {
    super();
    this.knight = false;
    this.hideSymbols = false;
    this.togglingHints = false;
  }

  get settings(): ColorFillSettings {
    const setup = this.game?.setup;
    return setup ? settingsLike(this, setup, this.#allowance.fitted) : {};
  }

  newGame(): void {
    this.#dealWith(this.settings);
  }

  override async hint(): Promise<string | null> {
    const move = await super.hint();
    if (move) this.#prefer({ knight: parseMove(move).mode === "knight" });
    return move;
  }

  get #mode(): Mode {
    return this.knight ? "knight" : "orthogonal";
  }

  protected deal(): Setup {
    const { setup, difficulty } = dealFrom(this);
    this.#allowance.begin(difficulty, !difficulty && !this.allowance && !this.board);
    return setup;
  }

  protected override stepped(step: Step<Game>, history: History): void {
    super.stepped(step, history);
    const { game } = history;
    this.#review.clear();
    this.pointed = undefined;
    if (step.kind === "open")
      this.#allowance.begin(game.setup.allowance === null ? chosenDifficulty(this) : undefined, false);
    if (step.kind !== "move") return void this.#canvas.animate(undefined, this.speed);

    const { text } = this;
    const { color, mode } = parseMove(step.move);
    const { changes, fired } = describeMove(step.before, step.move);
    this.knight = mode === "knight";
    this.#canvas.animate({ before: step.before, changes, fired }, this.speed);
    const played = text.played({
      color: text.colorName(color),
      knight: this.knight,
      moveCount: game.moveCount,
      allowance: game.setup.allowance,
      percent: percentFilled(game, flood(game, mode).length),
      jokersFired: fired.length,
    });
    this.announcement = game.status === "playing" ? played : `${played} ${text[game.status]}`;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const { history } = this;
    if (!history || this.readonly || !this.isConnected) return;
    this.#allowance.check(history);
    if (this.panel === "result" && this.#review.state === "idle") {
      this.#review.ask(async (signal) =>
        (await this.#solver.get()).review(history.game.setup, history.moves, { ...REVIEW_LIMITS, signal }),
      );
    }
  }

  protected async findHint(game: Game, signal: AbortSignal): Promise<Hint> {
    return findHint(
      await this.#solver.get(),
      game,
      this.togglingHints ? "both" : this.#mode,
      this.plan,
      signal,
    );
  }

  protected describeHint({ move, plan, optimal, winnable }: Hint): string {
    if (!move) return this.text.noHint;
    const { color, mode } = parseMove(move);
    return this.text.hinted({
      color: this.text.colorName(color),
      knight: mode === "knight",
      remaining: plan.length,
      optimal,
      winnable,
    });
  }

  protected onKey(event: KeyboardEvent): boolean {
    const action = actionOf(event, this.history!.game.setup.colors);
    if (action === "knight") this.#toggleKnight();
    else if (action === "hint") this.hintByKey();
    else if (action === "undo") this.undo();
    else if (action && !event.repeat) this.#chooseColor(action.color);
    return action !== undefined;
  }

  protected renderPlay(game: Game): TemplateResult {
    const { text } = this;
    const { board, colors } = game.setup;
    const hint = this.advice.answer?.move;
    const hinted = hint ? parseMove(hint).color : undefined;
    const color = this.readonly || this.panel ? undefined : (this.pointed ?? hinted);
    const taken = color ? cellsTaken(game, color, this.#mode) : undefined;
    const scene: Scene = {
      game,
      mode: this.#mode,
      flood: flood(game, this.#mode),
      symbols: !this.hideSymbols,
      preview: taken && { cells: taken, dim: !(this.pointed && this.#pointsAtCell) },
    };
    const label = text.board(board.length, board[0]!.length);
    const playable = legalMoves(game, this.#mode).map((move) => parseMove(move).color);
    return html`
      ${renderCounters(game, scene.flood.length, this.#allowance.awaited(game.setup) && !this.readonly, text)}
      <div class="stage ${board.length >= 1.6 * board[0]!.length && colors.length <= 8 ? "tall" : ""}">${this.#canvas.render(scene, label, this.#input(true))}${renderBoardText(label, game.board, text)}</div>
      ${
        this.readonly
          ? nothing
          : html`
            ${this.renderNotice(taken ? text.preview(text.colorName(color!), taken.length) : this.#renderTip(game))}
            ${renderSwatches(colors, { playable, hinted }, this.#input(false), text)}
            ${this.#renderTools()}`
      }`;
  }

  protected override playStyle({ setup: { board, colors } }: Game): Record<string, number> {
    const across = colors.length > 5 ? Math.ceil(colors.length / 2) : colors.length;
    return { "--_aspect": board[0]!.length / board.length, "--_across": across };
  }

  protected renderOwnPanel(name: string, game: Game): Omit<Panel, "name"> {
    if (name === "result") {
      const actions = {
        rewind: (count: number) => this.rewind(count),
        restart: () => this.restart(),
        newGame: () => this.newGame(),
      };
      return resultPanel(game, this.#review, actions, this.text);
    }
    const { settings, refusal, hideSymbols, togglingHints } = this;
    return settingsPanel(
      {
        setup: game.setup,
        settings,
        refusal,
        hideSymbols,
        togglingHints,
        prefer: (choices) => this.#prefer(choices),
        deal: (chosen) => this.#dealWith(chosen),
      },
      this.text,
    );
  }

  #renderTip(game: Game): unknown {
    const { text } = this;
    return (
      this.#allowance.renderWarning(game, text) ??
      html`${this.knight ? text.knightTip : text.tip} ${this.renderPanelLink(text.help, "help")}`
    );
  }

  #renderTools(): TemplateResult {
    const { text } = this;
    return renderTools([
      ...this.historyTools(),
      {
        part: "knight",
        icon: icons.knight,
        label: text.knight,
        key: "K",
        pressed: this.knight,
        act: () => this.#toggleKnight(),
      },
      this.restartTool(),
      { part: "new-game", icon: icons.plus, label: text.newGame, act: () => this.newGame() },
      { part: "settings", icon: icons.settings, label: text.settings, act: () => this.openPanel("settings") },
    ]);
  }

  #input(atCell: boolean): BoardInput {
    return {
      point: (color) => {
        this.#pointsAtCell = atCell;
        this.pointed = color;
      },
      choose: (color) => this.#chooseColor(color),
    };
  }

  #chooseColor(color: string): void {
    this.choose(formatMove({ color, mode: this.#mode }));
  }

  #toggleKnight(): void {
    this.advice.clear();
    this.plan = undefined;
    this.announcement = this.text.modeChanged(!this.knight);
    this.#prefer({ knight: !this.knight });
  }

  #prefer(choices: object): void {
    Object.assign(this, choices);
    this.changed();
  }

  // Tried first, so that settings which are refused leave the element's own as they were.
  #dealWith(settings: ColorFillSettings): void {
    const given: Given = { ...settings, board: undefined, seed: randomSeed() };
    if (!this.attempt(() => dealFrom(given))) return;
    Object.assign(this, given);
  }
}

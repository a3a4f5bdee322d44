import {
  describeMove,
  formatMove,
  type Game,
  type History,
  type Mode,
  parseMove,
  type Save,
  type Setup,
} from "@puzzles/colorfill-core";
import type { Solver } from "@puzzles/colorfill-core/worker";
import {
  type CSSResultGroup,
  html,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import { randomSeed } from "../shared/attributes.js";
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
import { describeHint, describePlayed } from "./announcements.js";
import type { ColorFillSettings } from "./api.js";
import { BoardCanvas, type BoardInput } from "./board/board-canvas.js";
import { core } from "./core.js";
import { renderCounters } from "./counters.js";
import { findHint, type Hint, REVIEW_LIMITS } from "./hints.js";
import { actionOf } from "./keys.js";
import { type ColorFillMessages, colorFillMessages } from "./messages.js";
import { type Review, resultPanel } from "./result.js";
import { chosenDifficulty, dealFrom, type Given, settingsLike } from "./settings.js";
import { settingsPanel } from "./settings-form.js";
import { measuresOf, renderStage, sceneOf } from "./stage.js";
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

  protected readonly core: Core<Game, Save> = core;
  protected readonly english: ColorFillMessages = colorFillMessages;
  readonly #solver: LazySolver<Solver> = new LazySolver(this, async () =>
    (await import("./solver.js")).startSolver(),
  );
  readonly #allowance: Allowance = new Allowance(this, this.#solver, (change) => this.amend(change));
  readonly #review: Query<Review> = new Query(this);
  readonly #canvas: BoardCanvas = new BoardCanvas(this);
  readonly #input: BoardInput = {
    point: (color, dim = false) => {
      this.#dim = dim;
      this.pointed = color;
    },
    choose: (color) => this.choose(formatMove({ color, mode: this.#mode })),
  };
  #dim: boolean = false;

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

    const { changes, fired } = describeMove(step.before, step.move);
    this.knight = parseMove(step.move).mode === "knight";
    this.#canvas.animate({ before: step.before, changes, fired }, this.speed);
    this.announcement = describePlayed(game, step.move, fired.length, this.text);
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

  protected describeHint(hint: Hint): string {
    return describeHint(hint, this.text);
  }

  protected onKey(event: KeyboardEvent): boolean {
    const action = actionOf(event, this.history!.game.setup.colors);
    if (action === "knight") this.#toggleKnight();
    else if (action === "hint") this.hintByKey();
    else if (action === "undo") this.undo();
    else if (action && !event.repeat) this.#input.choose(action.color);
    return action !== undefined;
  }

  protected renderPlay(game: Game): TemplateResult {
    const { text } = this;
    const hint = this.advice.answer?.move;
    const hinted = hint ? parseMove(hint).color : undefined;
    const color = this.readonly || this.panel ? undefined : (this.pointed ?? hinted);
    const scene = sceneOf(game, this.#mode, !this.hideSymbols, color, !this.pointed || this.#dim);
    const counters = renderCounters(scene, this.#allowance.awaited(game.setup) && !this.readonly, text);
    const stage = renderStage(this.#canvas, scene, this.#input, text);
    if (this.readonly) return html`${counters}${stage}`;
    const notice = scene.preview
      ? text.preview(text.colorName(color!), scene.preview.cells.length)
      : this.#renderTip(game);
    return html`${counters}${stage}${this.renderNotice(notice)}${renderSwatches(game, hinted, this.#input, text)}${this.#renderTools()}`;
  }

  protected override frameStyle(game: Game): Record<string, number> {
    return measuresOf(game.setup);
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

import {
  createGame,
  describeMove,
  formatMove,
  type Game,
  isPuzzleError,
  type Mode,
  parseMove,
  playableModes,
  type Save,
} from "@puzzles/colorfill-core";
import {
  createSession,
  type Session,
  type SessionHint,
  type Snapshot,
} from "@puzzles/colorfill-core/session";
import type { Solver } from "@puzzles/colorfill-core/worker";
import {
  type CSSResultGroup,
  html,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import { GameFrame } from "../shared/game-frame.js";
import { icons } from "../shared/icons.js";
import { layout } from "../shared/layout.js";
import { LazySolver } from "../shared/lazy-solver.js";
import type { Panel } from "../shared/panel.js";
import type { PlainWords } from "../shared/plain-words.js";
import { Query } from "../shared/query.js";
import { randomSeed, setting } from "../shared/settings.js";
import { theme } from "../shared/theme.js";
import { renderLink, type Tool } from "../shared/toolbar.js";
import { describeHint, describePlayed } from "./announcements.js";
import type { ColorFillSettings } from "./api.js";
import { BoardCanvas, type BoardInput } from "./board/board-canvas.js";
import { renderCounters } from "./counters.js";
import { actionOf } from "./keys.js";
import { type ColorFillMessages, colorFillMessages } from "./messages.js";
import { PANELS, panelsStyles } from "./panels.js";
import type { Review } from "./result.js";
import { optionsOf, settingsLike, withoutDefaultStart } from "./settings.js";
import { PLAIN_WORDS } from "./settings-form.js";
import { measuresOf, renderStage, sceneOf } from "./stage.js";
import { styles } from "./styles.js";
import { renderSwatches } from "./swatches.js";

/** The player is already playing. A par found in less time is higher, and so still safe. */
const FIT_LIMITS: object = { timeLimitMs: 3000 };
/** A player waits for the review, in a tab that may be on a phone. */
const REVIEW_LIMITS: object = { timeLimitMs: 8000, memoryLimitMb: 256 };

export class ColorFillElement extends GameFrame<Game, Session, ColorFillMessages> {
  static override styles: CSSResultGroup = [theme, layout, styles, panelsStyles];
  static override properties: PropertyDeclarations = {
    size: setting,
    shape: setting,
    allowedModes: { ...setting, attribute: "allowed-modes" },
    winRate: { ...setting, attribute: "win-rate" },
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
  declare shape: ColorFillSettings["shape"];
  declare allowedModes: ColorFillSettings["allowedModes"];
  declare winRate: ColorFillSettings["winRate"];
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

  protected readonly isRefusal: typeof isPuzzleError = isPuzzleError;
  protected readonly sourceOf: typeof optionsOf = optionsOf;
  protected readonly english: ColorFillMessages = colorFillMessages;
  protected readonly plainWords: PlainWords = PLAIN_WORDS;
  protected readonly solvers: LazySolver<Solver> = new LazySolver(this, async () =>
    (await import("./solver.js")).startSolver(),
  );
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
  #isFitted: boolean = false;
  #hasAskedFit: boolean = false;

  constructor() {
    super();
    this.knight = false;
    this.hideSymbols = false;
    this.togglingHints = false;
  }

  get settings(): ColorFillSettings {
    const setup = this.game?.setup;
    return setup ? settingsLike(this.given, setup, this.#isFitted) : {};
  }

  newGame(): void {
    this.#dealWith(this.settings);
    // Only other settings can help.
    if (this.refusal && this.game && this.hasControl("settings")) this.panel = "settings";
  }

  override async hint(): Promise<string | null> {
    const move = await super.hint();
    if (move && this.hintedMove && !this.#fixedMode)
      this.#prefer({ knight: parseMove(move).mode === "knight" });
    return move;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // Leaving the page ends the solver, and with it a fit.
    if (this.snapshot?.error) this.#hasAskedFit = false;
  }

  /** The only mode that the setup allows, if it leaves no choice. */
  get #fixedMode(): Mode | undefined {
    const modes = playableModes(this.snapshot!.game.setup);
    return modes === "both" ? undefined : modes;
  }

  get #mode(): Mode {
    return this.#fixedMode ?? (this.knight ? "knight" : "orthogonal");
  }

  /** What the settings ask of the solver for a game with no allowance, if anything. */
  get #wish(): object | undefined {
    const { allowance, difficulty, winRate } = this;
    const options = optionsOf({ allowance, difficulty, winRate });
    return (options.difficulty ?? options.winRate) === undefined ? undefined : options;
  }

  protected createSession(from: object | string, now: () => number): Session {
    const solver: Pick<Solver, "hint" | "deal"> = {
      hint: async (game, options) => (await this.solvers.get()).hint(game, options),
      // A readonly game plays out its script, which an allowance must not cut short.
      deal: async (options) =>
        this.readonly ? createGame(options) : (await this.solvers.get()).deal({ ...options, ...FIT_LIMITS }),
    };
    return createSession(from, { solver, now });
  }

  protected override toSave(session: Session): Save {
    return session.toSave({ elapsedMs: undefined });
  }

  protected override stepped(snapshot: Snapshot): void {
    super.stepped(snapshot);
    const { game, step, fitting } = snapshot;
    this.#review.clear();
    this.pointed = undefined;
    if (step.kind === "open") {
      this.#hasAskedFit = false;
      this.#isFitted = game.setup.allowance === null && (fitting || !!this.#wish);
    }
    if (step.kind !== "play" && step.kind !== "redo") return void this.#canvas.animate(undefined, this.speed);

    const { changes, fired } = describeMove(step.before, step.move);
    if (!this.#fixedMode) this.knight = parseMove(step.move).mode === "knight";
    this.#canvas.animate({ before: step.before, changes, fired }, this.speed);
    this.announcement = describePlayed(game, step.move, fired.length, this.text);
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const { snapshot } = this;
    if (!snapshot || this.readonly || !this.isConnected) return;
    if (!this.#hasAskedFit) this.#askFit(snapshot);
    if (this.panel === "result" && this.#review.state === "idle") {
      this.#review.ask(async (signal) =>
        (await this.solvers.get()).review(snapshot.game.setup, snapshot.moves, { ...REVIEW_LIMITS, signal }),
      );
    }
  }

  protected askHint(session: Session): Promise<SessionHint | null> {
    return session.hint({ modes: this.togglingHints && !this.#fixedMode ? "both" : this.#mode });
  }

  protected describeHint(hint: SessionHint): string {
    return describeHint(hint, !!this.#fixedMode || !this.hasControl("knight"), this.text);
  }

  protected onKey(event: KeyboardEvent): boolean {
    const action = actionOf(event, this.snapshot!.game.setup.colors);
    if (typeof action === "string" && !this.hasControl(action)) return false;
    if (action === "knight") this.#toggleKnight();
    else if (action === "hint") this.hintByKey();
    else if (action === "undo") this.undo();
    else if (action && !event.repeat) this.#input.choose(action.color);
    return action !== undefined;
  }

  protected renderPlay(game: Game): TemplateResult {
    const { text } = this;
    const hint = this.hintedMove;
    const hinted = hint ? parseMove(hint).color : undefined;
    const color = this.readonly || this.panel ? undefined : (this.pointed ?? hinted);
    const scene = sceneOf(game, this.#mode, !this.hideSymbols, color, !this.pointed || this.#dim);
    const counters = renderCounters(scene, this.snapshot!.fitting && this.#isFitted && !this.readonly, text);
    const stage = renderStage(this.#canvas, scene, this.#input, text);
    if (this.readonly) return html`${counters}${stage}`;
    const swatches = renderSwatches(game, hinted, this.#input, text);
    if (this.layout === "bare") return html`${stage}${swatches}`;
    const notice = scene.preview
      ? text.preview(text.colorName(color!), scene.preview.cells.length)
      : this.#renderWarning(game);
    const tip = this.#mode === "knight" ? text.knightTip : text.tip;
    return html`${counters}${stage}${this.renderNotice(notice, tip)}${swatches}${this.#renderTools()}`;
  }

  protected override frameStyle(game: Game): Record<string, number> {
    return measuresOf(game.setup);
  }

  protected panelOf(name: string, game: Game): Panel {
    const { text, settings, refusal, hideSymbols, togglingHints } = this;
    return PANELS[name]!({
      game,
      hasControl: (control) => this.hasControl(control),
      text,
      settings,
      refusal,
      hideSymbols,
      togglingHints,
      canToggle: !this.#fixedMode && this.hasControl("knight"),
      isDealing: !!this.dealing,
      review: this.#review,
      rewind: (count) => this.session!.rewind(count),
      restart: () => this.restart(),
      newGame: () => this.newGame(),
      prefer: (choices) => this.#prefer(choices),
      deal: (chosen) => this.#dealWith(chosen),
      edited: () => this.refuse(undefined),
    });
  }

  #askFit({ game: { setup, status }, fitting }: Snapshot): void {
    this.#hasAskedFit = true;
    if (setup.par !== undefined || status !== "playing") return;
    // The default allowance nearly always holds, so it waits for a move: a page that is only looked at loads no solver.
    if (fitting) void (this.#isFitted && this.session!.ready);
    else if (this.#isFitted) this.attempt(() => this.session!.fit(this.#wish ?? { difficulty: "normal" }));
    else if (setup.allowance !== null) this.session!.fit();
  }

  #renderWarning({ setup }: Game): TemplateResult | undefined {
    const { par, allowance } = setup;
    const allowedModes = setup.allowedModes === "any" ? undefined : setup.allowedModes;
    const { text } = this;
    if (par === undefined || allowance === null || par <= allowance) return undefined;
    const allow = (): void => {
      this.adopt({ allowance: par });
      this.because("move", () => this.session!.allow(par));
    };
    return html`${text.tightAllowance(par, allowedModes)} ${this.hasControl("settings") ? renderLink(text.allow(par), allow) : nothing}`;
  }

  #renderTools(): unknown {
    const { text } = this;
    const knight: Tool = {
      control: "knight",
      icon: icons.knight,
      label: text.knight,
      key: "K",
      pressed: this.knight,
      act: () => this.#toggleKnight(),
    };
    return this.renderTools([
      ...this.historyTools(),
      ...(this.#fixedMode ? [] : [knight]),
      this.restartTool(),
      { control: "new-game", icon: icons.plus, label: text.newGame, act: () => this.newGame() },
      {
        control: "settings",
        icon: icons.settings,
        label: text.settings,
        act: () => this.openPanel("settings"),
      },
    ]);
  }

  #toggleKnight(): void {
    if (this.#fixedMode) return;
    this.refusal = undefined;
    this.session!.dropHint();
    this.announcement = this.text.modeChanged(!this.knight);
    this.#prefer({ knight: !this.knight });
  }

  #prefer(choices: object): void {
    Object.assign(this, choices);
    this.changed("choice");
  }

  #dealWith(settings: ColorFillSettings): void {
    this.deal({ ...withoutDefaultStart(settings), board: undefined, seed: randomSeed() });
  }
}

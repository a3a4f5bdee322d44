import { initialState, Task, TaskStatus } from "@lit/task";
import {
  describeMove,
  flood,
  formatMove,
  type Game,
  type Mode,
  parModes,
  parseMove,
  playableModes,
} from "@puzzles/colorfill-core";
import {
  createSession,
  readSettings,
  type Session,
  type SessionHint,
  type Snapshot,
  settingsLike,
  withLeaps,
  withShapeFirst,
} from "@puzzles/colorfill-core/session";
import { settings } from "@puzzles/colorfill-core/settings";
import type { Solver } from "@puzzles/colorfill-core/worker";
import { pick } from "@puzzles/kit/internal";
import { waitingLimits } from "@puzzles/kit/session";
import { conflictsOf, type Settings } from "@puzzles/kit/settings";
import { type CSSResult, html, nothing, type PropertyDeclarations, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import type { SettingValues } from "../form.js";
import type { Cause, ReportedError } from "../shared/api.js";
import type { Tools } from "../shared/controls.js";
import { GameFrame } from "../shared/game-frame.js";
import type { Panel } from "../shared/panel.js";
import { propertiesOf } from "../shared/session-element.js";
import { renderLink } from "../shared/widgets.js";
import type { ColorFillSettings } from "./api.js";
import { BoardCanvas } from "./board/canvas.js";
import { renderCounters } from "./counters.js";
import { type ColorFillMessages, colorFillMessages, nameMove } from "./messages.js";
import { type Review, resultPanel, settingsPanel } from "./panels.js";
import { cellsTaken, percentFilled, type Scene } from "./scene.js";
import { styles } from "./styles.js";
import { type BoardInput, colorOfKey, renderSwatches } from "./swatches.js";

/** The settings that have the solver choose the move limit. */
const DIFFICULTY_SETTINGS: readonly string[] = conflictsOf(settings, "allowance");
/** A readonly game plays out its script, which a move limit must not cut short. So its limit waits. */
const POSTPONED: Error = new Error("the game is readonly");

export class ColorFillElement extends GameFrame<Game, ColorFillMessages, Solver> {
  static override styles: CSSResult = styles;
  static override properties: PropertyDeclarations = propertiesOf(settings);

  @property({ type: Boolean }) knight: boolean = false;
  @property({ type: Boolean, attribute: "hide-symbols" }) hideSymbols: boolean = false;
  @property({ type: Boolean, attribute: "toggling-hints" }) togglingHints: boolean = false;
  /** The colour under the pointer or the focus. */
  @state() private pointed?: string;

  protected readonly table: Settings = settings;
  protected readonly english: ColorFillMessages = colorFillMessages;
  protected override readonly saveExtras: object = { elapsedMs: undefined };
  /** The ended game whose result has been on show. */
  #reviewed: Snapshot | undefined;
  readonly #review: Task<[Snapshot | undefined], Review> = new Task(this, {
    args: () => [this.#reviewed],
    task: async ([ended], { signal }) =>
      ended
        ? (await this.getSolver()).review(ended.game.setup, ended.moves, {
            ...waitingLimits.review,
            signal,
          })
        : initialState,
  });
  readonly #canvas: BoardCanvas = new BoardCanvas(this);
  readonly #input: BoardInput = {
    point: (color, dim = false) => {
      this.#dim = dim;
      this.pointed = color;
    },
    choose: (color) => this.choose(formatMove({ color, mode: this.#mode })),
  };
  #dim: boolean = false;
  #hasAskedFit: boolean = false;

  get settings(): ColorFillSettings {
    const { save } = this;
    return save ? settingsLike(save, this.given) : {};
  }

  override newGame(): void {
    super.newGame();
    // Only other settings can help.
    if (this.refusal && this.game && this.hasControl("settings")) this.panel = "settings";
  }

  override async hint(): Promise<string | null> {
    const move = await super.hint();
    if (move && this.hintedMove && !this.#fixedMode)
      this.prefer({ knight: parseMove(move).mode === "knight" });
    return move;
  }

  // Leaving the page ends the solver, so its work is asked for again on return.
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#hasAskedFit = false;
    if (this.#review.status !== TaskStatus.PENDING) return;
    this.#review.abort();
    this.#reviewed = undefined;
  }

  protected override get solverError(): unknown {
    return super.solverError === POSTPONED ? null : super.solverError;
  }

  protected get hintOptions(): object {
    return { modes: this.togglingHints && !this.#fixedMode ? "both" : this.#mode };
  }

  get #canToggle(): boolean {
    return !this.#fixedMode && this.hasControl("knight");
  }

  /** The only mode that the setup allows, if it leaves no choice. */
  get #fixedMode(): Mode | undefined {
    const modes = playableModes(this.snapshot!.game.setup);
    return modes === "both" ? undefined : modes;
  }

  get #mode(): Mode {
    return this.#fixedMode ?? (this.knight ? "knight" : "orthogonal");
  }

  // Only the page's `knight` asks for leaps. In a deal of the player's, it is just the toggle's last state.
  protected optionsOf(given: SettingValues, cause: Cause): object {
    const options = readSettings(withShapeFirst(given));
    return this.knight && cause === "open" ? withLeaps(options) : options;
  }

  protected createSession(from: object | string): Session {
    const solver: Pick<Solver, "hint" | "deal"> = {
      hint: async (game, options) => (await this.getSolver()).hint(game, options),
      deal: async (options) => {
        if (this.readonly) throw POSTPONED;
        return (await this.getSolver()).deal({ ...options, ...waitingLimits.fit });
      },
    };
    // The game shows no clock, so no time may get into its saves.
    return createSession(from, { solver, now: () => 0 });
  }

  protected async loadSolver(): Promise<Solver> {
    return (await import("./solver.js")).startSolver();
  }

  protected override stepped(snapshot: Snapshot): void {
    super.stepped(snapshot);
    const { game, step } = snapshot;
    this.#reviewed = undefined;
    this.pointed = undefined;
    if (step.kind === "open") this.#hasAskedFit = false;
    if (step.kind !== "play" && step.kind !== "redo") return void this.#canvas.animate();

    const { changes, fired } = describeMove(step.before, step.move);
    if (!this.#fixedMode) this.knight = parseMove(step.move).mode === "knight";
    this.#canvas.animate({ before: step.before, changes, fired }, this.speed);
    this.announcement = this.#describePlayed(game, step.move, fired.length);
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const { snapshot } = this;
    if (this.readonly) this.#hasAskedFit = false;
    if (!snapshot || this.readonly || !this.isConnected) return;
    if (!this.#hasAskedFit) this.#askFit(snapshot);
    if (this.panel === "result") this.#reviewed ??= snapshot;
  }

  protected describeHint(move: string, { plan, optimal, winnable }: SessionHint): string {
    const outlook = { remaining: plan.length, optimal, winnable, oneMode: !this.#canToggle };
    return this.text.hinted({ ...nameMove(move, this.text), ...outlook });
  }

  protected override onKey(event: KeyboardEvent): boolean {
    const color = colorOfKey(event, this.snapshot!.game.setup.colors);
    if (color && !event.repeat) this.#input.choose(color);
    if (color) return true;
    if (event.key.toUpperCase() !== "U" || !this.hasControl("undo")) return super.onKey(event);
    this.undo();
    return true;
  }

  protected override get tools(): Tools {
    const { text } = this;
    const knight = { label: text.knight, key: "K", pressed: this.knight, act: () => this.#toggleKnight() };
    return {
      ...super.tools,
      knight: this.#fixedMode ? undefined : knight,
      "new-game": { label: text.newGame, act: () => this.newGame() },
      settings: { label: text.settings, act: () => this.openPanel("settings") },
    };
  }

  protected renderPlay(game: Game): unknown {
    const { text } = this;
    const mode = this.#mode;
    const hinted = this.hintedMove && parseMove(this.hintedMove).color;
    const color = this.readonly || this.panel ? undefined : (this.pointed ?? hinted);
    const preview = color ? cellsTaken(game, color, mode) : undefined;
    const dim = !this.pointed || this.#dim;
    const scene: Scene = { game, mode, flood: flood(game, mode), symbols: !this.hideSymbols, preview, dim };
    const awaitsAllowance = this.snapshot!.fitting && game.setup.allowance === null && !this.readonly;
    const counters = renderCounters(scene, awaitsAllowance, text);
    const stage = this.#canvas.render(scene, this.#input, text);
    if (this.readonly) return html`${counters}${stage}`;
    const swatches = renderSwatches(game, hinted, this.#input, text);
    if (this.layout === "bare") return html`${stage}${swatches}`;
    const notice = preview ? text.preview(text.colorName(color!), preview.length) : this.#renderWarning(game);
    const tip = mode === "knight" ? text.knightTip : text.tip;
    return html`${counters}${stage}${this.renderNotice(notice, tip)}${swatches}${this.renderTools()}`;
  }

  /** The board's shape, and how many swatches go in a row beside it. */
  protected frameStyle({ setup: { board, colors } }: Game): Record<string, number> {
    const across = colors.length > 5 ? Math.ceil(colors.length / 2) : colors.length;
    return { "--_aspect": board[0]!.length / board.length, "--_across": across };
  }

  protected panelOf(name: string): Panel {
    if (name === "settings") return settingsPanel(this, this.#canToggle);
    const { status, value } = this.#review;
    return resultPanel(this, status === TaskStatus.COMPLETE ? value : undefined, status === TaskStatus.ERROR);
  }

  /** `game` is the position after the move. */
  #describePlayed(game: Game, move: string, jokersFired: number): string {
    const { text } = this;
    const { moveCount, status, setup } = game;
    const percent = percentFilled(game, flood(game, parseMove(move).mode).length);
    const figures = { moveCount, allowance: setup.allowance, percent, jokersFired };
    const played = text.played({ ...nameMove(move, text), ...figures });
    return status === "playing" ? played : `${played} ${text[status]}`;
  }

  #askFit({ game: { setup, status } }: Snapshot): void {
    this.#hasAskedFit = true;
    const session = this.session!;
    // A limit that is only to be checked waits for a move, so that a page that is just looked at loads no solver.
    if (session.toSave().pending) return void (setup.allowance === null && session.ready);
    if (setup.par !== undefined || status !== "playing") return;
    if (setup.allowance !== null) return void session.fit();
    // A save with neither par nor limit gets the difficulty that the page asks for.
    const asked = readSettings(pick(this.given, DIFFICULTY_SETTINGS));
    const refuse = (error: ReportedError): void => this.report(error);
    if (Object.keys(asked).length > 0) this.attempt(() => session.fit(asked), refuse);
  }

  #renderWarning({ setup }: Game): unknown {
    const { par, allowance } = setup;
    const { text } = this;
    if (par === undefined || allowance === null || par <= allowance) return undefined;
    const allow = (): void => {
      const rivals = DIFFICULTY_SETTINGS.map((name) => [name, undefined]);
      this.adopt({ ...Object.fromEntries(rivals), allowance: par });
      this.because({ cause: "move" }, () => this.session!.allow(par));
    };
    return html`${text.tightAllowance(par, parModes(setup))} ${this.hasControl("settings") ? renderLink(text.allow(par), allow) : nothing}`;
  }

  #toggleKnight(): void {
    this.refusal = undefined;
    this.session!.dropHint();
    this.announcement = this.text.modeChanged(!this.knight);
    this.prefer({ knight: !this.knight });
  }
}

import { initialState, Task, TaskStatus } from "@lit/task";
import {
  describeMove,
  formatMove,
  type Game,
  type Mode,
  parModes,
  parseMove,
  playableModes,
  type Save,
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
import {
  type CSSResultGroup,
  html,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import type { SettingValues } from "../form.js";
import type { Cause } from "../shared/api.js";
import { GameFrame } from "../shared/game-frame.js";
import { icons } from "../shared/icons.js";
import { layout } from "../shared/layout.js";
import { LazySolver } from "../shared/lazy-solver.js";
import type { Panel } from "../shared/panel.js";
import type { PlainWords } from "../shared/plain-words.js";
import { propertiesOf } from "../shared/session-element.js";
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
import { PLAIN_WORDS } from "./settings-form.js";
import { measuresOf, renderStage, sceneOf } from "./stage.js";
import { styles } from "./styles.js";
import { renderSwatches } from "./swatches.js";

/** The settings that have the solver choose the move limit. */
const DIFFICULTY_SETTINGS: readonly string[] = conflictsOf(settings, "allowance");
/** A readonly game plays out its script, which a move limit must not cut short. So its limit waits. */
const POSTPONED: Error = new Error("the game is readonly");

export class ColorFillElement extends GameFrame<Game, Session, ColorFillMessages> {
  static override styles: CSSResultGroup = [theme, layout, styles, panelsStyles];
  static override settings: Settings = settings;
  static override properties: PropertyDeclarations = {
    ...propertiesOf(settings),
    knight: { type: Boolean },
    hideSymbols: { type: Boolean, attribute: "hide-symbols" },
    togglingHints: { type: Boolean, attribute: "toggling-hints" },
    pointed: { state: true },
  };

  declare knight: boolean;
  declare hideSymbols: boolean;
  declare togglingHints: boolean;
  declare solver?: Solver;
  /** The colour under the pointer or the focus. */
  declare private pointed: string | undefined;

  protected readonly english: ColorFillMessages = colorFillMessages;
  protected readonly plainWords: PlainWords = PLAIN_WORDS;
  protected readonly solvers: LazySolver<Solver> = new LazySolver(this, async () =>
    (await import("./solver.js")).startSolver(),
  );
  /** The ended game whose result has been on show. */
  #reviewed: Snapshot | undefined;
  readonly #review: Task<[Snapshot | undefined], Review> = new Task(this, {
    args: () => [this.#reviewed],
    task: async ([ended], { signal }) =>
      ended
        ? (await this.solvers.get()).review(ended.game.setup, ended.moves, {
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

  constructor() {
    super();
    this.knight = false;
    this.hideSymbols = false;
    this.togglingHints = false;
  }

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
      this.#prefer({ knight: parseMove(move).mode === "knight" });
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

  protected createSession(from: object | string, now: () => number): Session {
    const solver: Pick<Solver, "hint" | "deal"> = {
      hint: async (game, options) => (await this.solvers.get()).hint(game, options),
      deal: async (options) => {
        if (this.readonly) throw POSTPONED;
        return (await this.solvers.get()).deal({ ...options, ...waitingLimits.fit });
      },
    };
    return createSession(from, { solver, now });
  }

  protected override toSave(session: Session): Save {
    return session.toSave({ elapsedMs: undefined });
  }

  protected override stepped(snapshot: Snapshot): void {
    super.stepped(snapshot);
    const { game, step } = snapshot;
    this.#reviewed = undefined;
    this.pointed = undefined;
    if (step.kind === "open") this.#hasAskedFit = false;
    if (step.kind !== "play" && step.kind !== "redo") return void this.#canvas.animate(undefined, this.speed);

    const { changes, fired } = describeMove(step.before, step.move);
    if (!this.#fixedMode) this.knight = parseMove(step.move).mode === "knight";
    this.#canvas.animate({ before: step.before, changes, fired }, this.speed);
    this.announcement = describePlayed(game, step.move, fired.length, this.text);
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const { snapshot } = this;
    if (this.readonly) this.#hasAskedFit = false;
    if (!snapshot || this.readonly || !this.isConnected) return;
    if (!this.#hasAskedFit) this.#askFit(snapshot);
    if (this.panel === "result") this.#reviewed ??= snapshot;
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
    const counters = renderCounters(
      scene,
      this.snapshot!.fitting && game.setup.allowance === null && !this.readonly,
      text,
    );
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

  protected frameStyle(game: Game): Record<string, number> {
    return measuresOf(game.setup);
  }

  protected panelOf(name: string, game: Game): Panel {
    const { hideSymbols, togglingHints } = this;
    const { status, value } = this.#review;
    return PANELS[name]!({
      ...this.formView,
      game,
      helped: this.snapshot!.helped,
      hasControl: (control) => this.hasControl(control),
      hideSymbols,
      togglingHints,
      canToggle: !this.#fixedMode && this.hasControl("knight"),
      review: status === TaskStatus.COMPLETE ? value! : status === TaskStatus.ERROR ? "failed" : "pending",
      rewind: (count) => this.session!.rewind(count),
      restart: () => this.restart(),
      newGame: () => this.newGame(),
      prefer: (choices) => this.#prefer(choices),
    });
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
    if (Object.keys(asked).length > 0) this.attempt(() => session.fit(asked));
  }

  #renderWarning({ setup }: Game): TemplateResult | undefined {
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
}

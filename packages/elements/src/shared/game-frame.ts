import { html, nothing, type PropertyDeclarations, type PropertyValues, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { renderKeys, type Tool } from "./controls.js";
import { icons } from "./icons.js";
import { historyKey, isPlain } from "./keys.js";
import type { CommonMessages } from "./messages.js";
import { type Panel, renderPanel } from "./panel.js";
import { Query } from "./query.js";
import { type AnyGame, type History, Session, type Step } from "./session.js";

export interface AnyHint {
  readonly move: string | null;
  readonly plan: readonly string[];
}

/** The half of a game element that both games draw alike: focus, keys, panels, hints and announcements. */
export abstract class GameFrame<
  Game extends AnyGame,
  Save extends object,
  Messages extends CommonMessages,
  Hint extends AnyHint,
> extends Session<Game, Save> {
  static override properties: PropertyDeclarations = {
    messages: { attribute: false },
    solver: { attribute: false },
    readonly: { type: Boolean },
    speed: { type: Number },
    panel: { state: true },
    announcement: { state: true },
  };

  declare messages?: Partial<Messages>;
  declare readonly: boolean;
  declare speed: number;
  /** The name of the open panel. */
  declare protected panel: string | undefined;
  declare protected announcement: string;

  protected abstract readonly english: Messages;
  protected readonly advice: Query<Hint> = new Query(this);
  /** The rest of the last hint's plan, for as long as the player follows it. */
  protected plan: readonly string[] | undefined;

  #hadFocus: boolean = false;
  #shownPanel: string | undefined;
  #opener: HTMLElement | undefined;

  constructor() {
    super();
    this.readonly = false;
    this.speed = 1;
    // On the host, so that keys also arrive when the page gives the element a `tabindex` of its own.
    this.addEventListener("keydown", (event) => this.#onKey(event));
  }

  protected abstract findHint(game: Game, signal: AbortSignal): Promise<Hint>;
  protected abstract describeHint(hint: Hint): string;
  /** Handles a key of this game's own, and tells whether it was one. */
  protected abstract onKey(event: KeyboardEvent): boolean;
  protected abstract renderPlay(game: Game): TemplateResult;
  protected abstract renderOwnPanel(name: string, game: Game): Omit<Panel, "name">;

  /** Custom properties that the game's layout needs. */
  protected frameStyle(_game: Game): Record<string, number> {
    return {};
  }

  protected get text(): Messages {
    return { ...this.english, ...this.messages };
  }

  async hint(): Promise<string | null> {
    const { game } = this;
    if (game?.status !== "playing") return null;
    this.refusal = undefined;
    const hint = await this.advice.ask((signal) => this.findHint(game, signal));
    if (!hint) return null;
    this.plan = hint.move ? hint.plan : undefined;
    this.announcement = this.describeHint(hint);
    return hint.move;
  }

  override focus(options?: FocusOptions): void {
    (this.#find(".panel [data-first]") ?? this.#find(".panel") ?? this.#find(".frame"))?.focus(options);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // Questions that were cancelled on leaving the page are asked again.
    this.requestUpdate();
  }

  protected override stepped(step: Step<Game>, { game }: History<Game>): void {
    this.advice.clear();
    this.plan = step.kind === "move" && step.move === this.plan?.[0] ? this.plan.slice(1) : undefined;
    this.panel = step.kind === "move" && game.status !== "playing" && !this.readonly ? "result" : undefined;
    if (step.kind === "undo") this.announcement = this.text.undone(game.moveCount);
    if (step.kind === "deal" && this.hasUpdated) this.announcement = this.text.started;
  }

  /** Plays a move that came from the player, who is told if it is refused. */
  protected choose(move: string): void {
    if (this.readonly || this.game?.status !== "playing") return;
    if (!this.attempt(() => this.play(move))) this.announcement = this.text.error(this.refusal!);
  }

  protected historyTools(): Tool[] {
    const { text } = this;
    const { game, moves, undone } = this.history!;
    return [
      {
        part: "undo",
        icon: icons.undo,
        label: text.undo,
        key: "Control+Z",
        disabled: !moves.length,
        act: () => this.undo(),
      },
      {
        part: "redo",
        icon: icons.redo,
        label: text.redo,
        key: "Control+Y",
        disabled: !undone.length,
        act: () => this.redo(),
      },
      {
        part: "hint",
        icon: icons.hint,
        label: text.hint,
        key: "H",
        disabled: game.status !== "playing",
        busy: this.advice.state === "pending",
        act: () => this.hint(),
      },
    ];
  }

  protected restartTool(): Tool {
    return { part: "restart", icon: icons.restart, label: this.text.restart, act: () => this.restart() };
  }

  protected renderPanelLink(label: string, panel: string): TemplateResult {
    return html`<button class="link" @click=${() => this.openPanel(panel)}>${label}</button>`;
  }

  protected openPanel(name: string | undefined): void {
    if (this.panel) this.refusal = undefined;
    this.panel = name;
  }

  /** The line under the board. It shows `otherwise` when there is no refusal, result or hint. */
  protected renderNotice(otherwise: unknown): TemplateResult {
    const { text, advice } = this;
    const refusal = this.panel ? undefined : this.refusal;
    let content = otherwise;
    if (refusal) content = text.error(refusal);
    else if (this.history!.game.status !== "playing")
      content = this.renderPanelLink(text.showResult, "result");
    else if (advice.state === "pending") content = text.thinking;
    else if (advice.state === "failed") content = text.solverFailed;
    else if (advice.answer) content = this.describeHint(advice.answer);
    return html`<p class="notice ${refusal ? "error" : ""}" part="notice">${content}</p>`;
  }

  protected override render(): TemplateResult {
    const game = this.history?.game;
    // Read now, since the render may remove or freeze the control that has the focus.
    const focused = this.shadowRoot?.activeElement as HTMLElement | null | undefined;
    this.#hadFocus = Boolean(focused);
    if (this.panel && !this.#shownPanel) this.#opener = focused ?? undefined;
    return html`
      <div
        class="frame"
        part="frame"
        role="group"
        aria-label=${this.text.title}
        tabindex=${this.readonly ? nothing : 0}
        style=${styleMap(game ? this.frameStyle(game) : {})}
      >
        ${
          game
            ? html`<div class="play ${this.readonly ? "readonly" : ""}" ?inert=${Boolean(this.panel)}>${this.renderPlay(game)}</div>`
            : html`<p class="error" part="error" role="alert">${this.refusal && this.text.error(this.refusal)}</p>`
        }
        ${game && this.panel ? this.#renderPanel(this.panel, game) : nothing}
        <div class="unseen" role="status">${this.announcement}</div>
      </div>`;
  }

  protected override firstUpdated(): void {
    if (this.autofocus) this.focus({ preventScroll: true });
  }

  // The focus moves only within a game that already has it, so that none takes another's keys.
  protected override updated(_changed: PropertyValues): void {
    const panelChanged = this.panel !== this.#shownPanel;
    this.#shownPanel = this.panel;
    if (!this.#hadFocus) return;
    if (panelChanged && !this.panel) this.#opener?.focus({ preventScroll: true });
    if (panelChanged && this.panel) this.focus();
    else if (!this.shadowRoot!.activeElement) this.focus({ preventScroll: true });
  }

  /** Focuses a control of the game, if the focus is still in the game. */
  protected async moveFocus(selector: string): Promise<void> {
    await this.updateComplete;
    if (this.matches(":focus-within")) this.#find(selector)?.focus({ preventScroll: true });
  }

  #find(selector: string): HTMLElement | null | undefined {
    return this.shadowRoot?.querySelector(selector);
  }

  #renderPanel(name: string, game: Game): TemplateResult {
    const { help, helpText, helpKeys, close } = this.text;
    const panel =
      name === "help"
        ? { title: help, body: html`${helpText.map((line) => html`<p>${line}</p>`)}${renderKeys(helpKeys)}` }
        : this.renderOwnPanel(name, game);
    return renderPanel({ name, ...panel }, close, () => this.openPanel(undefined));
  }

  #onKey(event: KeyboardEvent): void {
    if (this.readonly || !this.history || event.isComposing || event.defaultPrevented) return;
    const action = historyKey(event);
    if (event.key === "Escape" && this.panel) this.openPanel(undefined);
    else if (this.panel && this.panel !== "result") return;
    else if (action) this[action]();
    else if (!isPlain(event)) return;
    else if (event.key === "?") this.openPanel("help");
    else if (!this.onKey(event)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** A hint by key also moves the focus to its control, so that Enter plays it. */
  protected async hintByKey(): Promise<void> {
    if (await this.hint()) await this.moveFocus(".hinted");
  }
}

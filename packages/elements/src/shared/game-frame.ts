import type { PlayedGame, Session, SessionHint, Snapshot } from "@puzzles/kit/session";
import { html, nothing, type PropertyDeclarations, type PropertyValues, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { renderKeys, type Tool } from "./controls.js";
import { icons } from "./icons.js";
import { historyKey, isPlain } from "./keys.js";
import type { CommonMessages } from "./messages.js";
import { type Panel, renderPanel } from "./panel.js";
import { SessionElement } from "./session-element.js";

/** The half of a game element that both games draw alike: focus, keys, panels, hints and announcements. */
export abstract class GameFrame<
  Game extends PlayedGame,
  Own extends Session<Game>,
  Messages extends CommonMessages,
> extends SessionElement<Game, Own> {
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

  protected abstract askHint(session: Own): Promise<SessionHint | null>;
  protected abstract describeHint(hint: SessionHint): string;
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
    if (this.game?.status !== "playing") return null;
    this.refusal = undefined;
    const hint = await this.askHint(this.session!).catch(console.error);
    if (!hint) return null;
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

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.snapshot?.hinting) this.session!.dropHint();
  }

  protected override stepped({ step, game }: Snapshot<Game>): void {
    const hasEnded = "move" in step && game.status !== "playing";
    this.panel = hasEnded && !this.readonly ? "result" : undefined;
    if (step.kind === "undo") this.announcement = this.text.undone(game.moveCount);
    if (step.kind === "open" && this.hasUpdated) this.announcement = this.text.started;
  }

  /** Plays a move that came from the player, who is told if it is refused. */
  protected choose(move: string): void {
    if (this.readonly || this.game?.status !== "playing") return;
    if (!this.attempt(() => this.play(move))) this.announcement = this.text.error(this.refusal!);
  }

  protected historyTools(): Tool[] {
    const { text } = this;
    const { game, moves, undone, hinting } = this.snapshot!;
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
        busy: hinting,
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
    const { text } = this;
    const { game, hint, hinting, error } = this.snapshot!;
    const refusal = this.panel ? undefined : this.refusal;
    let content = otherwise;
    if (refusal) content = text.error(refusal);
    else if (game.status !== "playing") content = this.renderPanelLink(text.showResult, "result");
    else if (hinting) content = text.thinking;
    else if (hint) content = this.describeHint(hint);
    else if (error) content = text.solverFailed;
    return html`<p class="notice ${refusal ? "error" : ""}" part="notice">${content}</p>`;
  }

  protected override render(): TemplateResult {
    const game = this.snapshot?.game;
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
    if (this.readonly || !this.snapshot || event.isComposing || event.defaultPrevented) return;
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

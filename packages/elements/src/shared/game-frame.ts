import type { PlayedGame, Session, SessionHint, Snapshot } from "@puzzles/kit/session";
import {
  adoptStyles,
  type CSSResult,
  html,
  type LitElement,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import { styleMap } from "lit/directives/style-map.js";
import type { Tool } from "./controls.js";
import { EchoGuard } from "./echo-guard.js";
import { icons } from "./icons.js";
import { historyKey, isPlain } from "./keys.js";
import type { CommonMessages } from "./messages.js";
import { offerOf } from "./offer.js";
import { SessionElement } from "./session-element.js";
import type { Given } from "./settings.js";

/** A game's panels. They are loaded once the game is touched, so that it is playable sooner. */
export interface Panels<View> {
  readonly styles: CSSResult;
  render(name: string, view: View, close: () => void): TemplateResult;
}

/** The half of a game element that both games draw alike: focus, keys, panels, hints and announcements. */
export abstract class GameFrame<
  Game extends PlayedGame,
  Own extends Session<Game>,
  Messages extends Required<CommonMessages>,
  View,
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

  #panels: Panels<View> | undefined;
  #loading: Promise<void> | undefined;
  #hadFocus: boolean = false;
  #shownPanel: string | undefined;
  #opener: HTMLElement | undefined;

  constructor() {
    super();
    this.readonly = false;
    this.speed = 1;
    // On the host, so that keys also arrive when the page gives the element a `tabindex` of its own.
    this.addEventListener("keydown", (event) => this.#onKey(event));
    for (const type of ["keydown", "pointerdown"]) this.addEventListener(type, () => this.#loadPanels());
    new EchoGuard(this, () => this.panel);
  }

  protected abstract askHint(session: Own): Promise<SessionHint | null>;
  protected abstract describeHint(hint: SessionHint): string;
  /** Handles a key of this game's own, and tells whether it was one. */
  protected abstract onKey(event: KeyboardEvent): boolean;
  protected abstract renderPlay(game: Game): TemplateResult;
  protected abstract importPanels(): Promise<Panels<View>>;
  protected abstract panelView(game: Game): View;

  /** Custom properties that the game's layout needs. */
  protected frameStyle(_game: Game): Record<string, number> {
    return {};
  }

  protected get text(): Messages {
    return { ...this.english, ...this.messages };
  }

  async hint(): Promise<string | null> {
    void this.current;
    while (this.dealing) await this.dealing.done;
    if (this.game?.status !== "playing") return null;
    this.refusal = undefined;
    const hint = await this.askHint(this.session!).catch(console.error);
    if (!hint) return null;
    this.announcement = this.#describeAdvice(hint);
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

  // A board with a target par takes a while, and the result would hide the word on it.
  protected override deal(settings: Given): void {
    super.deal(settings);
    if (this.panel === "result") this.panel = undefined;
  }

  /** Plays a move that came from the player, who is told if it is refused: in those `words`, if any are given. */
  protected choose(move: string, words?: string): void {
    if (this.readonly || this.game?.status !== "playing" || this.attempt(() => this.play(move))) return;
    if (words) this.refusal = { ...this.refusal!, message: words };
    this.announcement = this.text.error(this.refusal!);
  }

  /** The move whose control is marked. Where the hint is to undo, that button is marked instead. */
  protected get hintedMove(): string | undefined {
    const { hint } = this.snapshot!;
    return (!hint?.undo && hint?.move) || undefined;
  }

  protected historyTools(): Tool[] {
    const { text } = this;
    const { game, moves, undone, hint, hinting } = this.snapshot!;
    return [
      {
        part: hint?.undo ? "undo hinted" : "undo",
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
        act: (byKey) => (byKey && hinting ? this.#playHint() : this.hint()),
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
    this.refusal = undefined;
    this.panel = name;
  }

  /** The line under the board. `passing` is a word on what is pointed at, and `tip` is for when there is no other. */
  protected renderNotice(passing: unknown, tip: string): TemplateResult {
    const { text } = this;
    const { game, hint, hinting, error } = this.snapshot!;
    const refusal = this.panel ? undefined : this.refusal;
    let content = passing;
    if (refusal) content = text.error(refusal);
    else if (this.dealing) content = text.dealing;
    else if (game.status !== "playing")
      content = [this.renderPanelLink(text.showResult, "result"), this.#renderOffer()];
    else if (hinting) content = text.thinking;
    else if (hint) content = this.#describeAdvice(hint);
    else if (error)
      content ??= [this.isRefusal(error) ? text.error(error) : text.solverFailed, this.#renderOffer()];
    content ??= [this.#renderOffer() ?? `${tip} `, this.renderPanelLink(text.help, "help")];
    return html`<p class="notice ${refusal ? "error" : ""}" part="notice">${content}</p>`;
  }

  protected override render(): TemplateResult {
    const game = this.snapshot?.game;
    // Read now, since the render may remove or freeze the control that has the focus.
    const focused = this.shadowRoot?.activeElement as HTMLElement | null | undefined;
    this.#hadFocus = Boolean(focused);
    const panel = this.#panels && this.panel;
    if (this.panel) this.#loadPanels();
    if (panel && !this.#shownPanel) this.#opener = focused ?? undefined;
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
            ? html`<div class="play ${this.readonly ? "readonly" : ""}" ?inert=${Boolean(panel)}>${this.renderPlay(game)}</div>`
            : this.dealing
              ? html`<p class="waiting muted" role="status">${this.text.dealing}</p>`
              : html`<p class="error" part="error" role="alert">${this.refusal && this.text.error(this.refusal)}</p>`
        }
        ${game && panel ? this.#panels!.render(panel, this.panelView(game), () => this.openPanel(undefined)) : nothing}
        <div class="unseen" role="status">${this.announcement}</div>
      </div>`;
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    if (this.panel) await this.#loading;
    return super.getUpdateComplete();
  }

  protected override firstUpdated(): void {
    if (this.autofocus) this.focus({ preventScroll: true });
  }

  // The focus moves only within a game that already has it, so that none takes another's keys.
  protected override updated(_changed: PropertyValues): void {
    const panel = this.#panels && this.panel;
    const panelChanged = panel !== this.#shownPanel;
    this.#shownPanel = panel;
    if (!this.#hadFocus) return;
    if (panelChanged && !panel) this.#opener?.focus({ preventScroll: true });
    if (panelChanged && panel) this.focus();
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

  #loadPanels(): void {
    if (this.readonly) return;
    this.#loading ??= this.importPanels().then(
      (panels) => {
        const { elementStyles } = this.constructor as typeof LitElement;
        adoptStyles(this.shadowRoot!, [...elementStyles, panels.styles]);
        this.#panels = panels;
        this.requestUpdate();
      },
      (error) => {
        // A download that failed may work the next time.
        console.error(error);
        this.#loading = undefined;
        this.panel = undefined;
      },
    );
  }

  #describeAdvice(hint: SessionHint): string {
    return hint.undo ? this.text.undoAdvice(hint.undo) : this.describeHint(hint);
  }

  // A finished game is offered only until the next is under way. A double click must not swap twice.
  #renderOffer(): TemplateResult | undefined {
    const { replaced, moves } = this.snapshot!;
    const offered = replaced[offerOf(this.snapshot!)];
    if (!offered || (offered.game.status !== "playing" && moves.length > 0)) return undefined;
    return html`<button class="link offer" part="reopen" @click=${({ detail }: MouseEvent) => detail > 1 || this.reopen()}>${this.text.reopen}</button>`;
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

  /** The focus waits on the Hint button, and then goes to the hinted control, so that Enter always plays the hint. */
  protected async hintByKey(): Promise<void> {
    this.#find(".tool.hint")?.focus({ preventScroll: true });
    await this.hint();
    await this.moveFocus(".hinted");
  }

  async #playHint(): Promise<void> {
    await this.hintByKey();
    if (this.snapshot!.hint) this.#find(".hinted")?.click();
  }
}

import { isPuzzleError } from "@puzzles/kit/internal";
import type { PlayedGame, Session, SessionHint, Snapshot } from "@puzzles/kit/session";
import { html, nothing, type PropertyDeclarations, type PropertyValues, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import type { SettingValues } from "../form.js";
import { type Control, findUnknownControl, readControls } from "./controls.js";
import type { FormView } from "./deal-form.js";
import { DoubleClickGuard } from "./double-click-guard.js";
import { icons } from "./icons.js";
import { historyKey, isPlain } from "./keys.js";
import type { CommonMessages } from "./messages.js";
import { isSameBoard, offerOf } from "./offer.js";
import { type Panel, renderPanel } from "./panel.js";
import { SessionElement } from "./session-element.js";
import { renderLink, renderTools, type Tool } from "./toolbar.js";

/** The half of a game element that both games draw alike: focus, keys, panels, hints and announcements. */
export abstract class GameFrame<
  Game extends PlayedGame,
  Own extends Session<Game>,
  Messages extends CommonMessages,
> extends SessionElement<Game, Own> {
  static override properties: PropertyDeclarations = {
    messages: { attribute: false },
    solver: { attribute: false },
    controls: {},
    readonly: { type: Boolean },
    speed: { type: Number },
    panel: { state: true },
    edits: { state: true },
    announcement: { state: true },
  };

  declare messages?: Partial<Messages>;
  declare controls?: string | readonly Control[];
  declare readonly: boolean;
  declare speed: number;
  /** The name of the open panel. */
  declare protected panel: string | undefined;
  /** What the player has changed in the open form. */
  declare private edits: SettingValues;
  declare protected announcement: string;

  protected abstract readonly english: Messages;

  #checkedControls: string | undefined;
  #hadFocus: boolean = false;
  #shownPanel: string | undefined;
  #opener: HTMLElement | undefined;

  constructor() {
    super();
    this.readonly = false;
    this.speed = 1;
    this.edits = {};
    // On the host, so that keys also arrive when the page gives the element a `tabindex` of its own.
    this.addEventListener("keydown", (event) => this.#onKey(event));
    new DoubleClickGuard(this, () => this.panel);
  }

  abstract get settings(): object;
  protected abstract askHint(session: Own): Promise<SessionHint | null>;
  protected abstract describeHint(hint: SessionHint): string;
  /** Handles a key of this game's own, and tells whether it was one. */
  protected abstract onKey(event: KeyboardEvent): boolean;
  protected abstract renderPlay(game: Game): TemplateResult;
  protected abstract panelOf(name: string, game: Game): Panel;
  /** Custom properties that the game's layout needs. */
  protected abstract frameStyle(game: Game): Record<string, number>;

  protected get text(): Messages {
    return { ...this.english, ...this.messages };
  }

  protected hasControl(control: Control): boolean {
    return !this.readonly && readControls(this.controls).includes(control);
  }

  /** With no controls there are no counters, words or result either: those are left to the page. */
  protected get layout(): "full" | "bare" | "readonly" {
    if (this.readonly) return "readonly";
    return readControls(this.controls).length > 0 ? "full" : "bare";
  }

  /** Why the solver could not do what the session asked, if it could not. */
  protected get solverError(): unknown {
    return this.snapshot!.error;
  }

  protected get formView(): FormView<Messages> {
    return {
      text: this.text,
      settings: { ...this.settings },
      edits: this.edits,
      refusal: this.refusal,
      isDealing: !!this.dealing,
      edit: (changes) => {
        this.edits = { ...this.edits, ...changes };
        this.refuse(undefined);
      },
      deal: (settings) => this.deal(settings),
    };
  }

  newGame(): void {
    if (this.game) this.deal({ ...this.settings });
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
    this.panel = hasEnded && this.layout === "full" ? "result" : undefined;
    if (step.kind === "undo") this.announcement = this.text.undone(game.moveCount);
    if (step.kind === "open" && this.hasUpdated) this.announcement = this.text.started;
  }

  // A board with a target par takes a while, and the result would hide the word on it.
  protected override deal(settings: SettingValues): void {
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
    return (hint && !this.#advisesUndo(hint) && hint.move) || undefined;
  }

  protected historyTools(): Tool[] {
    const { text } = this;
    const { game, moves, undone, hint, hinting } = this.snapshot!;
    return [
      {
        control: "undo",
        hinted: !!hint && this.#advisesUndo(hint),
        icon: icons.undo,
        label: text.undo,
        key: "Control+Z",
        disabled: !moves.length,
        act: () => this.undo(),
      },
      {
        control: "redo",
        icon: icons.redo,
        label: text.redo,
        key: "Control+Y",
        disabled: !undone.length,
        act: () => this.redo(),
      },
      {
        control: "hint",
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
    return { control: "restart", icon: icons.restart, label: this.text.restart, act: () => this.restart() };
  }

  protected renderTools(tools: readonly Tool[]): unknown {
    return renderTools(tools.filter(({ control }) => this.hasControl(control)));
  }

  /** What the notice offers once the game has ended. */
  protected renderEndLinks(): unknown {
    return renderLink(this.text.showResult, () => this.openPanel("result"));
  }

  protected openPanel(name: string | undefined): void {
    this.refusal = undefined;
    this.panel = name;
  }

  /** The line under the board. `passing` is a word on what is pointed at, and `tip` is for when there is no other. */
  protected renderNotice(passing: unknown, tip: string): TemplateResult {
    const { text } = this;
    const { game, hint, hinting } = this.snapshot!;
    const error = this.solverError;
    const refusal = this.panel ? undefined : this.refusal;
    let content = passing;
    if (refusal) content = text.error(refusal);
    else if (this.dealing) content = text.dealing;
    else if (game.status !== "playing") content = [this.renderEndLinks(), this.#renderOffer()];
    else if (hinting) content = text.thinking;
    else if (hint) content = this.#describeAdvice(hint);
    else if (error)
      content ??= [isPuzzleError(error) ? text.error(error) : text.solverFailed, this.#renderOffer()];
    const help = this.hasControl("help") ? renderLink(text.help, () => this.openPanel("help")) : nothing;
    content ??= [this.#renderOffer() ?? `${tip} `, help];
    return html`<p class="notice ${refusal ? "error" : ""}" part="notice">${content}</p>`;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (changed.has("panel")) this.edits = {};
    if (this.#checkedControls === `${this.controls}`) return;
    this.#checkedControls = `${this.controls}`;
    if (this.panel !== "result" || this.layout !== "full") this.panel = undefined;
    const error = findUnknownControl(readControls(this.controls));
    if (error) this.report(error);
  }

  protected override render(): TemplateResult {
    const game = this.snapshot?.game;
    // Read now, since the render may remove or freeze the control that has the focus.
    const focused = this.shadowRoot?.activeElement as HTMLElement | null | undefined;
    this.#hadFocus = Boolean(focused);
    const { panel } = this;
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
            ? html`<div class="play ${this.layout}" ?inert=${Boolean(panel)}>${this.renderPlay(game)}</div>`
            : this.dealing
              ? html`<p class="waiting muted" role="status">${this.text.dealing}</p>`
              : html`<p class="error" part="error" role="alert">${this.refusal && this.text.error(this.refusal)}</p>`
        }
        ${game && panel ? renderPanel(panel, this.panelOf(panel, game), this.text, () => this.openPanel(undefined)) : nothing}
        <div class="unseen" role="status">${this.announcement}</div>
      </div>`;
  }

  protected override firstUpdated(): void {
    if (this.autofocus) this.focus({ preventScroll: true });
  }

  // The focus moves only within a game that already has it, so that none takes another's keys.
  protected override updated(_changed: PropertyValues): void {
    const { panel } = this;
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

  #advisesUndo(hint: SessionHint): boolean {
    return !!hint.undo && this.hasControl("undo");
  }

  #describeAdvice(hint: SessionHint): string {
    return this.#advisesUndo(hint)
      ? this.text.undoAdvice(hint.undo!, hint.winnable === "no")
      : this.describeHint(hint);
  }

  // A finished game is offered only until another board is under way. A double click must not swap twice.
  #renderOffer(): TemplateResult | undefined {
    if (!this.hasControl("reopen")) return undefined;
    const { replaced, moves } = this.snapshot!;
    const offered = replaced[offerOf(this.snapshot!)];
    if (!offered) return undefined;
    if (offered.game.status !== "playing" && moves.length > 0 && !isSameBoard(offered, this.snapshot!))
      return undefined;
    return html`<button class="link offer" part="reopen" @click=${({ detail }: MouseEvent) => detail > 1 || this.reopen()}>${this.text.reopen}</button>`;
  }

  #onKey(event: KeyboardEvent): void {
    if (this.readonly || !this.snapshot || event.isComposing || event.defaultPrevented) return;
    const action = historyKey(event);
    if (event.key === "Escape" && this.panel) this.openPanel(undefined);
    else if (this.panel && this.panel !== "result") return;
    else if (action && this.hasControl(action)) this[action]();
    else if (!isPlain(event)) return;
    else if (event.key === "?" && this.hasControl("help")) this.openPanel("help");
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

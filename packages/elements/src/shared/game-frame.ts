import { isPuzzleError } from "@puzzles/kit/internal";
import type { PlayedGame, SessionHint, Snapshot } from "@puzzles/kit/session";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { styleMap } from "lit/directives/style-map.js";
import type { SettingValues } from "../form.js";
import type { ReportedError } from "./api.js";
import {
  type Control,
  findUnknownControl,
  historyKey,
  readControls,
  renderTool,
  TOOLBAR,
  type Tools,
} from "./controls.js";
import type { CommonMessages } from "./messages.js";
import { isSameBoard, offerOf } from "./offer.js";
import { guardDoubleClicks, helpPanel, type Panel, renderPanel } from "./panel.js";
import { type ClosableSolver, SessionElement } from "./session-element.js";
import { renderLink } from "./widgets.js";

/** The half of a game element that both games draw alike: focus, keys, panels, hints and announcements. */
export abstract class GameFrame<
  Game extends PlayedGame = PlayedGame,
  Messages extends CommonMessages = CommonMessages,
  Solver extends ClosableSolver<Game> = ClosableSolver<Game>,
> extends SessionElement<Game, Solver> {
  @property({ attribute: false }) messages?: Partial<Messages>;
  @property() controls?: string | readonly Control[];
  @property({ type: Boolean }) readonly: boolean = false;
  @property({ type: Number }) speed: number = 1;
  /** The name of the open panel. */
  @state() panel?: string;
  /** What the player has changed in the open form. */
  @state() edits: SettingValues = {};
  @state() protected announcement?: string;

  protected abstract readonly english: Messages;

  #checkedControls: string | undefined;
  #hadFocus: boolean = false;
  #shownPanel: string | undefined;
  #opener: HTMLElement | undefined;

  constructor() {
    super();
    // On the host, so that keys also arrive when the page gives the element a `tabindex` of its own.
    this.addEventListener("keydown", (event) => this.#onKey(event));
    guardDoubleClicks(this);
  }

  abstract get settings(): object;
  protected abstract readonly hintOptions: object;
  protected abstract describeHint(move: string, hint: SessionHint): string;
  protected abstract renderPlay(game: Game): unknown;
  protected abstract panelOf(name: string): Panel;
  /** Custom properties that the game's layout needs. */
  protected abstract frameStyle(game: Game): Record<string, number>;

  get text(): Messages {
    return { ...this.english, ...this.messages };
  }

  hasControl(control: Control): boolean {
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

  newGame(): void {
    if (this.game) this.deal({ ...this.settings });
  }

  async hint(): Promise<string | null> {
    void this.current;
    while (this.dealing) await this.dealing.done;
    if (this.game?.status !== "playing") return null;
    this.refusal = undefined;
    const hint = await this.session!.hint(this.hintOptions).catch(console.error);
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

  protected override stepped({ step, game }: Snapshot<Game>): void {
    const hasEnded = "move" in step && game.status !== "playing";
    this.panel = hasEnded && this.layout === "full" ? "result" : undefined;
    if (step.kind === "undo") this.announcement = this.text.undone(game.moveCount);
    if (step.kind === "open" && this.hasUpdated) this.announcement = this.text.started;
  }

  // A board with a target par takes a while, and the result would hide the word on it.
  override deal(settings: SettingValues): void {
    super.deal(settings);
    if (this.panel === "result") this.panel = undefined;
  }

  /** Plays a move that came from the player, who is told if it is refused: in those `words`, if any are given. */
  choose(move: string, words?: string): void {
    if (this.readonly || this.game?.status !== "playing") return;
    const refuse = (error: ReportedError): void => {
      this.refusal = words ? { ...error, message: words } : error;
      this.announcement = this.text.error(this.refusal);
    };
    this.attempt(() => this.play(move), refuse);
  }

  /** The move whose control is marked. Where the hint is to undo, that button is marked instead. */
  get hintedMove(): string | undefined {
    const { hint } = this.snapshot!;
    return (hint && !this.#advisesUndo(hint) && hint.move) || undefined;
  }

  /** The tools that both games have. A game adds its own. */
  protected get tools(): Tools {
    const { text } = this;
    const { game, moves, undone, hint, hinting } = this.snapshot!;
    const hinted = !!hint && this.#advisesUndo(hint);
    const ask = (byKey?: boolean): unknown => (byKey && hinting ? this.#playHint() : this.hint());
    return {
      undo: { label: text.undo, key: "Control+Z", disabled: !moves.length, hinted, act: () => this.undo() },
      redo: { label: text.redo, key: "Control+Y", disabled: !undone.length, act: () => this.redo() },
      hint: { label: text.hint, key: "H", disabled: game.status !== "playing", busy: hinting, act: ask },
      restart: { label: text.restart, act: () => this.restart() },
    };
  }

  /** Handles a key on its own, and tells whether it meant anything. A game adds its own to those of the tools. */
  protected onKey({ key }: KeyboardEvent): boolean {
    const { tools } = this;
    const name = TOOLBAR.find((each) => tools[each]?.key === key.toUpperCase() && this.hasControl(each));
    if (name === "hint") this.#hintByKey();
    else if (name) tools[name]!.act();
    return name !== undefined;
  }

  protected renderTools(): unknown {
    const { tools } = this;
    const names = TOOLBAR.filter((name) => tools[name] && this.hasControl(name));
    if (names.length === 0) return nothing;
    return html`<div class="tools" part="tools">${names.map((name) => renderTool(name, tools[name]!))}</div>`;
  }

  /** What the notice offers once the game has ended. */
  protected renderEndLinks(): unknown {
    return renderLink(this.text.showResult, () => this.openPanel("result"));
  }

  openPanel(name: string | undefined): void {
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
        ${game ? this.#renderGame(game) : this.#renderNoGame()}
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
  async moveFocus(selector: string): Promise<void> {
    await this.updateComplete;
    if (this.matches(":focus-within")) this.#find(selector)?.focus({ preventScroll: true });
  }

  #renderGame(game: Game): TemplateResult {
    const { panel, text } = this;
    const content = panel && (panel === "help" ? helpPanel(text) : this.panelOf(panel));
    return html`
      <div class="play ${this.layout}" ?inert=${Boolean(panel)}>${this.renderPlay(game)}</div>
      ${content ? renderPanel(panel, content, text, () => this.openPanel(undefined)) : nothing}`;
  }

  #renderNoGame(): TemplateResult {
    if (this.dealing) return html`<p class="waiting muted" role="status">${this.text.dealing}</p>`;
    return html`<p class="error" part="error" role="alert">${this.refusal && this.text.error(this.refusal)}</p>`;
  }

  #find(selector: string): HTMLElement | null | undefined {
    return this.shadowRoot?.querySelector(selector);
  }

  #advisesUndo(hint: SessionHint): boolean {
    return !!hint.undo && this.hasControl("undo");
  }

  #describeAdvice(hint: SessionHint): string {
    if (this.#advisesUndo(hint)) return this.text.undoAdvice(hint.undo!, hint.winnable === "no");
    return hint.move ? this.describeHint(hint.move, hint) : this.text.noHint;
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
    else if (event.ctrlKey || event.metaKey || event.altKey) return;
    else if (event.key === "?" && this.hasControl("help")) this.openPanel("help");
    else if (!this.onKey(event)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** The focus waits on the Hint button, and then goes to the hinted control, so that Enter always plays the hint. */
  async #hintByKey(): Promise<void> {
    this.#find(".tool.hint")?.focus({ preventScroll: true });
    await this.hint();
    await this.moveFocus(".hinted");
  }

  async #playHint(): Promise<void> {
    await this.#hintByKey();
    if (this.snapshot!.hint) this.#find(".hinted")?.click();
  }
}

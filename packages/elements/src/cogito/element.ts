import { type Game, isLevel, nextLevel, withSeed } from "@puzzles/cogito-core";
import {
  createSession,
  type PersonalBests,
  readSettings,
  recordWin,
  type Session,
  type SessionHint,
  type Snapshot,
  settingsLike,
} from "@puzzles/cogito-core/session";
import { settings } from "@puzzles/cogito-core/settings";
import type { Solver } from "@puzzles/cogito-core/worker";
import type { Settings } from "@puzzles/kit/settings";
import { type CSSResult, html, nothing, type PropertyDeclarations, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import type { SettingValues } from "../form.js";
import type { Tools } from "../shared/controls.js";
import { GameFrame } from "../shared/game-frame.js";
import type { Panel } from "../shared/panel.js";
import { propertiesOf } from "../shared/session-element.js";
import { icons, renderLink } from "../shared/widgets.js";
import type { CogitoSettings } from "./api.js";
import { lineOf, nameOf } from "./arrows.js";
import { Board, effectOf } from "./board.js";
import { countMisplaced, explainRule, renderCounters, renderObjective } from "./counters.js";
import { type CogitoMessages, cogitoMessages } from "./messages.js";
import { shuffleOf, sizeOf, toPhases } from "./motion.js";
import { freePlayPanel, levelsPanel, resultPanel } from "./panels.js";
import { playPress, playWin } from "./sounds.js";
import { styles } from "./styles.js";

export class CogitoElement extends GameFrame<Game, CogitoMessages, Solver> {
  static override styles: CSSResult = styles;
  static override properties: PropertyDeclarations = propertiesOf(settings);

  @property({ type: Boolean }) muted: boolean = false;
  @property({ attribute: false }) bests: PersonalBests = {};
  /** Whether the player has asked to see what the arrows do. */
  @state() private revealed: boolean = false;

  protected readonly table: Settings = settings;
  protected readonly english: CogitoMessages = cogitoMessages;
  protected readonly hintOptions: object = {};
  readonly #board: Board = new Board(this);
  #isRecord: boolean = false;
  #tick: ReturnType<typeof setTimeout> | undefined;

  get settings(): CogitoSettings {
    return this.game ? settingsLike(this.game.setup, this.given) : {};
  }

  get showsRule(): boolean {
    return this.revealed && this.hasControl("rule");
  }

  get nextLevel(): number | undefined {
    return this.hasControl("levels") ? nextLevel(this.snapshot!.game.setup) : undefined;
  }

  goToLevel(level: number): void {
    const { setup, status } = this.snapshot!.game;
    if (isLevel(setup) && setup.level === level && status === "playing") this.openPanel(undefined);
    else this.deal({ seed: this.given.seed, level });
  }

  // "R1" may still wait for a second digit, and is the move that the player means to take back.
  override undo(): void {
    this.#board.typing.finish();
    super.undo();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener("visibilitychange", this.#runClock);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener("visibilitychange", this.#runClock);
    this.#runClock();
  }

  // The shuffle can be shown only if its seed is known.
  protected optionsOf(given: SettingValues): object {
    const options = readSettings(given);
    return "board" in options || "targetPar" in options ? options : withSeed(options);
  }

  // Free play keeps the settings that a save cannot tell.
  protected override settingsOfSave({ setup: { level } }: Game): SettingValues {
    const { seed, shuffles, targetPar } = this.given;
    return this.alone(level ? { seed, level } : { seed, shuffles, targetPar });
  }

  // No time passes before the clock is first paused, so a save keeps its own to the millisecond.
  protected createSession(from: object | string): Session {
    const now = (): number => (this.session ? performance.now() : 0);
    return createSession(from, { solver: () => this.getSolver(), now });
  }

  protected async loadSolver(): Promise<Solver> {
    return (await import("./solver.js")).startSolver();
  }

  protected override stepped(snapshot: Snapshot, from?: object | string): void {
    super.stepped(snapshot);
    const { game, step } = snapshot;
    if (step.kind === "open") this.revealed = false;
    if ("move" in step) {
      const phases = toPhases(effectOf(game, step.move)!);
      if (step.kind === "undo") return void this.#board.animate({ board: game.board, phases, kind: "undo" });
      this.#board.animate({ board: step.before.board, phases, kind: "press", pressed: step.move });
      this.#pressed(game, step.move);
    } else {
      const options: ReturnType<typeof withSeed> = Object(from);
      const isShuffled = !this.readonly && "seed" in options && !("board" in options);
      this.#board.animate(isShuffled ? shuffleOf(options, game.setup) : undefined);
      this.#isRecord = false;
    }
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.#runClock();
    if (changed.has("panel") && this.panel === "result" && this.isConnected) this.session!.fit();
  }

  protected describeHint(move: string, { plan, optimal }: SessionHint): string {
    return this.text.hinted({ arrow: nameOf(move, this.text), remaining: plan.length, optimal });
  }

  protected override onKey(event: KeyboardEvent): boolean {
    return !this.panel && (this.#board.onKey(event.key, this.snapshot!.game) || super.onKey(event));
  }

  protected override get tools(): Tools {
    const { text, muted, revealed } = this;
    const icon = muted ? icons.muted : icons.sound;
    return {
      ...super.tools,
      rule: { label: text.rule, key: "E", pressed: revealed, act: () => this.#toggleRule() },
      levels: { label: text.levels, act: () => this.openPanel("levels") },
      sound: {
        label: text.sound,
        key: "M",
        pressed: !muted,
        icon,
        act: () => this.prefer({ muted: !this.muted }),
      },
    };
  }

  protected renderPlay(game: Game): unknown {
    const { text, readonly, layout, showsRule } = this;
    return html`
      ${layout === "bare" ? nothing : renderCounters(game, readonly ? undefined : this.session!.elapsedMs, text)}
      ${renderObjective(game.setup, showsRule, text)}
      <div class="stage">${this.#board.render(game)}</div>
      ${layout !== "full" ? nothing : [this.renderNotice(this.#remark(), showsRule ? text.previewTip : text.tip), this.renderTools()]}`;
  }

  protected frameStyle({ setup }: Game): Record<string, number> {
    const [rows, columns] = sizeOf(setup);
    return { "--_rows": rows, "--_columns": columns };
  }

  protected override renderEndLinks(): unknown {
    const next = this.nextLevel;
    const link = next && !this.panel ? renderLink(this.text.nextLevel, () => this.goToLevel(next)) : nothing;
    return [link, super.renderEndLinks()];
  }

  protected panelOf(name: string): Panel {
    if (name === "result") return resultPanel(this, this.#isRecord);
    return name === "levels" ? levelsPanel(this) : freePlayPanel(this);
  }

  /** The clock runs, and is redrawn each second, only while the player can see the board and move. */
  readonly #runClock = (): void => {
    const { session, snapshot } = this;
    const isSeen = this.isConnected && document.visibilityState === "visible" && !this.panel;
    const canMove = snapshot?.game.status === "playing" && !this.readonly && !this.#board.shuffling;
    clearTimeout(this.#tick);
    if (session && isSeen && canMove) {
      session.resume();
      this.#tick = setTimeout(() => this.requestUpdate(), 1000 - (session.elapsedMs % 1000));
    } else session?.pause();
  };

  #remark(): string | undefined {
    const { game, step } = this.snapshot!;
    if (this.#board.shuffling) return this.text.shuffling;
    const arrow = (this.revealed && this.#board.pointed) || (step.kind === "play" ? step.move : undefined);
    return effectOf(game, arrow)?.length === 0 ? this.text.cancels : undefined;
  }

  #pressed(game: Game, move: string): void {
    const { text } = this;
    const { setup, moveCount, status } = game;
    const played = text.played({ arrow: nameOf(move, text), moveCount, misplaced: countMisplaced(game) });
    this.announcement = status === "won" ? `${played} ${text.won(setup.level)}` : played;
    if (this.readonly) return;
    if (!this.muted) playPress(lineOf(move));
    if (status !== "won") return;
    if (!this.muted) playWin();
    const bests = recordWin(this.bests ?? {}, this.session!);
    this.#isRecord = bests !== this.bests;
    this.bests = bests;
  }

  #toggleRule(): void {
    this.revealed = !this.revealed;
    if (this.revealed) this.announcement = explainRule(this.snapshot!.game.setup, this.text);
  }
}

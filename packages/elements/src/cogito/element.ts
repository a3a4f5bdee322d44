import { type Game, isPuzzleError, ruleTable, type Setup } from "@puzzles/cogito-core";
import {
  createSession,
  type PersonalBests,
  recordWin,
  type Session,
  type SessionHint,
  type Snapshot,
} from "@puzzles/cogito-core/session";
import type { Solver } from "@puzzles/cogito-core/worker";
import {
  type CSSResultGroup,
  html,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import { renderTools } from "../shared/controls.js";
import { GameFrame } from "../shared/game-frame.js";
import { icons } from "../shared/icons.js";
import { layout } from "../shared/layout.js";
import { LazySolver } from "../shared/lazy-solver.js";
import { type Panel, panelStyles } from "../shared/panel.js";
import { type Given, randomSeed, setting } from "../shared/settings.js";
import { theme } from "../shared/theme.js";
import type { CogitoSettings } from "./api.js";
import { nameOf } from "./arrows.js";
import { Board } from "./board.js";
import { countMisplaced, explainRule, renderCounters, renderObjective } from "./counters.js";
import { type CogitoMessages, cogitoMessages } from "./messages.js";
import { type Motion, toPhases } from "./motion.js";
import { levelsPanel, resultPanel } from "./panels.js";
import { dealFrom, levelSettings, settingsLike } from "./settings.js";
import { playPress, playWin } from "./sounds.js";
import { styles } from "./styles.js";
import { Ticker } from "./ticker.js";

export class CogitoElement extends GameFrame<Game, Session, CogitoMessages> {
  static override styles: CSSResultGroup = [theme, layout, panelStyles, styles];
  static override properties: PropertyDeclarations = {
    level: setting,
    rule: setting,
    goal: setting,
    shuffles: setting,
    muted: { type: Boolean },
    bests: { attribute: false },
    revealed: { state: true },
  };

  declare level: CogitoSettings["level"];
  declare rule: CogitoSettings["rule"];
  declare goal: CogitoSettings["goal"];
  declare shuffles: CogitoSettings["shuffles"];
  declare muted: boolean;
  declare bests: PersonalBests;
  declare solver?: Solver;
  declare private revealed: boolean;

  protected readonly isRefusal: typeof isPuzzleError = isPuzzleError;
  protected readonly english: CogitoMessages = cogitoMessages;
  readonly #solver: LazySolver<Solver> = new LazySolver(this, async () =>
    (await import("./solver.js")).startSolver(),
  );
  readonly #ticker: Ticker = new Ticker(this);
  readonly #board: Board = new Board(this, (arrow) => this.choose(arrow));
  #dealt: ReturnType<typeof dealFrom> | undefined;
  #isRecord: boolean = false;

  constructor() {
    super();
    this.muted = false;
    this.bests = {};
    this.revealed = false;
  }

  newGame(): void {
    if (this.game) Object.assign(this, settingsLike(this.given, this.game.setup), { seed: randomSeed() });
  }

  protected readonly sourceOf = (given: Given): Setup => {
    this.#dealt = dealFrom(given);
    return this.#dealt.setup;
  };

  protected createSession(from: object | string, now: () => number): Session {
    return createSession(from, { solver: () => this.#solver.get(), now });
  }

  protected override stepped(snapshot: Snapshot): void {
    super.stepped(snapshot);
    const { game, step } = snapshot;
    if ("before" in step) {
      const phases = toPhases(ruleTable(game.setup.rule)[step.move]!);
      const undoing = step.kind === "undo";
      const motion: Motion = {
        board: (undoing ? game : step.before).board,
        phases,
        kind: undoing ? "undo" : "press",
      };
      this.#board.animate(motion, this.speed, undoing ? undefined : step.move);
      if (!undoing) this.#pressed(game, step.move);
      return;
    }
    const dealt = this.#dealt;
    this.#dealt = undefined;
    this.#board.animate(this.readonly ? undefined : dealt?.shuffle, this.speed);
    this.#isRecord = false;
    if (step.kind !== "open") return;
    this.revealed = false;
    if (!dealt) this.adopt(levelSettings(game.setup.level));
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const isPlaying = this.snapshot?.game.status === "playing";
    this.#ticker.run(this.session, isPlaying && !this.readonly && !this.#board.shuffling);
    if (changed.has("panel") && this.panel === "result" && this.isConnected) this.session!.fit();
  }

  protected askHint(session: Session): Promise<SessionHint | null> {
    return session.hint();
  }

  protected describeHint({ move, plan, optimal }: SessionHint): string {
    const { text } = this;
    return move ? text.hinted({ arrow: nameOf(move, text), remaining: plan.length, optimal }) : text.noHint;
  }

  protected onKey(event: KeyboardEvent): boolean {
    if (this.panel) return false;
    if (this.#board.onKey(event, this.snapshot!.game, (selector) => this.moveFocus(selector))) return true;
    const key = event.key.toUpperCase();
    if (key === "H") this.hintByKey();
    else if (key === "E") this.#toggleRule();
    else if (key === "M") this.#toggleSound();
    else return false;
    return true;
  }

  protected renderPlay(game: Game): TemplateResult {
    const { text, revealed, readonly } = this;
    return html`
      ${renderCounters(game, readonly ? undefined : this.session!.elapsedMs, text)}
      ${renderObjective(game.setup, revealed, text)}
      <div class="stage">${this.#board.render({ game, hinted: this.snapshot!.hint?.move, revealed, readonly, text })}</div>
      ${readonly ? nothing : [this.renderNotice(this.#renderTip()), this.#renderTools()]}`;
  }

  protected renderOwnPanel(name: string, game: Game): Omit<Panel, "name"> {
    const view = {
      game,
      bests: this.bests ?? {},
      text: this.text,
      goToLevel: (level: number) => this.#goToLevel(level),
    };
    if (name === "levels") return levelsPanel(view);
    return resultPanel({
      ...view,
      elapsedMs: this.session!.elapsedMs,
      isRecord: this.#isRecord,
      parPending: this.snapshot!.fitting,
      newGame: () => this.newGame(),
    });
  }

  #renderTip(): unknown {
    const { text } = this;
    if (this.#board.shuffling) return text.shuffling;
    return this.revealed ? text.previewTip : html`${text.tip} ${this.renderPanelLink(text.help, "help")}`;
  }

  #renderTools(): TemplateResult {
    const { text, muted } = this;
    return renderTools([
      ...this.historyTools(),
      {
        part: "rule",
        icon: icons.help,
        label: text.rule,
        key: "E",
        pressed: this.revealed,
        act: () => this.#toggleRule(),
      },
      this.restartTool(),
      { part: "levels", icon: icons.levels, label: text.levels, act: () => this.openPanel("levels") },
      {
        part: "sound",
        icon: muted ? icons.muted : icons.sound,
        label: text.sound,
        key: "M",
        pressed: !muted,
        act: () => this.#toggleSound(),
      },
    ]);
  }

  #pressed(game: Game, move: string): void {
    const { text } = this;
    const { setup, moveCount, status } = game;
    const played = text.played({ arrow: nameOf(move, text), moveCount, misplaced: countMisplaced(game) });
    this.announcement = status === "won" ? `${played} ${text.won(setup.level)}` : played;
    if (this.readonly) return;
    if (!this.muted) playPress(Number(move[1]));
    if (status !== "won") return;
    if (!this.muted) playWin();
    const bests = recordWin(this.bests ?? {}, this.session!);
    this.#isRecord = bests !== this.bests;
    this.bests = bests;
  }

  #goToLevel(level: number): void {
    Object.assign(this, levelSettings(level));
    this.redeal();
  }

  #toggleRule(): void {
    this.revealed = !this.revealed;
    if (this.revealed) this.announcement = explainRule(this.snapshot!.game.setup, this.text);
  }

  #toggleSound(): void {
    this.muted = !this.muted;
    this.changed();
  }
}

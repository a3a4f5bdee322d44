import { type Game, type History, ruleTable, type Save, type Setup } from "@puzzles/cogito-core";
import type { Solver } from "@puzzles/cogito-core/worker";
import {
  type CSSResultGroup,
  html,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import { randomSeed } from "../shared/attributes.js";
import { renderTools } from "../shared/controls.js";
import { GameFrame } from "../shared/game-frame.js";
import { icons } from "../shared/icons.js";
import { layout } from "../shared/layout.js";
import { LazySolver } from "../shared/lazy-solver.js";
import { type Panel, panelStyles } from "../shared/panel.js";
import { Query } from "../shared/query.js";
import { type Core, type Step, setting } from "../shared/session.js";
import { theme } from "../shared/theme.js";
import type { CogitoSettings, PersonalBests } from "./api.js";
import { nameOf } from "./arrows.js";
import { recordWin } from "./bests.js";
import { Board } from "./board.js";
import { Clock } from "./clock.js";
import { core } from "./core.js";
import { countMisplaced, explainRule, renderCounters, renderObjective } from "./counters.js";
import { type CogitoMessages, cogitoMessages } from "./messages.js";
import { type Motion, toPhases } from "./motion.js";
import { levelsPanel, resultPanel } from "./panels.js";
import { dealFrom, isPlainLevel, levelSettings, settingsLike } from "./settings.js";
import { playPress, playWin } from "./sounds.js";
import { styles } from "./styles.js";

type Hint = Awaited<ReturnType<Solver["hint"]>>;

export class CogitoElement extends GameFrame<Game, Save, CogitoMessages, Hint> {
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

  protected readonly core: Core<Game, Save> = core;
  protected readonly english: CogitoMessages = cogitoMessages;
  readonly #solver: LazySolver<Solver> = new LazySolver(this, async () =>
    (await import("./solver.js")).startSolver(),
  );
  readonly #par: Query<Game> = new Query(this);
  readonly #clock: Clock = new Clock(this);
  readonly #board: Board = new Board(this, (arrow) => this.choose(arrow));
  #shuffle: Motion | undefined;
  #isRecord: boolean = false;

  constructor() {
    super();
    this.muted = false;
    this.bests = {};
    this.revealed = false;
  }

  newGame(): void {
    if (this.game) Object.assign(this, settingsLike(this, this.game.setup), { seed: randomSeed() });
  }

  protected override elapsed(): number {
    return this.#clock.elapsedMs;
  }

  protected deal(): Setup {
    const { setup, shuffle } = dealFrom(this);
    this.#shuffle = shuffle;
    return setup;
  }

  protected override stepped(step: Step<Game>, history: History): void {
    super.stepped(step, history);
    const { game } = history;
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
    this.#clock.reset(step.elapsedMs ?? 0);
    this.#board.animate(step.kind === "deal" && !this.readonly ? this.#shuffle : undefined, this.speed);
    this.#isRecord = false;
    if (step.kind === "restart") return;
    this.#par.clear();
    this.revealed = false;
    if (step.kind === "open") this.adopt(levelSettings(game.setup.level));
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const game = this.history?.game;
    this.#clock.run(game?.status === "playing" && !this.readonly && !this.#board.shuffling);
    const needsPar = this.panel === "result" && game?.setup.par === undefined && this.#par.state === "idle";
    if (needsPar && this.isConnected) this.#askPar(game!.setup);
  }

  protected async findHint(game: Game, signal: AbortSignal): Promise<Hint> {
    return (await this.#solver.get()).hint(game, { plan: this.plan, signal });
  }

  protected describeHint({ move, plan, optimal }: Hint): string {
    const { text } = this;
    return move ? text.hinted({ arrow: nameOf(move, text), remaining: plan.length, optimal }) : text.noHint;
  }

  protected onKey(event: KeyboardEvent): boolean {
    if (this.panel) return false;
    if (this.#board.onKey(event, this.history!.game, (selector) => this.moveFocus(selector))) return true;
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
      ${renderCounters(game, readonly ? undefined : this.#clock.elapsedMs, text)}
      ${renderObjective(game.setup, revealed, text)}
      <div class="stage">${this.#board.render({ game, hinted: this.advice.answer?.move, revealed, readonly, text })}</div>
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
      elapsedMs: this.#clock.elapsedMs,
      isRecord: this.#isRecord,
      parPending: this.#par.state === "pending",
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
    this.#clock.run(false);
    if (!isPlainLevel(setup)) return;
    const bests = recordWin(this.bests ?? {}, setup.level, moveCount, this.#clock.elapsedMs);
    this.#isRecord = bests !== this.bests;
    this.bests = bests;
  }

  async #askPar({ rule, board, goal }: Setup): Promise<void> {
    const dealt = await this.#par.ask(async (signal) =>
      (await this.#solver.get()).deal({ rule, board, goal, signal }),
    );
    if (dealt) this.amend({ par: dealt.setup.par });
  }

  #goToLevel(level: number): void {
    Object.assign(this, levelSettings(level));
    this.redeal();
  }

  #toggleRule(): void {
    this.revealed = !this.revealed;
    if (this.revealed) this.announcement = explainRule(this.history!.game.setup, this.text);
  }

  #toggleSound(): void {
    this.muted = !this.muted;
    this.changed();
  }
}

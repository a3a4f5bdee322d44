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
import {
  type CSSResultGroup,
  html,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import type { SettingValues } from "../form.js";
import { GameFrame } from "../shared/game-frame.js";
import { icons } from "../shared/icons.js";
import { layout } from "../shared/layout.js";
import { LazySolver } from "../shared/lazy-solver.js";
import type { Panel } from "../shared/panel.js";
import type { PlainWords } from "../shared/plain-words.js";
import { propertiesOf } from "../shared/session-element.js";
import { theme } from "../shared/theme.js";
import { renderLink } from "../shared/toolbar.js";
import type { CogitoSettings } from "./api.js";
import { lineOf, nameOf } from "./arrows.js";
import { Board, effectOf } from "./board.js";
import { countMisplaced, explainRule, renderCounters, renderObjective } from "./counters.js";
import { PLAIN_WORDS } from "./free-play.js";
import { type CogitoMessages, cogitoMessages } from "./messages.js";
import { type Motion, shuffleOf, sizeOf, toPhases } from "./motion.js";
import { PANELS, panelsStyles } from "./panels.js";
import { playPress, playWin } from "./sounds.js";
import { styles } from "./styles.js";
import { Ticker } from "./ticker.js";

export class CogitoElement extends GameFrame<Game, Session, CogitoMessages> {
  static override styles: CSSResultGroup = [theme, layout, styles, panelsStyles];
  static override settings: Settings = settings;
  static override properties: PropertyDeclarations = {
    ...propertiesOf(settings),
    muted: { type: Boolean },
    bests: { attribute: false },
    revealed: { state: true },
  };

  declare muted: boolean;
  declare bests: PersonalBests;
  declare solver?: Solver;
  declare private revealed: boolean;

  protected readonly english: CogitoMessages = cogitoMessages;
  protected readonly plainWords: PlainWords = PLAIN_WORDS;
  protected readonly solvers: LazySolver<Solver> = new LazySolver(this, async () =>
    (await import("./solver.js")).startSolver(),
  );
  readonly #ticker: Ticker = new Ticker(this);
  readonly #board: Board = new Board(this, (arrow, bySwipe) =>
    this.choose(
      arrow,
      bySwipe
        ? `${"RL".includes(arrow[0]!) ? "row" : "column"} ${lineOf(arrow)} has no arrow that way`
        : undefined,
    ),
  );
  #isRecord: boolean = false;

  constructor() {
    super();
    this.muted = false;
    this.bests = {};
    this.revealed = false;
  }

  get settings(): CogitoSettings {
    return this.game ? settingsLike(this.game.setup, this.given) : {};
  }

  // "R1" may still wait for a second digit, and is the move that the player means to take back.
  override undo(): void {
    this.#board.typing.finish();
    super.undo();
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

  protected createSession(from: object | string, now: () => number): Session {
    return createSession(from, { solver: () => this.solvers.get(), now });
  }

  protected override stepped(snapshot: Snapshot, from?: object | string): void {
    super.stepped(snapshot);
    const { game, step } = snapshot;
    if ("before" in step) {
      const phases = toPhases(effectOf(game, step.move)!);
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
    const isShuffled = !this.readonly && "seed" in Object(from) && !("board" in Object(from));
    this.#board.animate(
      isShuffled ? shuffleOf(from as ReturnType<typeof withSeed>, game.setup) : undefined,
      this.speed,
    );
    this.#isRecord = false;
    if (step.kind === "open") this.revealed = false;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const isPlaying = this.snapshot?.game.status === "playing";
    this.#ticker.run(this.session, isPlaying && !this.readonly && !this.panel && !this.#board.shuffling);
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
    if (key === "H" && this.hasControl("hint")) this.hintByKey();
    else if (key === "E" && this.hasControl("rule")) this.#toggleRule();
    else if (key === "M" && this.hasControl("sound")) this.#toggleSound();
    else return false;
    return true;
  }

  protected renderPlay(game: Game): TemplateResult {
    const { text, readonly, layout } = this;
    const revealed = this.revealed && this.hasControl("rule");
    return html`
      ${layout === "bare" ? nothing : renderCounters(game, readonly ? undefined : this.session!.elapsedMs, text)}
      ${renderObjective(game.setup, revealed, text)}
      <div class="stage">${this.#board.render({ game, hinted: this.hintedMove, revealed, readonly, text })}</div>
      ${layout !== "full" ? nothing : [this.renderNotice(this.#remark(), revealed ? text.previewTip : text.tip), this.#renderTools()]}`;
  }

  protected frameStyle({ setup }: Game): Record<string, number> {
    const [rows, columns] = sizeOf(setup);
    return { "--_rows": rows, "--_columns": columns };
  }

  protected override renderEndLinks(): unknown {
    const next = this.#nextLevel;
    const link = next && !this.panel ? renderLink(this.text.nextLevel, () => this.#goToLevel(next)) : nothing;
    return [link, super.renderEndLinks()];
  }

  protected panelOf(name: string, game: Game): Panel {
    return PANELS[name]!({
      ...this.formView,
      game,
      helped: this.snapshot!.helped,
      nextLevel: this.#nextLevel,
      solverFailed: !!this.snapshot!.error,
      hasControl: (control) => this.hasControl(control),
      bests: this.bests ?? {},
      elapsedMs: this.session!.elapsedMs,
      isRecord: this.#isRecord,
      parPending: this.snapshot!.fitting,
      goToLevel: (level) => this.#goToLevel(level),
      openPanel: (name) => this.openPanel(name),
      newGame: () => this.newGame(),
    });
  }

  get #nextLevel(): number | undefined {
    return this.hasControl("levels") ? nextLevel(this.snapshot!.game.setup) : undefined;
  }

  #remark(): string | undefined {
    const { game, step } = this.snapshot!;
    if (this.#board.shuffling) return this.text.shuffling;
    const arrow = (this.revealed && this.#board.pointed) || (step.kind === "play" ? step.move : undefined);
    return effectOf(game, arrow)?.length === 0 ? this.text.cancels : undefined;
  }

  #renderTools(): unknown {
    const { text, muted } = this;
    return this.renderTools([
      ...this.historyTools(),
      {
        control: "rule",
        icon: icons.help,
        label: text.rule,
        key: "E",
        pressed: this.revealed,
        act: () => this.#toggleRule(),
      },
      this.restartTool(),
      { control: "levels", icon: icons.levels, label: text.levels, act: () => this.openPanel("levels") },
      {
        control: "sound",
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
    if (!this.muted) playPress(lineOf(move));
    if (status !== "won") return;
    if (!this.muted) playWin();
    const bests = recordWin(this.bests ?? {}, this.session!);
    this.#isRecord = bests !== this.bests;
    this.bests = bests;
  }

  #goToLevel(level: number): void {
    const { setup, status } = this.snapshot!.game;
    if (isLevel(setup) && setup.level === level && status === "playing") this.openPanel(undefined);
    else this.deal({ seed: this.given.seed, level });
  }

  #toggleRule(): void {
    this.revealed = !this.revealed;
    if (this.revealed) this.announcement = explainRule(this.snapshot!.game.setup, this.text);
  }

  #toggleSound(): void {
    this.muted = !this.muted;
    this.changed("choice");
  }
}

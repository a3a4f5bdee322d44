import { isPuzzleError, PuzzleError } from "@puzzles/kit/internal";
import {
  type PlayedGame,
  type Session,
  type SessionSolver,
  type Snapshot,
  waitingLimits,
} from "@puzzles/kit/session";
import { conflictsOf, kebabCase, type Settings } from "@puzzles/kit/settings";
import { LitElement, type PropertyDeclaration, type PropertyDeclarations, type PropertyValues } from "lit";
import type { SettingValues } from "../form.js";
import type { Cause, PuzzleEventMap, ReportedError } from "./api.js";
import { offerOf } from "./offer.js";
import { inPlainWords, type PlainWords } from "./plain-words.js";

type SaveOf<Game extends PlayedGame> = ReturnType<Session<Game>["toSave"]>;

/** What goes with a change of the session. */
interface Change<Game> {
  cause: Cause;
  /** The settings that become the element's own. */
  settings?: (game: Game) => SettingValues;
  from?: object | string;
}

const NO_SOLVER: ReportedError = { code: "solver-failed", params: {}, message: "the solver could not run" };

/** Frameworks pass a fresh array at every render, which must not deal a new game. */
function differs(value: unknown, old: unknown): boolean {
  return value !== old && JSON.stringify(value ?? "") !== JSON.stringify(old ?? "");
}

/** Declares each setting of a table as a property and an attribute. A change of one deals a new game. */
export function propertiesOf(settings: Settings): PropertyDeclarations {
  return Object.fromEntries(
    Object.keys(settings).map((name) => [name, { attribute: kebabCase(name), hasChanged: differs }]),
  );
}

/** The half of a game element that draws nothing. It turns properties into a session, and that into events. */
export abstract class SessionElement<Game extends PlayedGame, Own extends Session<Game>> extends LitElement {
  static override properties: PropertyDeclarations = {
    save: { noAccessor: true },
    deferHydration: { type: Boolean, attribute: "defer-hydration" },
  };
  /** The game's table of settings. */
  static settings: Settings = {};

  /** Set on a tag from a server, whose properties are yet to come. Until then nothing is dealt or drawn. */
  declare deferHydration?: boolean;

  /** None until a first game is open. */
  protected session: Own | undefined;
  protected snapshot: Snapshot<Game> | undefined;
  /** Why the last setting, save or move was refused. */
  protected refusal: ReportedError | undefined;
  /** The solver's search for a board with the target par. */
  protected dealing: { stop: AbortController; done: Promise<void> } | undefined;

  #stale: boolean = true;
  #saveToOpen: object | string | undefined;
  /** The settings of the game on show, and of those that it replaced. */
  #settings: SettingValues = {};
  readonly #settingsOf: WeakMap<Game, SettingValues> = new WeakMap();
  /** The settings that the element wrote for the player, and that the page has not set since. */
  readonly #adopted: Set<string> = new Set();
  #next: Change<Game> | undefined;

  protected abstract createSession(from: object | string, now: () => number): Own;
  protected abstract readonly solvers: { get(): Promise<SessionSolver<Game>> };
  /** What a session takes to deal with those settings. */
  protected abstract optionsOf(given: SettingValues, cause: Cause): object;
  protected abstract readonly plainWords: PlainWords;
  /** `from` is what the game was opened from, if this step opened it. */
  protected abstract stepped(snapshot: Snapshot<Game>, from?: object | string): void;

  get game(): Game | undefined {
    return this.current?.getSnapshot().game;
  }

  get save(): SaveOf<Game> | undefined {
    return this.current && this.toSave(this.current);
  }

  set save(save: SaveOf<Game> | string | undefined) {
    if (!save || (!this.#stale && this.#isCurrent(save))) return;
    this.#saveToOpen = save;
    this.#stale = true;
    this.requestUpdate();
  }

  play(move: string): void {
    if (!this.current)
      throw this.refusal ?? new PuzzleError("no-game", {}, "there is no game yet: await updateComplete");
    this.current.play(move);
  }

  undo(): void {
    this.current?.undo();
  }

  redo(): void {
    this.current?.redo();
  }

  restart(): void {
    this.current?.restart();
  }

  reopen(): void {
    if (!this.current) return;
    const { replaced } = this.snapshot!;
    const index = Math.max(0, offerOf(this.snapshot!));
    this.#stopDealing();
    const settings = (): SettingValues => this.#settingsOf.get(replaced[index]!.game)!;
    this.because({ cause: "new", settings }, () => this.session!.reopen(index));
  }

  override requestUpdate(name?: PropertyKey, old?: unknown, ...rest: [PropertyDeclaration?]): void {
    if (typeof name === "string" && name in this.table && differs(this[name as keyof this], old)) {
      this.#stale = true;
      this.#adopted.delete(name);
    }
    super.requestUpdate(name, old, ...rest);
  }

  protected override shouldUpdate(): boolean {
    return !this.deferHydration;
  }

  protected override willUpdate(_changed: PropertyValues): void {
    void this.current;
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    while (this.dealing) await this.dealing.done;
    return super.getUpdateComplete();
  }

  /** The session, with the settings applied. They wait for this, so that several set in a row deal one game. */
  protected get current(): Own | undefined {
    while (this.#stale && !this.deferHydration) {
      const save = this.#saveToOpen;
      this.#dropOverruled();
      this.#stale = false;
      this.#saveToOpen = undefined;
      this.#start("open", {}, save);
    }
    return this.session;
  }

  protected get table(): Settings {
    return (this.constructor as typeof SessionElement).settings;
  }

  protected get given(): SettingValues {
    return Object.fromEntries(Object.keys(this.table).map((name) => [name, this[name as keyof this]]));
  }

  protected toSave(session: Own): SaveOf<Game> {
    return session.toSave();
  }

  /** The settings that follow a save which is opened. */
  protected settingsOfSave(_game: Game): SettingValues {
    return {};
  }

  /** Deals the player another game. The settings replace all of the element's own, if they give one. */
  protected deal(settings: SettingValues): void {
    void this.current;
    this.#start("new", this.alone(settings));
  }

  /** Those settings, with every other unset. */
  protected alone(settings: SettingValues): SettingValues {
    return Object.fromEntries(Object.keys(this.table).map((name) => [name, settings[name]]));
  }

  /** Tells the cause of the change that an action makes to the session. */
  protected because(change: Change<Game>, action: () => void): void {
    this.#next = change;
    try {
      action();
    } finally {
      this.#next = undefined;
    }
  }

  /** Changes settings to match the game in progress, without dealing another. */
  protected adopt(settings: object): void {
    const stale = this.#stale;
    Object.assign(this, settings);
    for (const name of Object.keys(settings)) this.#adopted.add(name);
    this.#stale = stale;
    this.#settings = this.given;
  }

  protected changed(cause: Cause): void {
    const { save, game } = this;
    if (save && game) this.#emit("puzzle-change", { game, save, cause });
  }

  /** Runs an action, and keeps a core's refusal of it for the player to read. */
  protected attempt(action: () => void): boolean {
    try {
      action();
      return true;
    } catch (error) {
      if (!isPuzzleError(error)) throw error;
      this.refuse(error);
      return false;
    }
  }

  protected refuse(error: ReportedError | undefined): void {
    this.refusal = error;
    this.requestUpdate();
  }

  /** Refuses something that the page has set. */
  protected report(error: ReportedError): void {
    this.refuse(error);
    this.#emit("puzzle-error", { error });
  }

  /** What the player chose gives way to a setting of the page's that conflicts with it. */
  #dropOverruled(): void {
    const { given } = this;
    const isPages = (name: string): boolean => !this.#adopted.has(name) && differs(given[name], undefined);
    for (const name of [...this.#adopted])
      if (conflictsOf(this.table, name).some(isPages)) Object.assign(this, { [name]: undefined });
  }

  #start(cause: Cause, settings: SettingValues, save?: object | string): void {
    const adopted = (game: Game): SettingValues => (save ? this.settingsOfSave(game) : settings);
    const open = (from: object | string): void =>
      this.because({ cause, settings: adopted, from }, () => this.#open(from));
    const report = (error: ReportedError): void =>
      cause === "open" ? this.report(error) : this.refuse(inPlainWords(error, this.table, this.plainWords));
    this.#stopDealing();
    const isAccepted = this.attempt(() => {
      const from = save ?? this.optionsOf({ ...this.given, ...settings }, cause);
      if (save || !Object.hasOwn(from as object, "targetPar")) return open(from);
      const stop = new AbortController();
      this.dealing = { stop, done: this.#dealToPar(from as object, stop.signal, open, report) };
      this.refuse(undefined);
    });
    if (!isAccepted) report(this.refusal!);
  }

  async #dealToPar(
    options: object,
    signal: AbortSignal,
    open: (game: Game) => void,
    report: (error: ReportedError) => void,
  ): Promise<void> {
    const finish = await this.solvers
      .get()
      .then((solver) => solver.deal({ ...options, ...waitingLimits.targetPar, signal }))
      .then(
        (game) => () => open(game),
        (error) => () => report(isPuzzleError(error) ? error : NO_SOLVER),
      );
    if (signal.aborted) return;
    this.dealing = undefined;
    finish();
  }

  #stopDealing(): void {
    this.dealing?.stop.abort();
    this.dealing = undefined;
    this.requestUpdate();
  }

  #open(from: object | string): void {
    if (this.session) {
      this.session.pause();
      this.session.open(from);
      return;
    }
    // No time passes before the clock is paused, so a save keeps its own to the millisecond.
    const session = this.createSession(from, () => (this.session ? performance.now() : 0));
    session.pause();
    session.subscribe(() => this.#follow());
    this.session = session;
    this.#follow();
  }

  #follow(): void {
    const before = this.snapshot;
    this.snapshot = this.session!.getSnapshot();
    const { game, moves, step, help, replaced } = this.snapshot;
    const next = this.#next;
    const hasStepped = step !== before?.step;
    this.#next = undefined;
    this.requestUpdate();
    if (before && next?.settings) this.#settingsOf.set(before.game, this.#settings);
    // A move after a restart puts a game aside too.
    else if (replaced !== before?.replaced && replaced[0])
      this.#settingsOf.set(replaced[0].game, this.#settings);
    if (next?.settings) this.adopt(next.settings(game));
    if (hasStepped) {
      this.refusal = undefined;
      this.stepped(this.snapshot, next?.from);
      if (step.kind === "play" || step.kind === "redo") {
        this.#emit("puzzle-move", { game, move: step.move });
        if (game.status !== "playing") this.#emit("puzzle-end", { game, moves });
      } else if (step.kind === "open" || (step.kind === "rewind" && moves.length === 0))
        this.#emit("puzzle-start", { game });
    }
    if (hasStepped || game !== before?.game) this.changed(next?.cause ?? (hasStepped ? "move" : "fit"));
    else if (help !== before.help) this.changed("choice");
  }

  // A framework hands back the save that it was just given; by then only the clock has moved.
  #isCurrent(save: object | string): boolean {
    if (typeof save === "string") return save === JSON.stringify(this.save);
    return !differs({ ...save, elapsedMs: 0 }, { ...this.save, elapsedMs: 0 });
  }

  #emit<Type extends keyof PuzzleEventMap<Game, unknown>>(
    type: Type,
    detail: PuzzleEventMap<Game, unknown>[Type]["detail"],
  ): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

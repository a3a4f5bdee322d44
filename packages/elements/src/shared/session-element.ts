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
import { property, state } from "lit/decorators.js";
import type { SettingValues } from "../form.js";
import type { Cause, PuzzleEventMap, ReportedError } from "./api.js";
import { offerOf } from "./offer.js";
import { inPlainWords } from "./plain-words.js";

type SaveOf<Game extends PlayedGame> = ReturnType<Session<Game>["toSave"]>;
type EventMap<Game> = PuzzleEventMap<Game, unknown>;
export type ClosableSolver<Game> = SessionSolver<Game> & { close(): void };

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
export abstract class SessionElement<
  Game extends PlayedGame,
  Solver extends ClosableSolver<Game>,
> extends LitElement {
  /** Set on a tag from a server, whose properties are yet to come. Until then nothing is dealt or drawn. */
  @property({ type: Boolean, attribute: "defer-hydration" }) deferHydration?: boolean;
  @property({ attribute: false }) solver?: Solver;
  /** None until a first game is open. */
  session?: Session<Game>;
  @state() snapshot?: Snapshot<Game>;
  /** Why the last setting, save or move was refused. */
  @state() refusal?: ReportedError;
  /** The solver's search for a board with the target par. */
  @state() dealing?: { stop: AbortController; done: Promise<void> };

  /** The game's table of settings. */
  protected abstract readonly table: Settings;
  protected readonly saveExtras: object = {};

  #stale: boolean = true;
  #saveToOpen: object | string | undefined;
  /** The settings of the game on show, and of those that it replaced. */
  #settings: SettingValues = {};
  readonly #settingsOf: WeakMap<Game, SettingValues> = new WeakMap();
  /** The settings that the element wrote for the player, and that the page has not set since. */
  readonly #adopted: Set<string> = new Set();
  #next: Change<Game> | undefined;
  #ownSolver: Promise<Solver> | undefined;

  protected abstract createSession(from: object | string): Session<Game>;
  protected abstract loadSolver(): Promise<Solver>;
  /** What a session takes to deal with those settings. */
  protected abstract optionsOf(given: SettingValues, cause: Cause): object;
  /** `from` is what the game was opened from, if this step opened it. */
  protected abstract stepped(snapshot: Snapshot<Game>, from?: object | string): void;

  get game(): Game | undefined {
    return this.current?.getSnapshot().game;
  }

  @property({ noAccessor: true })
  get save(): SaveOf<Game> | undefined {
    return this.current?.toSave(this.saveExtras);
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
    const index = Math.max(0, offerOf(this.snapshot!));
    this.#stopDealing();
    const settings = (game: Game): SettingValues => this.#settingsOf.get(game)!;
    this.because({ cause: "new", settings }, () => this.session!.reopen(index));
  }

  /** Deals the player another game. The settings replace all of the element's own, if they give one. */
  deal(settings: SettingValues): void {
    void this.current;
    this.#start("new", this.alone(settings));
  }

  /** Sets properties that the player has chosen, and that deal no game. */
  prefer(choices: object): void {
    Object.assign(this, choices);
    this.#changed("choice");
  }

  override requestUpdate(name?: PropertyKey, old?: unknown, options?: PropertyDeclaration): void {
    const isSetting = options?.hasChanged === differs;
    if (isSetting && differs(this[name as keyof this], old)) {
      this.#stale = true;
      this.#adopted.delete(name as string);
    }
    super.requestUpdate(name, old, options);
  }

  // An element that is only moved in the page keeps its solver, and a deal under way comes to its end.
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.snapshot?.hinting) this.session!.dropHint();
    Promise.allSettled([this.updateComplete]).then((): void => {
      if (this.isConnected) return;
      this.#ownSolver?.then((solver) => solver.close()).catch(() => {});
      this.#ownSolver = undefined;
    });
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
  protected get current(): Session<Game> | undefined {
    while (this.#stale && !this.deferHydration) {
      const save = this.#saveToOpen;
      this.#dropOverruled();
      this.#stale = false;
      this.#saveToOpen = undefined;
      this.#start("open", {}, save);
    }
    return this.session;
  }

  protected get given(): SettingValues {
    return this.alone(this);
  }

  /** Those settings, with every other unset. */
  protected alone(settings: object): SettingValues {
    return Object.fromEntries(Object.keys(this.table).map((name) => [name, Reflect.get(settings, name)]));
  }

  /** The settings that follow a save which is opened. */
  protected settingsOfSave(_game: Game): SettingValues {
    return {};
  }

  /** The page's own solver if it gave one, or else one that is loaded on first need. */
  protected async getSolver(): Promise<Solver> {
    if (this.solver) return this.solver;
    this.#ownSolver ??= this.loadSolver().catch((error: unknown): never => {
      // A download that failed may work the next time.
      this.#ownSolver = undefined;
      throw error;
    });
    return this.#ownSolver;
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

  /** Runs an action, and passes on a core's refusal of it. */
  protected attempt(action: () => void, refuse: (error: ReportedError) => void): void {
    try {
      action();
    } catch (error) {
      if (!isPuzzleError(error)) throw error;
      refuse(error);
    }
  }

  /** Refuses something that the page has set. */
  protected report(error: ReportedError): void {
    this.refusal = error;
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
    const refuse = (error: unknown): void => {
      const refusal = isPuzzleError(error) ? error : NO_SOLVER;
      if (cause === "open") this.report(refusal);
      else this.refusal = inPlainWords(refusal, this.table);
    };
    this.#stopDealing();
    this.attempt(() => {
      if (save) return open(save);
      const options = this.optionsOf({ ...this.given, ...settings }, cause);
      if ("targetPar" in options) this.#dealToPar(options, open, refuse);
      else open(options);
    }, refuse);
  }

  #dealToPar(options: object, open: (game: Game) => void, refuse: (error: unknown) => void): void {
    const stop = new AbortController();
    const finish = (report: () => void): void => {
      if (stop.signal.aborted) return;
      this.dealing = undefined;
      report();
    };
    const done = this.getSolver()
      .then((solver) => solver.deal({ ...options, ...waitingLimits.targetPar, signal: stop.signal }))
      .then(
        (game) => finish(() => open(game)),
        (error) => finish(() => refuse(error)),
      );
    this.dealing = { stop, done };
    this.refusal = undefined;
  }

  #stopDealing(): void {
    this.dealing?.stop.abort();
    this.dealing = undefined;
  }

  #open(from: object | string): void {
    // The clock is paused until the new game is on show.
    this.session?.pause();
    if (this.session) return void this.session.open(from);
    const session = this.createSession(from);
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
    // A game that has just been put aside was played under the settings so far.
    for (const { game } of replaced)
      if (game === before?.game || !this.#settingsOf.has(game)) this.#settingsOf.set(game, this.#settings);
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
    if (hasStepped || game !== before?.game) this.#changed(next?.cause ?? (hasStepped ? "move" : "fit"));
    else if (help !== before.help) this.#changed("choice");
  }

  // A framework hands back the save that it was just given; by then only the clock has moved.
  #isCurrent(save: object | string): boolean {
    if (typeof save === "string") return save === JSON.stringify(this.save);
    return !differs({ ...save, elapsedMs: 0 }, { ...this.save, elapsedMs: 0 });
  }

  #changed(cause: Cause): void {
    const { save, game } = this;
    if (save && game) this.#emit("puzzle-change", { game, save, cause });
  }

  #emit<Type extends keyof EventMap<Game>>(type: Type, detail: EventMap<Game>[Type]["detail"]): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

import type { FormText } from "@puzzles/elements/form";
import type { PlayedGame, Puzzle, Session } from "@puzzles/kit/session";
import { formatSetting, parseSetting } from "@puzzles/kit/settings";
import type { ChoiceField } from "../fields.js";
import { InputError, type Params } from "../params.js";
import { prefer, preferences } from "../storage/preferences.js";
import { SavedGames } from "../storage/saved-games.js";

export type AnySave = ReturnType<Session<PlayedGame>["toSave"]>;

/** What the demo asks of a game's element. */
export interface AnyElement extends HTMLElement {
  readonly game: PlayedGame | undefined;
  readonly save: AnySave | undefined;
  /** The settings that deal another game like the one on show. */
  readonly settings: object;
  readonly: boolean;
  speed: number;
  play(move: string): void;
  undo(): void;
}

/** How Open reads a game's boards from text. */
interface BoardFiles {
  example: string;
  /** The settings that the player may choose for a board that does not give them. Default: none. */
  settings?: readonly string[];
  /** Those that the reader takes itself, each with its value for a board that cannot be read without it. Default: none. */
  fallback?: object;
  /** Headings that only this game's files have. Default: none. */
  headings?: RegExp;
  /** Whether nearly any grid of symbols is one of its boards. Default: `false`. */
  readsAnyGrid?: boolean;
}

/** What a game tells the demo. Its links and forms come from its puzzle's table of settings. */
export interface GameDefinition {
  puzzle: Puzzle<PlayedGame>;
  /** The tag of its element. */
  tag: keyof HTMLElementTagNameMap;
  /** The element's boolean properties that are stored as the player's preferences. Default: none. */
  preferences?: readonly string[];
  /** Those that belong to the game being played, and so to its link. Default: none. */
  switches?: readonly string[];
  /** Moves the player's records between storage and the element. Default: it has none. */
  records?: { restore(element: AnyElement): void; remember(element: AnyElement): void };
  /** The settings of a visit with no game in progress. Default: none. */
  firstGame?(): Params;
  /** The settings that Watch and Compare open with: a board that the textbook methods can finish. */
  exampleSettings: Params;
  /** The game's own options for a solver, each with the choices that a game allows, the default first. Default: none. */
  solverFields?(game: PlayedGame): ChoiceField[];
  /** Rewrites the settings of a link from before version 3, so that they deal what they did. Default: as they are. */
  upgradeLink?(params: Params): Params;
  /** Words for its forms, in place of those in the table of settings. Default: none. */
  formText?: FormText;
  files: BoardFiles;
}

/** What the pages use of one game. */
export interface GameModule extends GameDefinition {
  savedGames: SavedGames;
  solverFields(game: PlayedGame): ChoiceField[];
  /** The link parameters that go with the element's save. */
  settingsOf(element: AnyElement): Params;
  /** Gives the element the player's stored preferences and records. */
  restore(element: AnyElement): void;
  /** Stores them. */
  remember(element: AnyElement): void;
}

/** A save shows these in its board. */
const OUTLINE_SETTINGS: readonly string[] = ["size", "shape"];

export function defineGame(definition: GameDefinition): GameModule {
  const { puzzle, preferences: preferred = [], switches = [], records } = definition;
  // A save has a move limit, but cannot tell whether the next game is to have the same.
  const isInSave = (name: string): boolean =>
    OUTLINE_SETTINGS.includes(name) || (puzzle.setupKeys.includes(name) && name !== "allowance");
  return {
    solverFields: () => [],
    ...definition,
    savedGames: new SavedGames(puzzle),
    settingsOf(element) {
      const settings = Object.entries(element.settings)
        .filter(([name, value]) => value !== undefined && !isInSave(name))
        .map(([name, value]) => [name, formatSetting(puzzle.settings[name]!, value)]);
      const switchedOn = switches.filter((name) => Reflect.get(element, name)).map((name) => [name, "1"]);
      return Object.fromEntries([...settings, ...switchedOn]);
    },
    restore(element) {
      for (const name of preferred) Reflect.set(element, name, preferences.read()?.[name] ?? false);
      records?.restore(element);
    },
    remember(element) {
      prefer(Object.fromEntries(preferred.map((name) => [name, Reflect.get(element, name)])));
      records?.remember(element);
    },
  };
}

/** Changes an element's settings at once. Throws an `InputError` if it refuses them. */
export function configure(element: AnyElement, settings: object): void {
  let refusal: string | undefined;
  const onError = (event: Event): void => {
    refusal = (event as CustomEvent<{ error: Error }>).detail.error.message;
  };
  element.addEventListener("puzzle-error", onError);
  // Reading the game applies the settings.
  void Object.assign(element, settings).game;
  element.removeEventListener("puzzle-error", onError);
  if (refusal !== undefined) throw new InputError(refusal);
}

export function openElement({ tag, switches = [] }: GameModule, params: Params): AnyElement {
  const element = document.createElement(tag) as unknown as AnyElement;
  const isOn = (text: string | undefined): boolean =>
    !!text && parseSetting({ type: "boolean" }, text) !== false;
  configure(element, {
    ...params,
    ...Object.fromEntries(switches.map((name) => [name, isOn(params[name])])),
  });
  return element;
}

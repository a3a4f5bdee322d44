import type { FormText, SettingValues } from "@puzzles/elements/form";
import type { PlayedGame, Puzzle, Session } from "@puzzles/kit/session";
import { formatSetting, parseSetting } from "@puzzles/kit/settings";
import { InputError, mapValues, type Params, pick, without } from "../params.js";
import { prefer, preferences } from "../storage/preferences.js";
import type { SavedGames } from "../storage/saved-games.js";

export type AnySave = ReturnType<Session<PlayedGame>["toSave"]>;

/** What the demo asks of a game's element. */
export interface AnyElement extends HTMLElement {
  readonly game: PlayedGame | undefined;
  readonly save: AnySave | undefined;
  /** The settings that deal another game like the one on show. */
  readonly settings: SettingValues;
  readonly: boolean;
  speed: number;
  play(move: string): void;
  undo(): void;
}

/** How Open reads a game's boards from text. */
interface BoardFiles {
  example: string;
  /** The settings that the player may choose for a board that does not give them. */
  settings: readonly string[];
  /** Those that the reader takes itself, each with its value for a board that cannot be read without it. Default: none. */
  fallback?: object;
  /** Headings that only this game's files have. Default: none. */
  headings?: RegExp;
  /** Whether nearly any grid of symbols is one of its boards. Default: `false`. */
  readsAnyGrid?: boolean;
}

/** What a game tells the demo. Its links and forms come from its puzzle's table of settings. */
export interface Game {
  puzzle: Puzzle<PlayedGame>;
  savedGames: SavedGames;
  /** The tag of its element. */
  tag: keyof HTMLElementTagNameMap;
  /** The element's boolean properties that are stored as the player's preferences. */
  preferences: readonly string[];
  /** Those that belong to the game being played, and so to its link. */
  switches: readonly string[];
  /** Moves the player's records between storage and the element. Default: it has none. */
  records?: { restore(element: AnyElement): void; remember(element: AnyElement): void };
  /** The settings of a visit with no game in progress. Default: none. */
  firstGame?(): Params;
  /** The settings that Watch and Compare open with: a board that the textbook methods can finish. */
  exampleSettings: Params;
  /** The game's own options for a solver, each with the choices that a game allows, the default first. Default: none. */
  solverChoices?(game: PlayedGame): Record<string, string[]>;
  /** Rewrites the settings of a link from before version 3, so that they deal what they did. Default: as they are. */
  upgradeLink?(params: Params): Params;
  /** Words for its forms, in place of those in the table of settings. */
  formText: FormText;
  files: BoardFiles;
}

/** The parameters that set up a game, as opposed to a solver. */
export function gameParams({ puzzle, switches }: Game, params: Params): Params {
  return pick(params, ["save", ...Object.keys(puzzle.settings), ...switches]);
}

/** Settings as a link has them. */
export function formatSettings({ puzzle }: Game, values: SettingValues): Params {
  return mapValues(values, (value, name) => formatSetting(puzzle.settings[name]!, value));
}

/** The link parameters that go with the element's save. */
export function settingsOf(game: Game, element: AnyElement): Params {
  // A save shows its outline in its board. It has a move limit, but cannot tell whether the next game is to have the same.
  const inSave = ["size", "shape", ...game.puzzle.setupKeys.filter((name) => name !== "allowance")];
  const switchedOn = game.switches.filter((name) => Reflect.get(element, name)).map((name) => [name, "1"]);
  return { ...without(formatSettings(game, element.settings), inSave), ...Object.fromEntries(switchedOn) };
}

/** Gives the element the player's stored preferences and records. */
export function restorePlayer(game: Game, element: AnyElement): void {
  for (const name of game.preferences) Reflect.set(element, name, preferences.read()?.[name] ?? false);
  game.records?.restore(element);
}

/** Stores them. */
export function rememberPlayer(game: Game, element: AnyElement): void {
  prefer(Object.fromEntries(game.preferences.map((name) => [name, Reflect.get(element, name)])));
  game.records?.remember(element);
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

export function openElement(game: Game, params: Params): AnyElement {
  const element = document.createElement(game.tag) as unknown as AnyElement;
  const isOn = (text: string = ""): boolean =>
    text !== "" && parseSetting({ type: "boolean" }, text) !== false;
  const switches = game.switches.map((name) => [name, isOn(params[name])]);
  configure(element, { ...params, ...Object.fromEntries(switches) });
  restorePlayer(game, element);
  return element;
}

import type { CogitoGame, ColorFillGame } from "@puzzles/elements";
import type { PlayedGame, Puzzle } from "@puzzles/kit/session";
import type { ChoiceField } from "../fields.js";
import { InputError, type Params } from "../params.js";
import type { SavedGames } from "../storage/saved-games.js";

export type AnyElement = ColorFillGame | CogitoGame;
export type AnySave = NonNullable<AnyElement["save"]>;

/** What the pages need to know of one game. */
export interface GameModule<Element extends AnyElement = AnyElement> {
  puzzle: Puzzle;
  savedGames: SavedGames;
  /** Headings that only this game's files have. */
  headings?: RegExp;
  /** Whether nearly any grid of symbols is one of its boards. */
  readsAnyGrid?: boolean;
  createElement(): Element;
  /** The settings of a first visit, or of one with no game in progress. */
  firstGame(): Params;
  /** The settings that Watch and Compare open with: a board that the textbook methods can finish. */
  exampleSettings: Params;
  /** The game's own options for a solver, each with the choices that this game allows, the default first. */
  solverFields(game: PlayedGame): ChoiceField[];
  /** The link parameters that go with the element's save. */
  settingsOf(element: Element): Params;
  /** Gives the element the player's stored choices and records. */
  restore(element: Element): void;
  /** Stores them. */
  remember(element: Element): void;
}

/** Changes an element's settings at once. Throws an `InputError` if it refuses them. */
export function configure(element: AnyElement, settings: object): void {
  let refusal: string | undefined;
  const onError = (event: Event): void => {
    refusal = (event as CustomEvent<{ error: Error }>).detail.error.message;
  };
  const target: EventTarget = element;
  target.addEventListener("puzzle-error", onError);
  // Reading the game applies the settings.
  void Object.assign(element, settings).game;
  target.removeEventListener("puzzle-error", onError);
  if (refusal !== undefined) throw new InputError(refusal);
}

export function openElement(game: GameModule, { knight, ...settings }: Params): AnyElement {
  const element = game.createElement();
  configure(element, { ...settings, ...(knight && { knight: !["0", "false"].includes(knight) }) });
  return element;
}

import type { CogitoGame, ColorFillGame } from "@puzzles/elements";
import { GAME_PARAMS, type GameName, InputError, type Params } from "../links.js";
import type { Slot } from "../storage/slot.js";
import type { StoredGame } from "../storage/slots.js";

export type AnyElement = ColorFillGame | CogitoGame;
export type AnySave = NonNullable<AnyElement["save"]>;

/** What the pages need to know of one game. */
export interface GameModule<Element extends AnyElement = AnyElement> {
  name: GameName;
  stored: Slot<StoredGame>;
  createElement(): Element;
  /** The settings of a first visit, or of one with no game in progress. */
  firstGame(): Params;
  /** The link parameters that go with the element's save. */
  settingsOf(element: Element): Params;
  /** Gives the element the player's stored choices and records. */
  restore(element: Element): void;
  /** Stores them. */
  remember(element: Element): void;
}

export async function loadGame(name: GameName): Promise<GameModule> {
  return name === "colorfill"
    ? (await import("./colorfill.js")).colorfill
    : (await import("./cogito.js")).cogito;
}

/** Changes an element's settings at once. Throws an `InputError` if it refuses them. */
export function configure(element: AnyElement, settings: object): void {
  let refusal: string | undefined;
  const onError = (event: Event): void => {
    refusal = (event as CustomEvent<{ error: Error }>).detail.error.message;
  };
  const target: EventTarget = element;
  target.addEventListener("puzzle-error", onError);
  const { game } = Object.assign(element, settings);
  target.removeEventListener("puzzle-error", onError);
  if (refusal !== undefined || !game) throw new InputError(refusal);
}

/** The parameters that set up a game, as opposed to a solver. */
export function gameParams(name: GameName, params: Params): Params {
  return Object.fromEntries(
    Object.entries(params).filter(([key, value]) => GAME_PARAMS[name].includes(key) && value !== undefined),
  );
}

export function openElement(game: GameModule, params: Params): AnyElement {
  const element = game.createElement();
  const { knight, ...settings } = gameParams(game.name, params);
  configure(element, { ...settings, ...(knight && { knight: !["0", "false"].includes(knight) }) });
  return element;
}

export function toParams({ save, settings }: StoredGame): Params {
  return { ...settings, save: JSON.stringify(save) };
}

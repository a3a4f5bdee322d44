import type { CogitoGame } from "./cogito/api.js";
import { CogitoElement } from "./cogito/element.js";
import { define } from "./shared/define.js";

export type { PersonalBests } from "@puzzles/cogito-core/session";
export type { CogitoEventMap, CogitoGame, CogitoProperties } from "./cogito/api.js";
export { CogitoMessages, cogitoMessages } from "./cogito/messages.js";
export type { Control } from "./shared/controls.js";

define("cogito-game", CogitoElement satisfies new () => CogitoGame);

declare global {
  interface HTMLElementTagNameMap {
    "cogito-game": CogitoGame;
  }
}

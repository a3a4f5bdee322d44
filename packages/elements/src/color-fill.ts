import type { ColorFillGame } from "./color-fill/api.js";
import { ColorFillElement } from "./color-fill/element.js";
import { define } from "./shared/define.js";

export type { ColorFillEventMap, ColorFillGame, ColorFillProperties } from "./color-fill/api.js";
export { ColorFillMessages, colorFillMessages } from "./color-fill/messages.js";
export type { Control } from "./shared/controls.js";

define("color-fill-game", ColorFillElement satisfies new () => ColorFillGame);

declare global {
  interface HTMLElementTagNameMap {
    "color-fill-game": ColorFillGame;
  }
}

import type { CogitoEventMap } from "./cogito.js";
import type { ColorFillEventMap } from "./color-fill.js";

export * from "./cogito.js";
export * from "./color-fill.js";

type EitherEventMap = { [Type in keyof CogitoEventMap]: CogitoEventMap[Type] | ColorFillEventMap[Type] };

declare global {
  // For listeners further up, where the event may come from either game.
  interface DocumentEventMap extends EitherEventMap {}
  interface WindowEventMap extends EitherEventMap {}
}

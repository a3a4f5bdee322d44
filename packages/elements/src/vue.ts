import type { HTMLAttributes, PublicProps } from "vue";
import type { CogitoEventMap, CogitoGame, CogitoProperties } from "./cogito/api.js";
import type { ColorFillEventMap, ColorFillGame, ColorFillProperties } from "./color-fill/api.js";

/** Vue spells `@puzzle-move` as `onPuzzleMove`. */
type Listeners<Events> = {
  [Type in keyof Events & string as Type extends `puzzle-${infer Name}`
    ? `onPuzzle${Capitalize<Name>}`
    : never]?: (event: Events[Type]) => void;
};

/** What a tag takes in a template. */
type Component<Element, Properties, Events> = new () => Element & {
  $props: HTMLAttributes & PublicProps & Partial<Properties> & Listeners<Events>;
};

declare module "vue" {
  interface GlobalComponents {
    "color-fill-game": Component<ColorFillGame, ColorFillProperties, ColorFillEventMap>;
    "cogito-game": Component<CogitoGame, CogitoProperties, CogitoEventMap>;
  }
}

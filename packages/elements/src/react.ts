import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { CogitoEventMap, CogitoGame, CogitoProperties } from "./cogito/api.js";
import type { ColorFillEventMap, ColorFillGame, ColorFillProperties } from "./color-fill/api.js";

/** React 19 listens to a custom event through `on` and its exact name. */
type Listeners<Events> = { [Type in keyof Events & string as `on${Type}`]?: (event: Events[Type]) => void };

/** What a tag takes in JSX. */
type Props<Element, Properties, Events> = DetailedHTMLProps<HTMLAttributes<Element>, Element> &
  Partial<Properties> &
  Listeners<Events>;

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "color-fill-game": Props<ColorFillGame, ColorFillProperties, ColorFillEventMap>;
      "cogito-game": Props<CogitoGame, CogitoProperties, CogitoEventMap>;
    }
  }
}

import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { CogitoEventMap, CogitoGame, CogitoProperties } from "./cogito/api.js";
import type { ColorFillEventMap, ColorFillGame, ColorFillProperties } from "./color-fill/api.js";

type Listeners<Events> = { [Type in keyof Events & string as `on${Type}`]?: (event: Events[Type]) => void };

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

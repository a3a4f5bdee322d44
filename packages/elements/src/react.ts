import {
  createElement,
  type DetailedHTMLProps,
  type HTMLAttributes,
  type JSX,
  useSyncExternalStore,
} from "react";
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

const subscribeToNothing = (): (() => void) => () => {};

// A server writes no arrays, objects or listeners into a tag, and hydrating does not make up for them.
// So the tag waits, undealt, for the first render in the browser.
function useTag(tag: string, props: HTMLAttributes<never> & { ref?: unknown }): JSX.Element {
  const isHydrated = useSyncExternalStore(
    subscribeToNothing,
    () => true,
    () => false,
  );
  const { id, className, style, hidden, ref } = props;
  const waiting: object = { id, className, style, hidden, ref, "defer-hydration": "" };
  return createElement(tag, isHydrated ? props : waiting);
}

/** `<color-fill-game>` for a page that is rendered on a server. Import `@puzzles/elements/color-fill` too. */
export function ColorFill(props: JSX.IntrinsicElements["color-fill-game"]): JSX.Element {
  return useTag("color-fill-game", props);
}

/** `<cogito-game>` for a page that is rendered on a server. Import `@puzzles/elements/cogito` too. */
export function Cogito(props: JSX.IntrinsicElements["cogito-game"]): JSX.Element {
  return useTag("cogito-game", props);
}

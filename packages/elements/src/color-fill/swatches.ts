import { type Game, legalMoves, parseMove } from "@puzzles/colorfill-core";
import { html, svg, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import type { ColorFillMessages } from "./messages.js";
import { type Swatch, swatchesOf } from "./palette.js";

export interface BoardInput {
  /** `dim` is for a steady pointer. Under one that passes or taps, the board would flicker. */
  point(color: string | undefined, dim?: boolean): void;
  choose(color: string): void;
}

export function renderSymbol({ color, shape }: Swatch): TemplateResult {
  return html`<svg class="symbol" viewBox="0 0 24 24" aria-hidden="true">${
    shape ? svg`<path d=${shape}></path>` : svg`<text x="12" y="21">${color}</text>`
  }</svg>`;
}

/** Gives an element the colour of a swatch, which a page can override. */
export function paintStyle({ color, hex }: Swatch): unknown {
  return styleMap({ "--_paint": `var(--puzzle-color-${color.toLowerCase()}, ${hex})` });
}

/** One button for each colour. */
export function renderSwatches(
  game: Game,
  hinted: string | undefined,
  input: BoardInput,
  text: ColorFillMessages,
): TemplateResult {
  const { colors } = game.setup;
  const playable = legalMoves(game).map((move) => parseMove(move).color);
  const renderSwatch = (swatch: Swatch): TemplateResult => {
    const { color } = swatch;
    const pointByKey = (event: Event): unknown =>
      (event.target as Element).matches(":focus-visible") && input.point(color, true);
    return html`
      <button
        class="swatch ${color === hinted ? "hinted" : ""}"
        part="swatch ${color === hinted ? "hinted" : ""}"
        style=${paintStyle(swatch)}
        data-color=${color}
        aria-label=${text.colorName(color)}
        aria-keyshortcuts=${color}
        aria-disabled=${!playable.includes(color)}
        @click=${() => input.choose(color)}
        @pointerenter=${(event: PointerEvent) => input.point(color, event.pointerType === "mouse")}
        @pointerleave=${() => input.point(undefined)}
        @focus=${pointByKey}
        @blur=${() => input.point(undefined)}
      >${renderSymbol(swatch)}</button>`;
  };
  return html`
    <div class="swatches ${colors.length > 10 ? "many" : ""} ${colors.length > 36 ? "most" : ""}" part="swatches" role="group" aria-label=${text.colors}>
      ${swatchesOf(colors).map(renderSwatch)}
    </div>`;
}

/** The colour that a key chooses. K, H and U are commands, so colours with those letters need Shift. */
export function colorOfKey(
  { key, shiftKey }: Pick<KeyboardEvent, "key" | "shiftKey">,
  colors: string,
): string | undefined {
  const letter = key.toUpperCase();
  if (key.length === 1 && colors.includes(letter) && (shiftKey || !"KHU".includes(letter))) return letter;
  // Digits count places only where they cannot be taken for colours.
  return /\d/.test(colors) ? undefined : colors[Number(key) - 1];
}

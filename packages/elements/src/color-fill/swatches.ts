import { type Game, legalMoves, parseMove } from "@puzzles/colorfill-core";
import { html, svg, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import type { BoardInput } from "./board/board-canvas.js";
import type { ColorFillMessages } from "./messages.js";
import { cssColor, type Swatch, swatchesOf } from "./palette.js";

export function renderSymbol({ color, shape }: Swatch): TemplateResult {
  return html`<svg class="symbol" viewBox="0 0 24 24" aria-hidden="true">${
    shape ? svg`<path d=${shape}></path>` : svg`<text x="12" y="21">${color}</text>`
  }</svg>`;
}

export function paintStyle(swatch: Swatch): unknown {
  return styleMap({ "--_paint": cssColor(swatch) });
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

import { type CSSResult, css } from "lit";
import { panelStyles } from "../shared/panel-styles.js";
import { frameStyles, SMALL, WIDE } from "../shared/styles.js";

export const styles: CSSResult = css`
  ${frameStyles}
  .play { grid-template: "stats" auto "stage" minmax(0, 1fr) "notice" auto "swatches" auto "tools" auto / minmax(0, 1fr); }
  .play.readonly { grid-template: "stats" auto "stage" minmax(0, 1fr) / minmax(0, 1fr); }
  .play.bare { grid-template: "stage" minmax(0, 1fr) "swatches" auto / minmax(0, 1fr); }
  .readonly .stats { justify-content: center; gap: 3rem; text-align: center; }
  .board {
    --_rim: clamp(3px, 1cqmin, 8px);
    position: relative;
    padding: var(--_rim);
    border-radius: min(var(--_radius), 3cqmin);
    background: var(--_board);
    box-shadow: 0 0 0 1px var(--_line);
  }
  canvas {
    display: block;
    width: min(100cqw - 2 * var(--_rim), (100cqh - 2 * var(--_rim)) * var(--_aspect));
    height: min(100cqh - 2 * var(--_rim), (100cqw - 2 * var(--_rim)) / var(--_aspect));
    touch-action: manipulation;
  }
  :is(.full, .bare) canvas { cursor: pointer; }
  .board.shaped { background: none; box-shadow: none; }
  .probes i { color: var(--_paint); background: color(from var(--_paint) srgb r g b); transition: color 1ms; forced-color-adjust: none; }
  .plate { --_paint: var(--_board); }
  .scarce { color: var(--_danger); }

  .swatches { grid-area: swatches; display: grid; grid-auto-flow: column; grid-auto-columns: minmax(0, 1fr); gap: 0.35rem; padding-bottom: 0.4rem; }
  .swatch, .chip {
    position: relative;
    display: grid;
    place-content: center;
    background: var(--_paint);
    color: oklch(from var(--_paint) clamp(0, (0.63 - l) * 100000, 1) 0 0 / 0.8);
    forced-color-adjust: none;
  }
  .swatch {
    height: 3.1rem;
    border-radius: var(--_radius);
    box-shadow: 0 4px 0 color-mix(in srgb, var(--_paint) 62%, #000);
  }
  .swatch:active, .swatch[aria-disabled="true"] { translate: 0 4px; box-shadow: none; }
  .swatch[aria-disabled="true"] { opacity: 0.35; }
  .swatch.hinted { z-index: 1; outline: 3px solid var(--_text); outline-offset: 2px; animation: beckon 0.9s 3; }
  .symbol { width: 1.25rem; height: 1.25rem; fill: currentColor; fill-rule: evenodd; font-size: 24px; font-weight: 700; text-anchor: middle; }
  .swatches.many { grid-auto-flow: row; grid-template-columns: repeat(auto-fill, minmax(1.9rem, 1fr)); gap: 0.4rem 0.2rem; }
  .many .swatch { height: 1.75rem; border-radius: calc(var(--_radius) * 0.5); }
  .swatches.most { grid-template-columns: repeat(auto-fill, minmax(1.5rem, 1fr)); gap: 0.25rem 0.15rem; }
  .most .swatch { height: 1.5rem; box-shadow: none; }
  .many .symbol { width: 1rem; height: 1rem; }

  /* A tall board on a phone has width to spare, and needs all of the height. */
  @container (aspect-ratio <= 1.15) and (not ${SMALL}) {
    .play.full:has(.tall) {
      grid-template:
        "stage stats" auto "stage swatches" minmax(0, 1fr) "notice notice" auto "tools tools" auto
        / minmax(0, 1fr) clamp(4.75rem, 20cqw, 8rem);
      column-gap: 0.6rem;
    }
    .play.full:has(.tall) > .stats { flex-direction: column; gap: 0.4rem; }
    .play.full:has(.tall) > .stats dd { font-size: var(--_figure); }
    .full .tall ~ .swatches { grid-auto-flow: row; grid-auto-rows: minmax(0, 4.25rem); align-content: end; gap: 0.6rem; padding-top: 0.4rem; }
    .full .tall ~ .swatches .swatch { height: auto; }
  }
  @container ${WIDE} {
    .play.full {
      grid-template:
        "stage ." minmax(0, 1fr) "stage stats" auto "stage notice" auto "stage swatches" minmax(0, auto) "stage tools" auto "stage ." minmax(0, 1fr)
        / minmax(0, calc(var(--_stage-height) * var(--_aspect))) var(--_side);
      gap: clamp(0.2rem, 1.6cqh, 1rem) clamp(1rem, 4cqw, 3rem);
    }
    .swatches.many { margin: -0.3rem -0.3rem 0; padding: 0.3rem; overflow: hidden auto; }
  }
  @container (height <= 28rem) and ${WIDE} {
    .play { --_side: 21rem; }
    .play:has(.many) { row-gap: 0.15rem; }
    .many .swatch { height: 1.5rem; }
  }
  @container (aspect-ratio > 1.15) and (height > 28rem) {
    .full .swatches:not(.many) { grid-auto-flow: row; grid-template-columns: repeat(var(--_across), minmax(0, 1fr)); gap: 0.75rem 0.5rem; }
    .full .swatches:not(.many) .swatch { height: min(4.4rem, 11cqh); }
    .full .swatches:not(.many) .symbol { width: 1.5rem; height: 1.5rem; }
    .full .swatches:not(.many) .swatch::after { content: attr(data-color); position: absolute; top: 0.3rem; left: 0.55rem; font-size: 0.7rem; font-weight: 700; }
  }
  @container ${SMALL} {
    .play { gap: 0.15rem 0.4rem; }
    .play.full { grid-template: "stats notice" minmax(0, 1.7rem) "stage stage" minmax(0, 1fr) "swatches swatches" auto "tools tools" auto / 4.75rem minmax(0, 1fr); }
    .full > .stats { align-content: center; line-height: 1; }
    .full > .stats:has([part="jokers"]) > :last-child { display: none; }
    .swatches { gap: 0.2rem; padding-bottom: 0.25rem; }
    .swatches.many { grid-template-columns: repeat(auto-fill, minmax(1.4rem, 1fr)); gap: 0.25rem 0.15rem; max-height: 30cqh; overflow: hidden auto; }
    .many .swatch { height: 1.4rem; }
    .swatch { height: 1.6rem; border-radius: calc(var(--_radius) * 0.5); }
    .swatch .symbol { width: 0.9rem; height: 0.9rem; }
    @container (aspect-ratio > 1.4) {
      .play.full {
        grid-template: "stage stats" auto "stage notice" minmax(0, 1fr) "stage swatches" auto "stage tools" auto / minmax(0, calc(100cqh * var(--_aspect))) minmax(7rem, 1fr);
        max-width: calc(100cqh * var(--_aspect) + 18rem);
        margin-inline: auto;
      }
      .swatches.many { max-height: 60cqh; }
      .swatches:not(.many) .swatch { height: clamp(1.6rem, 18cqh, 3rem); }
    }
  }

  ${panelStyles}
  @container ${WIDE} {
    .play:has(+ .result) > .stats { opacity: 0; animation: recede 260ms 600ms backwards; }
  }
  .review { display: flex; flex-wrap: wrap; gap: 0.6rem 0.3rem; max-height: 9.5rem; padding: 0.55rem 0.5rem 0.3rem 0.3rem; overflow: auto; list-style: none; }
  .chip { width: 1.9rem; height: 1.9rem; border-radius: 0.5rem; }
  .chip .symbol { width: 0.85rem; height: 0.85rem; }
  .chip[data-lost]::after {
    content: attr(data-lost);
    position: absolute;
    top: -0.55rem;
    right: -0.3rem;
    z-index: 1;
    padding-inline: 0.25rem;
    border-radius: 1rem;
    background: var(--_text);
    color: var(--_surface);
    font-size: 0.7rem;
    font-weight: 700;
  }
`;

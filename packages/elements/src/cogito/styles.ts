import { type CSSResult, css } from "lit";
import { panelStyles } from "../shared/panel-styles.js";
import { frameStyles, SMALL, WIDE } from "../shared/styles.js";

export const styles: CSSResult = css`
  ${frameStyles}
  /* Round the cells lie two tracks of arrows, and a narrower one of numbers. */
  .frame { --_tracks: 2.4; --_ratio: calc(var(--_columns) / var(--_rows)); --_aspect: calc((var(--_columns) + var(--_tracks)) / (var(--_rows) + var(--_tracks))); }
  .play {
    grid-template: "stats" auto "objective" minmax(max(4rem, 13cqh), 1fr) "stage" minmax(0, max((100cqw - 2 * var(--_pad)) / var(--_aspect), 45cqh)) "notice" auto "tools" auto / minmax(0, 1fr);
  }
  .play.readonly { grid-template: "stats objective" clamp(4.5rem, 17cqh, 8rem) "stage stage" minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr); }
  .readonly .stats { align-self: center; justify-content: space-evenly; text-align: center; }
  :is(.readonly, .bare) .caption { display: none; }
  /* Its rows follow their contents, so that a page which hides the objective gives all of the room to the board. */
  .play.bare { display: flex; flex-direction: column; }
  .bare .objective { flex: 0 0 16%; }
  .bare .stage { flex: 1; }

  .board {
    --_edge: min(100cqw / (var(--_columns) + var(--_tracks)), 100cqh / (var(--_rows) + var(--_tracks)), 3.25rem);
    --_cell: min((100cqw - var(--_tracks) * var(--_edge)) / var(--_columns), (100cqh - var(--_tracks) * var(--_edge)) / var(--_rows), 8rem);
    display: grid;
    grid-template:
      calc((var(--_tracks) - 2) * var(--_edge)) var(--_edge) repeat(var(--_rows), var(--_cell)) var(--_edge)
      / calc((var(--_tracks) - 2) * var(--_edge)) var(--_edge) repeat(var(--_columns), var(--_cell)) var(--_edge);
  }
  .well { position: relative; aspect-ratio: var(--_ratio); border-radius: 4px; background: var(--_board); box-shadow: 0 0 0 2px var(--_board), 0 0 0 3px var(--_line); forced-color-adjust: none; }
  .board .well { grid-area: 3 / 3 / -2 / -2; aspect-ratio: auto; border-radius: calc(var(--_cell) / 4); touch-action: none; cursor: grab; }
  .line-numbers { display: grid; grid-auto-rows: minmax(0, 1fr); grid-auto-columns: minmax(0, 1fr); place-items: center; color: var(--_muted); font-size: clamp(0.5625rem, 0.36 * var(--_edge), 0.8125rem); font-weight: 600; line-height: 0; }
  .line-numbers.rows { grid-area: 3 / 1 / -2; }
  .line-numbers.columns { grid-area: 1 / 3 / auto / -2; grid-auto-flow: column; }
  /* Out of the flow, so that a sliding piece and the page around it never lay each other out again. */
  .picture { --_unit: calc(100cqw / var(--_across)); position: absolute; inset: 0; container-type: size; contain: strict; }
  .picture svg { position: absolute; inset: 0; width: 100%; height: 100%; fill: currentColor; pointer-events: none; }
  .sockets { stroke: #8b86ad55; stroke-width: 1.1; stroke-linecap: round; }
  .piece, .target {
    position: absolute;
    width: calc(var(--_fill) * var(--_unit));
    height: calc(var(--_fill) * var(--_unit));
    margin: calc((1 - var(--_fill)) / 2 * var(--_unit));
    border-radius: 25%;
    translate: calc(var(--_x) * var(--_unit)) calc(var(--_y) * var(--_unit));
  }
  .target { --_fill: 0.74; background: color-mix(in srgb, var(--_paint) 13%, transparent); box-shadow: inset 0 0 0 max(1px, 0.03 * var(--_unit)) color-mix(in srgb, var(--_paint) 60%, transparent); }
  .piece { --_fill: 0.88; background: linear-gradient(#0000 92%, #0006 0) var(--_paint); color: #000c; }
  .piece path { opacity: 0.38; }
  .piece text { font-size: 5px; font-weight: 700; text-anchor: middle; }
  .band { fill: #b9b0ff38; }
  .chevron, .chevron-edge { fill: none; stroke: #fff; stroke-width: 0.9; stroke-linecap: round; stroke-linejoin: round; }
  .chevron-edge { stroke: #14131f; stroke-width: 2; }
  .won .piece { animation: breathe 0.45s 0.25s; }

  /* The disc is all background, so that a page's own replaces it whole. */
  .arrow {
    --_disc: var(--_raised);
    --_ring: var(--_line);
    display: grid;
    place-items: center;
    place-self: center;
    width: var(--_edge);
    height: var(--_edge);
    border-radius: 50%;
    background: radial-gradient(closest-side, var(--_disc) calc(76% - 2px), var(--_ring) calc(76% - 1px) 76%, transparent calc(76% + 1px));
    color: var(--_muted);
    outline-offset: -3px;
  }
  .arrow .icon { width: 42%; height: 42%; stroke-width: 3.6; }
  [data-arrow^="D"] { rotate: 90deg; }
  [data-arrow^="L"] { rotate: 180deg; }
  [data-arrow^="U"] { rotate: 270deg; }
  .arrow:is(.lit, .hinted, :active) { --_disc: var(--_accent); --_ring: var(--_accent); color: var(--_on-accent); }
  .arrow.hinted { outline: 3px solid color-mix(in srgb, var(--_accent) 60%, transparent); animation: beckon 0.9s 3; }
  @media (hover: hover) {
    .arrow:hover { --_ring: var(--_accent); }
  }

  .tool.sound[aria-pressed] { border-color: var(--_line); background: var(--_raised); box-shadow: 0 2px 0 var(--_line); color: inherit; }

  /* Being a container, it hands its contents their sizes: their own queries would measure it, not the game. */
  .objective { --_size: min(min(100cqh - 0.5rem, 11rem) * var(--_ratio), 42cqw); --_small: 0.8125rem; --_caption: 0; grid-area: objective; container-type: size; display: flex; align-items: center; justify-content: center; gap: 1rem; }
  .objective .well { flex: none; width: var(--_size); }
  :is(.readonly, .bare) .objective .well { width: min(100cqw - 0.5rem, (100cqh - 0.5rem) * var(--_ratio)); }
  .name { font-size: 1.25rem; font-weight: 750; }
  .caption { min-height: var(--_caption); }
  .explanation { max-width: 18rem; font-size: var(--_small); line-height: 1.25; }

  @container (aspect-ratio > 1.15) {
    .play.bare { flex-direction: row-reverse; max-width: calc(100cqh * var(--_aspect) / 0.8); margin-inline: auto; }
  }
  @container ${WIDE} {
    .play {
      grid-template:
        "stage stats" auto "stage objective" minmax(0, 1fr) "stage notice" auto "stage tools" auto
        / minmax(0, calc(var(--_stage-height) * var(--_aspect))) 19.5rem;
      gap: 0.35rem clamp(1rem, 3cqw, 2.5rem);
    }
    .play.readonly { grid-template: "stage ." 1fr "stage stats" auto "stage objective" 12rem "stage ." 1fr / minmax(0, calc(var(--_stage-height) * var(--_aspect))) 12rem; gap: 1rem; }
  }
  @container (aspect-ratio > 1.15) and (height > 28rem) {
    .play.full {
      grid-template:
        "stats stats" auto "stage objective" minmax(0, 1fr) "stage notice" auto "stage tools" auto
        / minmax(0, calc((var(--_stage-height) - 4.25rem) * var(--_aspect))) var(--_side);
      row-gap: 0.6rem;
    }
    .play.full > .stats { justify-content: space-around; text-align: center; }
    .play.full > .stats > div { flex: 1; }
    .objective { --_size: min((100cqh - 5.5rem) * var(--_ratio), 80cqw); --_small: 0.9rem; --_caption: 4.5rem; flex-direction: column; gap: 0.7rem; text-align: center; }
    .play.full .tools { margin-bottom: 0.5rem; }
    .notice { min-height: 2.75rem; }
  }
  @container game ${SMALL} {
    .frame { --_tracks: 2; }
    .line-numbers { display: none; }
    .play { gap: 0.2rem; }
    .play.readonly { grid-template-rows: 2.5rem minmax(0, 1fr); }
    .play.full { grid-template: "objective stats" auto "objective notice" 1.55rem "stage stage" minmax(0, 1fr) "tools tools" auto / 2.75rem minmax(0, 1fr); gap: 0.1rem 0.2rem; }
    .full .objective { --_size: min(100cqw - 0.4rem, (100cqh - 0.4rem) * var(--_ratio)); --_small: 0.6875rem; }
    .full .caption { display: none; }
    /* The rule's words take the place of the objective and the counters. */
    .full .objective:has(.explanation) { grid-area: 1 / 1 / 3 / -1; z-index: 1; overflow: auto; background: var(--_surface); }
    .full .objective:has(.explanation) :is(.well, .label) { display: none; }
    .full .caption:has(.explanation) { display: block; margin: auto; }
    @container (aspect-ratio > 1.4) {
      .play.full {
        grid-template: "stage stats" auto "stage objective" minmax(0, 1fr) "stage notice" minmax(0, 2.4rem) "stage tools" auto / minmax(0, calc(100cqh * var(--_aspect))) minmax(7rem, 1fr);
        max-width: calc(100cqh * var(--_aspect) + 16rem);
        margin-inline: auto;
        column-gap: 0.4rem;
      }
      .full .objective:has(.explanation) { grid-area: objective; }
    }
  }

  ${panelStyles}
  /* Once the last press has played out, the finished picture makes room for the result. */
  .frame { --_result: min(15.5rem, 55cqh); }
  .play:has(+ .result) > .stats { opacity: 0; animation: recede 260ms 600ms backwards; }
  .play:has(+ .result) > .stage { grid-area: 1 / 1 / -1 / -1; margin-bottom: var(--_result); animation: stay 600ms, appear 260ms 600ms; }
  @keyframes stay { from, to { grid-area: stage; margin: 0; } }
  .result .panel { max-height: var(--_result); gap: 0.5rem; padding: 1rem; }
  .result .panel .stats { padding: 0.4rem; }
  .result strong { color: var(--_accent); }
  @container ${WIDE} {
    .frame > .play { --_result: 0; }
    .play:has(+ .result) > .stage { margin-right: min(20.5rem, 50cqw); }
    .scrim.result { justify-content: end; padding: var(--_pad) max(var(--_pad), (100cqw - 100cqh * var(--_aspect) - 19rem) / 2); }
    .result .panel { width: min(20rem, 49cqw); max-height: 100%; }
  }
  @container ${SMALL} {
    .play:has(+ .result) > .stage { grid-area: stage; margin: 0; animation: none; }
    .result .panel { max-height: 100%; padding: 0.5rem; }
    @container (aspect-ratio > 1.4) {
      .scrim.result { justify-content: end; }
      .result .panel { width: min(20rem, 50cqw); }
    }
  }

  .levels .panel { --_ratio: 1; grid-template-rows: auto minmax(0, 1fr) auto; width: min(100%, 52rem); }
  .objectives { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 17rem), 1fr)); gap: 1rem 1.5rem; padding: 0.4rem; overflow: auto; list-style: none; }
  .objectives li { display: grid; grid-template-columns: min(4.25rem, 24%) 1fr; gap: 0.6rem; align-items: center; }
  .numbers { display: grid; grid-template-columns: repeat(6, minmax(0, 1fr)); gap: 0.2rem; }
  .level { height: 2.15rem; border-radius: 0.5rem; background: var(--_surface); font-size: 0.8125rem; font-weight: 600; }
  .level:hover { box-shadow: inset 0 0 0 1px var(--_accent); }
  .level.done { background: var(--_accent); color: var(--_on-accent); }
  .level.helped { border: 2px dashed var(--_accent); }
  .level[aria-current="true"] { box-shadow: inset 0 0 0 2px var(--_text); }
  .any-level { display: flex; flex-wrap: wrap; align-items: end; gap: 0.5rem; }
  .any-level label { flex: 1 1 3rem; max-width: 9rem; }
  .any-level .button { flex: none; min-height: 2.5rem; padding-inline: 0.75rem; }
  .any-level .primary { margin-left: auto; }
  .field-rule { grid-column: span 2; }
`;

import { type CSSResult, css } from "lit";

export const styles: CSSResult = css`
  /* Round the cells lie two tracks of arrows, and a narrower one of numbers. */
  .frame { --_ratio: calc(var(--_columns) / var(--_rows)); --_aspect: calc((var(--_columns) + 2.4) / (var(--_rows) + 2.4)); }
  .play {
    grid-template: "stats" auto "objective" minmax(max(4rem, 13cqh), 1fr) "stage" minmax(0, max((100cqw - 2 * var(--_pad)) / var(--_aspect), 45cqh)) "notice" auto "tools" auto / minmax(0, 1fr);
    gap: 0.35rem;
  }
  .play.readonly { grid-template: "stats objective" clamp(4.5rem, 17cqh, 8rem) "stage stage" minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr); }
  .readonly .stats { align-self: center; justify-content: space-evenly; text-align: center; }
  .readonly .caption { display: none; }

  .board {
    --_edge: min(100cqw / (var(--_columns) + 2.4), 100cqh / (var(--_rows) + 2.4), 3.25rem);
    --_cell: min((100cqw - 2.4 * var(--_edge)) / var(--_columns), (100cqh - 2.4 * var(--_edge)) / var(--_rows), 8rem);
    display: grid;
    grid-template:
      calc(0.4 * var(--_edge)) var(--_edge) repeat(var(--_rows), var(--_cell)) var(--_edge)
      / calc(0.4 * var(--_edge)) var(--_edge) repeat(var(--_columns), var(--_cell)) var(--_edge);
  }
  .well { position: relative; aspect-ratio: var(--_ratio); border-radius: 4px; background: var(--_board); box-shadow: 0 0 0 2px var(--_board), 0 0 0 3px var(--_line); forced-color-adjust: none; }
  .board .well { grid-area: 3 / 3 / -2 / -2; aspect-ratio: auto; border-radius: calc(var(--_cell) / 4); touch-action: none; cursor: grab; }
  .line-numbers { display: grid; grid-auto-rows: minmax(0, 1fr); grid-auto-columns: minmax(0, 1fr); place-items: center; color: var(--_muted); font-size: clamp(0.5625rem, 0.36 * var(--_edge), 0.8125rem); font-weight: 600; line-height: 0; }
  .line-numbers.rows { grid-area: 3 / 1 / -2; }
  .line-numbers.columns { grid-area: 1 / 3 / auto / -2; grid-auto-flow: column; }
  /* Out of the flow, so that a sliding piece and the page around it never lay each other out again. */
  .picture { position: absolute; inset: 0; contain: strict; width: 100%; height: 100%; fill: currentColor; }
  .sockets { stroke: #8b86ad55; stroke-width: 1.1; stroke-linecap: round; }
  .target { fill-opacity: 0.13; stroke: currentColor; stroke-opacity: 0.6; stroke-width: 0.3; }
  .edge { fill: color-mix(in srgb, currentColor 62%, #000); }
  .mark { fill: #0000004d; }
  .piece text { fill: #000c; font-size: 5px; font-weight: 700; text-anchor: middle; }
  .band { fill: #b9b0ff38; }
  .chevron, .chevron-edge { fill: none; stroke: #fff; stroke-width: 0.9; stroke-linecap: round; stroke-linejoin: round; }
  .chevron-edge { stroke: #14131f; stroke-width: 2; }
  .won .piece { animation: breathe 0.45s 0.25s; }

  .arrow { position: relative; display: grid; place-items: center; place-self: center; width: var(--_edge); height: var(--_edge); border-radius: 50%; color: var(--_muted); outline-offset: -3px; }
  .arrow::before { content: ""; position: absolute; inset: 15%; border-radius: 50%; background: var(--_raised); box-shadow: 0 0 0 1px var(--_line); }
  .arrow .icon { position: relative; width: 42%; height: 42%; stroke-width: 3.6; }
  [data-arrow^="D"] { rotate: 90deg; }
  [data-arrow^="L"] { rotate: 180deg; }
  [data-arrow^="U"] { rotate: 270deg; }
  .arrow:is(.lit, .hinted, :active) { color: var(--_on-accent); }
  .arrow:is(.lit, .hinted, :active)::before { background: var(--_accent); box-shadow: none; }
  .arrow.hinted { animation: beckon 0.9s 3; }
  .arrow.hinted::before { box-shadow: 0 0 0 0.3rem color-mix(in srgb, var(--_accent) 30%, transparent); }
  @media (hover: hover) {
    .arrow:hover::before { box-shadow: 0 0 0 2px var(--_accent); }
  }

  .tool.sound[aria-pressed] { border-color: var(--_line); background: var(--_raised); box-shadow: 0 2px 0 var(--_line); color: inherit; }

  /* Being a container, it hands its contents their sizes: their own queries would measure it, not the game. */
  .objective { --_size: min(min(100cqh - 0.5rem, 11rem) * var(--_ratio), 42cqw); --_small: 0.8125rem; --_caption: 0; grid-area: objective; container-type: size; display: flex; align-items: center; justify-content: center; gap: 1rem; }
  .objective .well { flex: none; width: var(--_size); }
  .readonly .objective .well { width: min(100cqw - 0.5rem, (100cqh - 0.5rem) * var(--_ratio)); }
  .label { color: var(--_muted); font-size: 0.7rem; font-weight: 600; letter-spacing: 0.08em; text-transform: uppercase; }
  .name { font-size: 1.25rem; font-weight: 750; }
  .caption { min-height: var(--_caption); }
  .explanation { max-width: 18rem; font-size: var(--_small); line-height: 1.25; }

  @container (aspect-ratio > 1.15) {
    .play {
      grid-template:
        "stage stats" auto "stage objective" minmax(0, 1fr) "stage notice" auto "stage tools" auto
        / minmax(0, calc(var(--_stage-height) * var(--_aspect))) 19.5rem;
      gap: 0.35rem clamp(1rem, 3cqw, 2.5rem);
    }
    .play.readonly { grid-template: "stage ." 1fr "stage stats" auto "stage objective" 12rem "stage ." 1fr / minmax(0, calc(var(--_stage-height) * var(--_aspect))) 12rem; gap: 1rem; }
  }
  @container (aspect-ratio > 1.15) and (height > 28rem) {
    .play:not(.readonly) {
      grid-template:
        "stats stats" auto "stage objective" minmax(0, 1fr) "stage notice" auto "stage tools" auto
        / minmax(0, calc((var(--_stage-height) - 4.25rem) * var(--_aspect))) var(--_side);
      row-gap: 0.6rem;
    }
    .play:not(.readonly) > .stats { justify-content: space-around; text-align: center; }
    .play:not(.readonly) > .stats > div { flex: 1; }
    .objective { --_size: min((100cqh - 5.5rem) * var(--_ratio), 80cqw); --_small: 0.9rem; --_caption: 4.5rem; flex-direction: column; gap: 0.7rem; text-align: center; }
    .play:not(.readonly) .tools { margin-bottom: 0.5rem; }
    .notice { min-height: 2.75rem; }
  }
`;

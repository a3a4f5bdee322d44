import { type CSSResult, css } from "lit";

export const styles: CSSResult = css`
  .play {
    grid-template: "stats" auto "objective" minmax(max(4rem, 13cqh), 1fr) "stage" minmax(0, calc(100cqw - 2 * var(--_pad))) "notice" auto "tools" auto / minmax(0, 1fr);
    gap: 0.35rem;
  }
  .play.readonly { grid-template: "stats objective" clamp(4.5rem, 17cqh, 8rem) "stage stage" minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr); }
  .readonly .stats { align-self: center; justify-content: space-evenly; text-align: center; }
  .readonly .caption { display: none; }

  .board { display: grid; grid-template: repeat(11, minmax(0, 1fr)) / repeat(11, minmax(0, 1fr)); width: 100cqmin; height: 100cqmin; }
  .well { position: relative; aspect-ratio: 1; border-radius: 4%; background: var(--_board); box-shadow: 0 0 0 2px var(--_board), 0 0 0 3px var(--_line); forced-color-adjust: none; }
  .board .well { grid-area: 2 / 2 / 11 / 11; aspect-ratio: auto; border-radius: 2.6%; touch-action: none; cursor: grab; }
  /* Out of the flow, so that a sliding piece and the page around it never lay each other out again. */
  .picture { position: absolute; inset: 0; contain: strict; width: 100%; height: 100%; fill: currentColor; }
  .sockets { stroke: #8b86ad55; stroke-width: 1.1; stroke-linecap: round; }
  .target { fill-opacity: 0.13; stroke: currentColor; stroke-opacity: 0.6; stroke-width: 0.3; }
  .edge { fill: color-mix(in srgb, currentColor 62%, #000); }
  .mark { fill: #0000004d; }
  .piece text { fill: #000c; font-size: 5.5px; font-weight: 700; text-anchor: middle; }
  .band { fill: #b9b0ff38; }
  .chevron, .chevron-edge { fill: none; stroke: #fff; stroke-width: 0.9; stroke-linecap: round; stroke-linejoin: round; }
  .chevron-edge { stroke: #14131f; stroke-width: 2; }
  .won .piece { animation: breathe 0.45s 0.25s; }

  .arrow { position: relative; display: grid; place-items: center; min-width: 0; min-height: 0; border-radius: 50%; color: var(--_muted); outline-offset: -3px; }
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
  .objective { --_size: min(100cqh - 0.5rem, 42cqw, 11rem); --_small: 0.8125rem; --_caption: 0; grid-area: objective; container-type: size; display: flex; align-items: center; justify-content: center; gap: 1rem; }
  .objective .well { flex: none; width: var(--_size); }
  .readonly .objective .well { width: calc(100cqmin - 0.5rem); }
  .label { color: var(--_muted); font-size: 0.7rem; font-weight: 600; letter-spacing: 0.08em; text-transform: uppercase; }
  .name { font-size: 1.25rem; font-weight: 750; }
  .caption { min-height: var(--_caption); }
  .explanation { max-width: 18rem; font-size: var(--_small); line-height: 1.25; }

  @container (aspect-ratio > 1.15) {
    .play {
      grid-template:
        "stage stats" auto "stage objective" minmax(0, 1fr) "stage notice" auto "stage tools" auto
        / minmax(0, var(--_stage-height)) 21rem;
      gap: 0.35rem clamp(1rem, 3cqw, 2.5rem);
    }
    .play.readonly { grid-template: "stage ." 1fr "stage stats" auto "stage objective" 12rem "stage ." 1fr / minmax(0, var(--_stage-height)) 12rem; gap: 1rem; }
  }
  @container (aspect-ratio > 1.15) and (height > 28rem) {
    .play:not(.readonly) {
      grid-template:
        "stats stats" auto "stage objective" minmax(0, 1fr) "stage notice" auto "stage tools" auto
        / minmax(0, calc(var(--_stage-height) - 4.25rem)) var(--_side);
      row-gap: 0.6rem;
    }
    .play:not(.readonly) > .stats { justify-content: space-around; text-align: center; }
    .play:not(.readonly) > .stats > div { flex: 1; }
    .objective { --_size: min(100cqh - 5.5rem, 80cqw); --_small: 0.9rem; --_caption: 4.5rem; flex-direction: column; gap: 0.7rem; text-align: center; }
    .play:not(.readonly) .tools { margin-bottom: 0.5rem; }
    .notice { min-height: 2.75rem; }
  }

  .result strong { display: block; color: var(--_accent); }
  .levels .panel { grid-template-rows: auto minmax(0, 1fr) auto; width: min(100%, 52rem); }
  .objectives { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr)); gap: 1rem 1.5rem; padding: 0.4rem; overflow: auto; list-style: none; }
  .objectives li { display: grid; grid-template-columns: 4.25rem 1fr; gap: 0.6rem; align-items: center; }
  .numbers { display: grid; grid-template-columns: repeat(6, minmax(0, 1fr)); gap: 0.2rem; }
  .level { height: 2.15rem; border-radius: 0.5rem; background: var(--_surface); font-size: 0.8125rem; font-weight: 600; }
  .level:hover { box-shadow: inset 0 0 0 1px var(--_accent); }
  .level.done { background: var(--_accent); color: var(--_on-accent); }
  .level[aria-current="true"] { box-shadow: inset 0 0 0 2px var(--_text); }
  .any-level { display: flex; align-items: end; gap: 0.5rem; }
  .any-level .button { min-height: 2.5rem; }
`;

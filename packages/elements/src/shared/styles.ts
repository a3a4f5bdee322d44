import { type CSSResult, css } from "lit";

/** A box with no room for labelled controls. There the board comes first, and the rest shrinks to a strip. */
export const SMALL: CSSResult = css`((height < 15rem) or (width < 17rem) or ((width < 36rem) and (height < 28rem)))`;
/** A box with room for the controls beside the board. */
export const WIDE: CSSResult = css`((aspect-ratio > 1.15) and (not ${SMALL}))`;

/** The custom properties that a page may set, each resolved once to a short private name, and the frame. */
export const frameStyles: CSSResult = css`
  :host {
    --_surface: var(--puzzle-surface, light-dark(#f7f1e5, #14131f));
    --_raised: var(--puzzle-raised, light-dark(#fffdf8, #26243a));
    --_text: var(--puzzle-text, light-dark(#221f38, #f4efe6));
    --_muted: var(--puzzle-muted, light-dark(#625d76, #aba6c2));
    --_line: var(--puzzle-line, light-dark(#ddd2bc, #3b3857));
    --_accent: var(--puzzle-accent, light-dark(#4f35d2, #ffd23f));
    --_on-accent: var(--puzzle-on-accent, light-dark(#fff, #221f38));
    --_board: var(--puzzle-board, light-dark(#221f38, #08070f));
    --_danger: var(--puzzle-danger, light-dark(#b3232f, #ff9a9a));
    --_radius: var(--puzzle-radius, 14px);
    display: block;
    container: game / size;
    contain: layout;
    width: 100%;
    height: min(40rem, 100dvh);
    font-family: var(--puzzle-font, system-ui, sans-serif);
    font-size: 1rem;
    line-height: 1.35;
    color: var(--_text);
    -webkit-tap-highlight-color: transparent;
  }
  :host([hidden]) { display: none; }
  *, ::before, ::after { box-sizing: border-box; }
  h2, p, dl, dd, ol, ul, figure { margin: 0; padding: 0; }
  :focus-visible { outline: 3px solid var(--_accent); outline-offset: 2px; }

  button { font: inherit; color: inherit; border: 0; padding: 0; background: none; cursor: pointer; touch-action: manipulation; }
  button[aria-disabled="true"] { cursor: default; }
  .button, .tool {
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 0.8);
    background: var(--_raised);
    box-shadow: 0 2px 0 var(--_line);
    font-weight: 600;
    transition: translate 80ms, box-shadow 80ms;
  }
  .button { min-height: 2.75rem; padding: 0.4rem 1rem; }
  :is(.button, .tool):not([aria-disabled="true"]):active { translate: 0 2px; box-shadow: none; }
  @media (hover: hover) {
    :is(.button, .tool):not([aria-disabled="true"]):hover { border-color: var(--_accent); }
  }
  .primary, .tool[aria-pressed="true"] {
    border-color: transparent;
    background: var(--_accent);
    color: var(--_on-accent);
    box-shadow: 0 2px 0 color-mix(in srgb, var(--_accent) 60%, #000);
  }
  .link { color: var(--_accent); font-weight: 600; text-decoration: underline; }
  .icon {
    width: 1.25rem;
    height: 1.25rem;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .muted { color: var(--_muted); }
  .error { color: var(--_danger); font-weight: 600; overflow-wrap: anywhere; }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  @keyframes beckon { 50% { scale: 1.1; } }
  @keyframes breathe { 50% { opacity: 0.25; } }
  @media (forced-colors: active) {
    [aria-pressed="true"], [aria-current="true"], .hinted, .done { outline: 3px double Highlight; outline-offset: -3px; }
  }
  @media (prefers-reduced-motion: reduce) {
    *, ::before, ::after { animation: none !important; }
    .button, .tool { transition: none; }
  }

  /* The frame is a column when it is tall, and two columns when it is wide. */
  .frame {
    --_pad: clamp(0.5rem, 2.4cqmin, 1.25rem);
    position: absolute;
    inset: 0;
    contain: size layout;
    padding: var(--_pad);
    border-radius: var(--_radius);
    background: var(--_surface);
  }
  .frame:focus-visible { outline: 2px solid var(--puzzle-focus, var(--_accent)); outline-offset: -2px; }
  .frame > .error { padding: 1rem; }
  .waiting { height: 100%; align-content: center; text-align: center; }
  .play {
    display: grid;
    gap: 0.35rem;
    height: 100%;
    user-select: none;
    -webkit-user-select: none;
  }
  .stage { grid-area: stage; container-type: size; display: grid; place-content: center; min-height: 0; }

  .stats { --_figure: 1.5rem; grid-area: stats; container-type: inline-size; display: flex; justify-content: space-between; gap: 0.75rem; padding-inline: 0.25rem; }
  .stats dt, .label { color: var(--_muted); font-size: 0.7rem; font-weight: 600; letter-spacing: 0.08em; text-transform: uppercase; }
  .stats dd { font-size: min(var(--_figure), 120cqw / var(--_length)); font-weight: 750; line-height: 1.1; font-variant-numeric: tabular-nums; white-space: nowrap; }
  .stats small { color: var(--_muted); font-size: 0.65em; font-weight: 600; }

  .notice {
    grid-area: notice;
    align-content: center;
    min-height: 2.2rem;
    color: var(--_muted);
    font-size: 0.8125rem;
    text-align: center;
    text-wrap: balance;
  }
  .notice .link { padding: 0.4rem; margin-block: -0.4rem; }
  .notice.error { color: var(--_danger); }

  .tools { grid-area: tools; display: flex; gap: 0.2rem; }
  .tool { flex: 1 1 auto; overflow: hidden; display: grid; place-content: center; justify-items: center; gap: 0.1rem; min-height: 3rem; padding-inline: 0.1rem; font-size: min(0.6875rem, 3.1cqw); }
  .tool[aria-disabled="true"] { background: none; box-shadow: none; color: var(--_muted); }
  .tool[aria-disabled="true"] .icon { opacity: 0.45; }
  .tool.hinted { outline: 3px solid var(--_accent); animation: beckon 0.9s 3; }
  .tool[aria-busy="true"] .icon { animation: breathe 0.8s infinite; }

  @container ${WIDE} {
    .play {
      --_side: clamp(14rem, 28cqw, 19rem);
      --_stage-height: calc(100cqh - 2 * var(--_pad));
      justify-content: center;
    }
  }
  @container (aspect-ratio > 1.15) and (height > 28rem) {
    .stats { --_figure: 2.25rem; }
    .notice { min-height: 4rem; font-size: 0.9375rem; }
    .tools { display: grid; grid-template-columns: repeat(12, minmax(0, 1fr)); gap: 0.5rem; }
    .tool { grid-column: span 3; min-height: 3.75rem; font-size: 0.8125rem; }
    .tool:nth-child(n + 5) { grid-column: span 4; }
    .tools:not(:has(> :nth-child(7))) > .tool { grid-column: span 4; }
  }
  @container ${SMALL} {
    .frame { --_pad: 0.25rem; }
    .play > .stats { --_figure: 0.8125rem; gap: 0 0.4rem; flex-wrap: wrap; padding: 0; }
    .play > .stats > div { display: flex; align-items: baseline; gap: 0.2rem; }
    .play > .stats dt { font-size: 0.5625rem; letter-spacing: 0; text-transform: none; }
    .play > .stats small { font-size: 0.8em; }
    .notice { min-height: 0; overflow: hidden auto; font-size: 0.625rem; line-height: 1.2; }
    .notice .link { padding: 0 0.2rem; margin: 0; }
    .tools { flex-wrap: wrap; }
    .tool { flex: 1 0 1.5rem; min-height: 1.6rem; border-radius: calc(var(--_radius) * 0.5); }
    .tool .icon { width: 1rem; height: 1rem; }
    .tool span { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
  }
`;

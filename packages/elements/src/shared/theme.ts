import { type CSSResult, css } from "lit";

/** The custom properties that a page may set, each resolved once to a short private name. */
export const theme: CSSResult = css`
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
`;

import { type CSSResult, css } from "lit";
import { SMALL, WIDE } from "./styles.js";

export const panelStyles: CSSResult = css`
  .scrim {
    position: absolute;
    inset: 0;
    z-index: 1;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: var(--_pad);
    border-radius: inherit;
    background: color-mix(in srgb, var(--_surface) 62%, transparent);
    animation: appear 160ms both;
  }
  /* The result waits for the last move to play out, and keeps clear of the board where there is room. */
  .scrim.result { align-items: end; background: none; animation: appear 260ms 600ms both; }
  .play:has(+ .result) > :not(.stage, .stats) { opacity: 0; animation: recede 260ms 600ms backwards; }
  @keyframes recede { from { opacity: 1; } }
  @container ${WIDE} {
    .scrim.result { align-items: center; padding-left: min(100cqh * var(--_aspect, 0.87) + 2rem, 100cqw - 23.5rem); }
    .result .panel { width: 22.5rem; }
  }
  @keyframes appear { from { opacity: 0; pointer-events: none; } }
  .panel {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.9rem;
    width: min(100%, 27rem);
    max-height: 100%;
    padding: clamp(1rem, 4cqmin, 1.6rem);
    overflow: auto;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 1.4);
    background: var(--_raised);
    box-shadow: 0 1.5rem 3.5rem -1rem #0007;
    font-size: 0.9375rem;
    outline: none;
  }
  .panel h2 { padding-right: 2.25rem; font-size: 1.6rem; font-weight: 750; line-height: 1.15; letter-spacing: -0.02em; }
  .close { position: absolute; top: 0.7rem; right: 0.7rem; display: grid; place-content: center; width: 2.75rem; height: 2.75rem; border-radius: 50%; color: var(--_muted); }
  .actions { display: flex; gap: 0.5rem; }
  .actions:not(:has(*)) { display: none; }
  .actions > .button { flex: 1 1 auto; padding-inline: 0.4rem; }
  .panel .stats { --_figure: 1.9rem; grid-area: auto; justify-content: space-around; padding: 0.75rem; border-radius: var(--_radius); background: var(--_surface); text-align: center; }
  @container (height <= 28rem) {
    .panel { gap: 0.5rem; padding: 0.75rem 1rem; }
    .panel h2 { font-size: 1.25rem; }
    .panel .stats { padding: 0.4rem; }
    .close { top: 0.15rem; right: 0.15rem; }
    :is(.help, .settings, .free-play) > .panel { width: min(100%, 42rem); }
  }
  @container ${SMALL} {
    .panel { padding: 0.5rem 0.6rem; font-size: 0.8125rem; }
    .panel h2 { font-size: 1.05rem; }
    .panel .stats { --_figure: 1.1rem; }
    .panel .button { min-height: 2.1rem; padding-block: 0; }
    .close { top: 0; right: 0; width: 2.25rem; height: 2.25rem; }
  }
  .keys { display: grid; grid-template-columns: auto 1fr; gap: 0.35rem 0.75rem; align-items: baseline; font-size: 0.8125rem; }
  kbd { padding: 0.05rem 0.4rem; border: 1px solid var(--_line); border-radius: 0.35rem; background: var(--_surface); font: inherit; font-weight: 600; white-space: nowrap; }

  .fields { display: grid; grid-auto-flow: dense; grid-template-columns: 1fr 1fr; gap: 0.45rem 0.75rem; align-items: end; }
  .field-pair { grid-column: span 2; display: grid; grid-template-columns: subgrid; align-items: end; }
  .field-pair .check { min-height: 2.5rem; }
  /* It stays in view, with its error, while a long form scrolls. */
  .submit { position: sticky; bottom: -1rem; grid-column: 1 / -1; display: grid; gap: 0.4rem; padding-block: 0.4rem; background: var(--_raised); }
  .submit [aria-busy="true"] { animation: breathe 1.6s infinite; }
  label { display: grid; gap: 0.15rem; min-width: 0; font-size: 0.8125rem; font-weight: 600; }
  label.check { display: flex; align-items: center; gap: 0.6rem; min-height: 1.75rem; font-size: inherit; font-weight: 500; }
  input:not([type="checkbox"]), select {
    width: 100%;
    height: 2.5rem;
    padding-inline: 0.5rem;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 0.6);
    background: var(--_surface);
    color: inherit;
    font: inherit;
    font-size: 1rem;
    font-weight: 500;
    text-overflow: ellipsis;
    scroll-margin-bottom: 4.5rem;
  }
  ::placeholder { color: var(--_muted); }
  input[type="checkbox"] { flex: none; width: 1.2rem; height: 1.2rem; margin: 0; accent-color: var(--_accent); }
  @container (height <= 28rem) and (width > 32rem) {
    .fields { grid-template-columns: repeat(4, 1fr); row-gap: 0.2rem; }
    .fields label { font-size: 0.75rem; }
    .fields :is(input[type="number"], select) { height: 2.1rem; }
  }

  .confetti { position: absolute; inset: 0; overflow: hidden; pointer-events: none; }
  .confetti i {
    position: absolute;
    inset: 50%;
    width: 0.9rem;
    height: 0.9rem;
    border-radius: 28%;
    background: currentColor;
    opacity: 0;
    animation: burst 1.5s 650ms cubic-bezier(0.1, 0.7, 0.3, 1);
  }
  @keyframes burst {
    0%, 70% { opacity: 1; }
    to { translate: calc(cos(var(--_angle)) * var(--_reach)) calc(sin(var(--_angle)) * var(--_reach)); rotate: 400deg; }
  }
`;

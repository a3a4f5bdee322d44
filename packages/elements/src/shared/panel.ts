import { type CSSResult, css, html, nothing, type TemplateResult } from "lit";
import { confetti, confettiStyles } from "./confetti.js";
import { icon, icons } from "./icons.js";

export interface Panel {
  name: string;
  title: string;
  body: TemplateResult;
  /** Showers it with confetti. */
  festive?: boolean;
}

/** A box over the game. It covers only its own element, so the page around it stays usable. */
export function renderPanel(
  { name, title, body, festive }: Panel,
  closeLabel: string,
  close: () => void,
): TemplateResult {
  const closeFromOutside = (event: Event): void => {
    if (event.target === event.currentTarget) close();
  };
  return html`
    <div class="scrim ${name}" @click=${closeFromOutside}>
      ${festive ? confetti : nothing}
      <div class="panel" part="panel ${name}" role="dialog" aria-labelledby="panel-title" tabindex="-1">
        <h2 id="panel-title">${title}</h2>
        ${body}
        <button class="close" aria-label=${closeLabel} @click=${close}>${icon(icons.close)}</button>
      </div>
    </div>`;
}

export const panelStyles: CSSResult = css`
  ${confettiStyles}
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
  @container (aspect-ratio > 1.15) {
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
  .actions { display: flex; flex-wrap: wrap; gap: 0.5rem; }
  .actions > .button { flex: 1 1 auto; }
  .panel .stats { grid-area: auto; justify-content: space-around; padding: 0.75rem; border-radius: var(--_radius); background: var(--_surface); text-align: center; }
  .panel .stats dd { font-size: 1.9rem; }

  label { display: grid; gap: 0.15rem; min-width: 0; font-size: 0.8125rem; font-weight: 600; }
  label.check { display: flex; align-items: center; gap: 0.6rem; min-height: 1.75rem; font-size: inherit; font-weight: 500; }
  input:not([type="checkbox"]), select {
    width: 100%;
    height: 2.5rem;
    padding-inline: 0.6rem;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 0.6);
    background: var(--_surface);
    font-size: 1rem;
    font-weight: 500;
  }
  input[type="checkbox"] { flex: none; width: 1.2rem; height: 1.2rem; margin: 0; accent-color: var(--_accent); }
  .keys { display: grid; grid-template-columns: auto 1fr; gap: 0.35rem 0.75rem; align-items: baseline; font-size: 0.8125rem; }
  kbd { padding: 0.05rem 0.4rem; border: 1px solid var(--_line); border-radius: 0.35rem; background: var(--_surface); font: inherit; font-weight: 600; white-space: nowrap; }
`;

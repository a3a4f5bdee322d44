import { type CSSResult, css, html, nothing, type TemplateResult } from "lit";
import { confetti, confettiStyles } from "./confetti.js";
import { formStyles } from "./deal-form.js";
import { icon, icons } from "./icons.js";
import { SMALL, WIDE } from "./layout.js";
import type { CommonMessages } from "./messages.js";

export interface Panel {
  title: string;
  body: TemplateResult;
  /** Showers it with confetti. */
  festive?: boolean;
}

export function renderButton(label: string, act: () => unknown, primary: boolean = false): TemplateResult {
  return html`<button type="button" class="button ${primary ? "primary" : ""}" part="button" @click=${() => act()}>${label}</button>`;
}

export function helpPanel({ help, helpText, helpKeys }: CommonMessages): Panel {
  const body = html`
    ${helpText.map((line) => html`<p>${line}</p>`)}
    <dl class="keys">${helpKeys.map(([key, does]) => html`<dt><kbd>${key}</kbd></dt><dd>${does}</dd>`)}</dl>`;
  return { title: help, body };
}

/** Tab goes round within the panel, so that Escape always reaches it. */
function keepKeys(event: KeyboardEvent): void {
  if (event.key !== "Tab") return;
  const panel = event.currentTarget as HTMLElement;
  const stops = [...panel.querySelectorAll<HTMLElement>("button, input, select")].filter(
    (control) => control.offsetParent,
  );
  if (event.shiftKey) stops.reverse();
  if (event.target !== panel && event.target !== stops.at(-1)) return;
  event.preventDefault();
  stops[0]!.focus();
}

/** A click beside the panel closes it. A result has the focus before it shows, and until then takes no press. */
const SCRIM_CLICK: EventListenerObject & AddEventListenerOptions = {
  capture: true,
  handleEvent(event: Event): void {
    const scrim = event.currentTarget as Element;
    if (scrim.matches(".result") && Number(getComputedStyle(scrim).opacity) < 0.5) event.stopPropagation();
    else if (event.target === scrim) scrim.querySelector<HTMLElement>(".close")!.click();
  },
};

/** A box over the game. It covers only its own element, so the page around it stays usable. */
export function renderPanel(
  name: string,
  { title, body, festive }: Panel,
  text: CommonMessages,
  close: () => void,
): TemplateResult {
  return html`
    <div class="scrim ${name}" @click=${SCRIM_CLICK}>
      ${festive ? confetti : nothing}
      <div class="panel" part="panel ${name}" role="dialog" aria-labelledby="panel-title" tabindex="-1" @keydown=${keepKeys}>
        <h2 id="panel-title">${title}</h2>
        ${body}
        <button class="close" aria-label=${text.close} @click=${close}>${icon(icons.close)}</button>
      </div>
    </div>`;
}

export const panelStyles: CSSResult = css`
  ${confettiStyles}
  ${formStyles}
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
  .panel .stats { grid-area: auto; justify-content: space-around; padding: 0.75rem; border-radius: var(--_radius); background: var(--_surface); text-align: center; }
  .panel .stats { --_figure: 1.9rem; }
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
`;

import { html, nothing, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import type { CommonMessages } from "./messages.js";
import { icon, icons } from "./widgets.js";

export interface Panel {
  title: string;
  body: TemplateResult;
  /** Showers it with confetti. */
  festive?: boolean;
}

const CONFETTI_COLORS: readonly string[] = ["#ffd84d", "#3274e8", "#3ccf9e", "#dd3b4b"];
const DOUBLE_CLICK_MS: number = 500;
const DOUBLE_CLICK_PX: number = 24;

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
      ${festive ? html`<div class="confetti">${Array.from({ length: 44 }, renderFlake)}</div>` : nothing}
      <div class="panel" part="panel ${name}" role="dialog" aria-labelledby="panel-title" tabindex="-1" @keydown=${keepKeys}>
        <h2 id="panel-title">${title}</h2>
        ${body}
        <button class="close" aria-label=${text.close} @click=${close}>${icon(icons.close)}</button>
      </div>
    </div>`;
}

// The golden angle spreads them evenly without looking regular.
function renderFlake(_: unknown, index: number): TemplateResult {
  const flight = { "--_angle": `${index * 137.5}deg`, "--_reach": `${34 + ((index * 7) % 26)}cqmax` };
  return html`<i style=${styleMap({ ...flight, color: CONFETTI_COLORS[index % 4] })}></i>`;
}

/**
 * Drops the second half of a double click, tap or Enter if the first has opened or closed a panel: it would
 * press whatever has come to lie there. For the same reason, an Enter that is held down presses only once.
 */
export function guardDoubleClicks(host: HTMLElement & { panel?: string }): void {
  let last: { click: MouseEvent; panel?: string } | undefined;
  const onClick = (click: MouseEvent): void => {
    if (!click.isTrusted) return;
    if (last && last.panel !== host.panel && repeats(click, last.click)) {
      click.preventDefault();
      click.stopPropagation();
    }
    last = { click, panel: host.panel };
  };
  const onTyping = (event: Partial<KeyboardEvent> & Event): void => {
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    // Whoever has typed anything else in between means the next press.
    if (event.key !== "Enter" && event.key !== " ") last = undefined;
  };
  host.addEventListener("click", onClick, true);
  for (const type of ["keydown", "input"]) host.addEventListener(type, onTyping, true);
}

function repeats(click: MouseEvent, { timeStamp, x, y, detail }: MouseEvent): boolean {
  // A press by key has no detail, and no place.
  const isNear =
    detail && click.detail ? Math.hypot(click.x - x, click.y - y) < DOUBLE_CLICK_PX : detail === click.detail;
  return click.detail > 1 || (isNear && click.timeStamp - timeStamp < DOUBLE_CLICK_MS);
}

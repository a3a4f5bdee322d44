// The small parts that several pages are made of.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { redraw } from "./redraw.js";

const ICONS = {
  close: "M6 6l12 12M18 6 6 18",
  delete: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  share: "M12 15V3M8 7l4-4 4 4M5 12v7a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-7",
  open: "M3 7a2 2 0 0 1 2-2h4l2 3h8a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2Z",
  theme: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18v18M12 8l4-4M12 13l7-6.5M12 18l8.5-7.5",
  play: "M8 5v14l11-7Z",
  pause: "M8 5v14M16 5v14",
  back: "M17 6l-8 6 8 6ZM6 6v12",
  forward: "M7 6l8 6-8 6ZM18 6v12",
} as const;

export type IconName = keyof typeof ICONS;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]}></path></svg>`;
}

/** For a button that its own click turns into another: the second click of a double one is not meant for that. */
export function singleClick(act: () => unknown): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail < 2) act();
  };
}

/**
 * A value that is not among the choices joins them, so that the field never shows another.
 * Without `choose`, the field is disabled.
 */
export function renderSelect(
  label: string,
  value: string,
  choices: readonly string[],
  nameOf: (choice: string) => unknown,
  choose: ((choice: string) => unknown) | undefined,
): TemplateResult {
  const change = ({ target }: Event): void => {
    choose!((target as HTMLSelectElement).value);
    redraw();
  };
  const options = [...new Set([...choices, value])].map(
    (choice) => html`<option value=${choice} .selected=${live(choice === value)}>${nameOf(choice)}</option>`,
  );
  return html`<label><span>${label}</span><select aria-label=${label} ?disabled=${!choose} @change=${change}>${options}</select></label>`;
}

/** What a search has found, and the figures of its work. */
export function renderReport(title: string, details: unknown[], figures: object): TemplateResult {
  return html`
    <div role="status"><h2>${title}</h2>${details.map((text) => (text ? html`<p class="muted">${text}</p>` : nothing))}</div>
    <dl class="grid figures">${Object.entries(figures).map(([label, text]) => html`<div><dt>${label}</dt><dd>${text}</dd></div>`)}</dl>`;
}

/** A count, or a mean of counts. */
export function formatCount(count: number | null | undefined): string {
  return count?.toLocaleString("en", { maximumFractionDigits: count < 1000 ? 1 : 0 }) ?? "–";
}

export function formatTime(ms: number | null | undefined): string {
  if (ms == null) return "–";
  return ms < 1000 ? `${ms.toFixed(ms < 10 ? 1 : 0)} ms` : `${(ms / 1000).toFixed(1)} s`;
}

export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

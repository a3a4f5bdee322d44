import { html, nothing, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import type { CommonMessages } from "./messages.js";

/** A counter. One whose value is `null` is left out. */
type Stat = readonly [part: string, label: unknown, value: unknown];

/** Past this, reading the cells aloud helps nobody, and laying them out slows every move. */
const MAX_SPOKEN_CELLS: number = 1024;

/** Outlines in a box of 24 by 24. */
export const icons = {
  undo: "M9 14 4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "m15 14 5-5-5-5M20 9H10a5.5 5.5 0 0 0 0 11h3",
  hint: "M10 21h4M9.5 17h5c0-3 3.5-4 3.5-8A6 6 0 0 0 6 9c0 4 3.5 5 3.5 8Z",
  restart: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  "new-game": "M12 5v14M5 12h14",
  close: "m6 6 12 12M18 6 6 18",
  rule: "M8.5 8.5a3.5 3.5 0 1 1 5 3.2c-1 .6-1.5 1.3-1.5 2.8M12 19v.1",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 1 0 4 0 2 2 0 0 0-4 0M7 17a2 2 0 1 0 4 0 2 2 0 0 0-4 0",
  knight: "M6 21h13c0-9-1-15-8-16L9 3v3l-5 6 2 2.5 5.5-2C11 16 7 17 6 21ZM11 9v.1",
  levels: "M4 4h6v6H4ZM14 4h6v6h-6ZM4 14h6v6H4ZM14 14h6v6h-6Z",
  sound: "M4 9.5v5h3.5L12 19V5L7.5 9.5ZM15.5 9a4 4 0 0 1 0 6M18.5 6.5a8 8 0 0 1 0 11",
  muted: "M4 9.5v5h3.5L12 19V5L7.5 9.5ZM16 9.5l5 5m0-5-5 5",
  arrow: "m9 5 7 7-7 7",
} as const;

export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>`;
}

export function renderLink(label: string, act: () => unknown): TemplateResult {
  return html`<button class="link" @click=${() => act()}>${label}</button>`;
}

export function renderButton(label: string, act: () => unknown, primary: boolean = false): TemplateResult {
  return html`<button type="button" class="button ${primary ? "primary" : ""}" part="button" @click=${() => act()}>${label}</button>`;
}

export function renderStats(all: readonly Stat[]): TemplateResult {
  const stats = all.filter(([, , value]) => value !== null);
  // Long figures are set smaller, to fit. A label is about as wide as four of them.
  const length = stats.reduce(
    (sum, [, , value]) => sum + Math.max(4, typeof value === "object" ? 0 : `${value}`.length),
    0,
  );
  return html`
    <dl class="stats" part="stats" style=${styleMap({ "--_length": length })}>
      ${stats.map(([part, label, value]) => html`<div><dt>${label}</dt><dd part=${part}>${value}</dd></div>`)}
    </dl>`;
}

/** A board's rows, for screen readers. */
export function renderBoardText(label: string, board: readonly string[], text: CommonMessages): unknown {
  if (board.length * board[0]!.length > MAX_SPOKEN_CELLS) return nothing;
  return html`<ol class="unseen" aria-label=${label}>${board.map((cells, row) => html`<li>${text.boardRow(row + 1, cells)}</li>`)}</ol>`;
}

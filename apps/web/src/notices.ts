import { html, nothing, type TemplateResult } from "lit";
import { icon } from "./controls.js";
import { redraw } from "./redraw.js";

export interface Notice {
  text: string;
  action?: { label: string; act(): void };
}

const shown: Map<string, Notice> = new Map();
const dismissed: Set<string> = new Set();

/** Shows a notice above the page. One that the player has dismissed does not come back. */
export function notify(topic: string, notice: Notice): void {
  if (dismissed.has(topic)) return;
  // Drawing a page can read storage, and so give the same notice again.
  if (shown.get(topic)?.text !== notice.text) redraw();
  shown.set(topic, notice);
}

export function withdraw(topic: string): void {
  if (shown.delete(topic)) redraw();
}

export function renderNotices(): TemplateResult[] {
  return [...shown].map(([topic, { text, action }]) => {
    const dismiss = (): void => {
      dismissed.add(topic);
      withdraw(topic);
    };
    return html`
      <div class="card line notice" role="alert">
        <p>${text} ${action ? html`<button class="link" @click=${action.act}>${action.label}</button>` : nothing}</p>
        <button class="round" aria-label="Dismiss" @click=${dismiss}>${icon("close")}</button>
      </div>`;
  });
}

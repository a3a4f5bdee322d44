import { html, nothing, type TemplateResult } from "lit";
import { GAMES } from "./games/registry.js";
import { icon } from "./icons.js";
import { formatLink, gameParams, type Link, type View } from "./links.js";
import type { Page } from "./pages/page.js";
import { share } from "./share.js";
import { toggleTheme } from "./theme.js";

const TABS: readonly (readonly [View, string])[] = [
  ["play", "Play"],
  ["watch", "Watch"],
  ["compare", "Compare"],
];

// A click must not take the focus, and with it the keys, from the game.
function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

function renderGameControls({ game, view }: Link, page: Page): TemplateResult {
  const params = gameParams(page.params?.() ?? {});
  const canShare = params.save !== undefined && view !== "open";
  return html`
    <nav class="tabs" aria-label=${GAMES[game].title}>
      ${TABS.map(([to, label]) => html`<a href=${formatLink(game, to, params)} aria-current=${to === view ? "page" : nothing}>${label}</a>`)}
    </nav>
    <a class="round push" href=${formatLink(game, "open", params)} aria-label="Open a board" title="Open a board">${icon("open")}</a>
    <button class="round" aria-label="Share" title="Share" ?disabled=${!canShare} @mousedown=${keepFocus} @click=${() => share(game, view, page.shared?.() ?? { params, save: params.save! })}>${icon("share")}</button>`;
}

export function renderHeader(title: string | undefined, link: Link | undefined, page: Page): TemplateResult {
  return html`
    <header class=${link ? "in-game" : ""}>
      <div class="brand">
        <a href="#/" aria-label="Menu" title="Menu"><img src="logo.svg" alt="" width="32" height="32" /></a>
        ${title ? html`<h1 class="title">${title}</h1>` : html`<p class="title">Puzzles</p>`}
      </div>
      ${link ? renderGameControls(link, page) : nothing}
      <button class="round ${link ? "" : "push"}" aria-label="Switch between light and dark" title="Light or dark" @mousedown=${keepFocus} @click=${toggleTheme}>${icon("theme")}</button>
    </header>`;
}

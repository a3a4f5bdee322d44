import { html, nothing, render, type TemplateResult } from "lit";
import { download, icon } from "./controls.js";
import { GAMES } from "./games/registry.js";
import { formatLink, type Link, type View } from "./links.js";
import type { Page } from "./page.js";
import { toggleTheme } from "./storage/preferences.js";

const TABS: Readonly<Partial<Record<View, string>>> = { play: "Play", watch: "Watch", compare: "Compare" };

// A click must not take the focus, and with it the keys, from the game.
function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

/** Offers the game on screen as a link, and as a save file that the terminal game opens too. */
function share({ section, view }: Link, page: Page): void {
  if (document.querySelector("dialog")) return;
  const params = page.shared?.() ?? page.params!();
  const save = params.save ?? page.params!().save;
  const url = new URL(formatLink(section, params, view), location.href).href;
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.setAttribute("aria-labelledby", "share-title");
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());

  const copy = async (): Promise<void> => {
    dialog.querySelector("input")!.select();
    try {
      await navigator.clipboard.writeText(url);
      draw("Copied.");
    } catch {
      draw("The browser would not copy it. The link is selected for you to copy.");
    }
  };
  const draw = (status: string): unknown =>
    render(
      html`
        <div class="card grid sheet">
          <div class="line">
            <h2 id="share-title">Share this game</h2>
            <button class="round" aria-label="Close" @click=${() => dialog.close()}>${icon("close")}</button>
          </div>
          <label>A link to ${params.save ? "this exact position" : "these boards"}<input readonly .value=${url} /></label>
          <div class="row">
            <button class="button primary" autofocus @click=${copy}>Copy the link</button>
            <button class="button" @click=${() => download(`${section}-save.json`, "application/json", `${save}\n`)}>Download the save</button>
          </div>
          <p class="muted" role="status">${status}</p>
        </div>`,
      dialog,
    );
  draw("The save also opens in the terminal game.");
  dialog.showModal();
}

function renderGameControls(link: Link, page: Page): TemplateResult {
  const { section, view } = link;
  const params = page.params?.() ?? {};
  const canShare = params.save !== undefined && view !== "open";
  return html`
    <nav class="tabs" aria-label=${GAMES[section]!.title}>
      ${Object.entries(TABS).map(([to, label]) => html`<a href=${formatLink(section, params, to as View)} aria-current=${to === view ? "page" : nothing}>${label}</a>`)}
    </nav>
    <a class="round" href=${formatLink(section, params, "open")} aria-label="Open a board" title="Open a board">${icon("open")}</a>
    <button class="round" aria-label="Share" title="Share" ?disabled=${!canShare} @mousedown=${keepFocus} @click=${() => share(link, page)}>${icon("share")}</button>`;
}

export function renderHeader(link: Link | undefined, page: Page): TemplateResult {
  const game = link && GAMES[link.section];
  const title = game?.title ?? (link?.section === "paths" ? "Paths" : "Puzzles");
  // The menu has a heading of its own.
  const isMenu = link?.section === "";
  return html`
    <header class=${game ? "in-game" : ""}>
      <a class="line" href="#/" aria-label="Menu" title="Menu"><img src="logo.svg" alt="" width="32" height="32" /></a>
      ${isMenu ? html`<p class="title">${title}</p>` : html`<h1 class="title">${title}</h1>`}
      ${game ? renderGameControls(link, page) : nothing}
      <button class="round" aria-label="Switch between light and dark" title="Light or dark" @mousedown=${keepFocus} @click=${toggleTheme}>${icon("theme")}</button>
    </header>`;
}

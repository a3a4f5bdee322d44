import { html, nothing, type TemplateResult } from "lit";
import { GAMES } from "../games/registry.js";
import { formatLink } from "../links.js";
import type { Page } from "../page.js";
import { InputError } from "../params.js";

/** Why something could not be loaded, in a clause. */
export function describeFailure(error: unknown): string {
  return navigator.onLine ? (error as Error).message : "you are offline, and this part is not downloaded yet";
}

/** Says why a page cannot be opened. The game in progress is untouched, and one click away. */
export function problemPage(error: unknown, section: string = ""): Page {
  const game = GAMES[section];
  const isBadLink = error instanceof InputError;
  const cause = isBadLink ? error.message : describeFailure(error);
  // Browsers remember a script that failed to load until the page is reloaded. Offline, that would lose the rest.
  const render = (): TemplateResult => html`
    <div class="card grid sheet" role="alert">
      <h2>${isBadLink ? "This link cannot be opened" : "This page could not be loaded"}</h2>
      <p class="error">${cause.charAt(0).toUpperCase()}${cause.slice(1).replace(/\.$/, "")}.</p>
      <div class="row">
        <a class="button primary" href=${formatLink(game ? section : "")}>${game ? `Play ${game.title}` : "Go to the menu"}</a>
        ${isBadLink ? nothing : html`<button class="button" ?disabled=${!navigator.onLine} @click=${() => location.reload()}>Try again</button>`}
      </div>
    </div>`;
  return { render };
}

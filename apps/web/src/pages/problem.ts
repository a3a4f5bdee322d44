import { html, type TemplateResult } from "lit";
import { GAMES, type GameName } from "../games/registry.js";
import { formatLink } from "../links.js";
import { InputError } from "../params.js";
import type { Page } from "./page.js";

function renderProblem(title: string, cause: string, actions: TemplateResult): TemplateResult {
  return html`
    <div class="card sheet" role="alert">
      <h2>${title}</h2>
      <p class="error">${cause.charAt(0).toUpperCase()}${cause.slice(1).replace(/\.$/, "")}.</p>
      <div class="row">${actions}</div>
    </div>`;
}

/** Why something could not be loaded, in a clause. */
export function describeFailure(error: unknown): string {
  return navigator.onLine ? (error as Error).message : "you are offline, and this part is not downloaded yet";
}

/** Says why a page cannot be opened. The game in progress is untouched, and one click away. */
export function problemPage(error: unknown, game: GameName | undefined): Page {
  const home = html`<a class="button primary" href=${game ? formatLink(game) : "#/"}>${game ? `Play ${GAMES[game].title}` : "Go to the menu"}</a>`;
  if (error instanceof InputError)
    return { render: () => renderProblem("This link cannot be opened", error.message, home) };
  const cause = describeFailure(error);
  // Browsers remember a script that failed to load until the page is reloaded. Offline, that would lose the rest.
  const render = (): TemplateResult =>
    renderProblem(
      "This page could not be loaded",
      cause,
      html`${home}<button class="button" ?disabled=${!navigator.onLine} @click=${() => location.reload()}>Try again</button>`,
    );
  return { render };
}

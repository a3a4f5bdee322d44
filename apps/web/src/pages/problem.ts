import { html } from "lit";
import { GAMES, type GameName } from "../games/registry.js";
import { formatLink } from "../links.js";
import type { Page } from "./page.js";

/** Says why a link cannot be opened. The game in progress is untouched, and one click away. */
export function problemPage(title: string, cause: string, game: GameName | undefined): Page {
  return {
    render: () => html`
      <div class="card sheet" role="alert">
        <h2>${title}</h2>
        <p class="error">${cause.charAt(0).toUpperCase()}${cause.slice(1).replace(/\.$/, "")}.</p>
        <div class="row">
          <a class="button primary" href=${game ? formatLink(game) : "#/"}>${game ? `Play ${GAMES[game].title}` : "Go to the menu"}</a>
        </div>
      </div>`,
  };
}

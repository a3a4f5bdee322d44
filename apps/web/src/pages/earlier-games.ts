import { html, nothing, type TemplateResult } from "lit";
import { singleClick } from "../clicks.js";
import type { GameName } from "../games/registry.js";
import { icon } from "../icons.js";
import { formatLink } from "../links.js";
import type { Shelf } from "../storage/shelf.js";
import { describeGame, type StoredGame } from "../storage/stored-game.js";

function renderReturn(
  label: string,
  name: GameName,
  shelf: Shelf,
  { save, settings }: StoredGame,
): TemplateResult {
  const bringBack = (): void => {
    shelf.keep({ save, settings });
    location.hash = formatLink(name);
  };
  return html`<button class="link" @click=${singleClick(bringBack)}>${label}</button>`;
}

/** The line above the board that offers a stored game back. */
export function renderOffer(
  name: GameName,
  shelf: Shelf,
  game: StoredGame,
  decline: () => void,
): TemplateResult {
  return html`
    <div class="notice offer" role="status">
      <p>Your other game is kept: ${describeGame(game)}. ${renderReturn("Bring it back", name, shelf, game)}</p>
      <button class="round" aria-label="Dismiss" title="It stays listed under Open" @click=${decline}>${icon("close")}</button>
    </div>`;
}

export function renderEarlierGames(
  name: GameName,
  shelf: Shelf,
  games: readonly StoredGame[],
): TemplateResult | typeof nothing {
  if (games.length === 0) return nothing;
  return html`
    <section class="card sheet" aria-labelledby="unfinished">
      <h2 id="unfinished">Your unfinished games</h2>
      <ul class="entries">${games.map((game) => html`<li>${renderReturn(`Go on with ${describeGame(game)}`, name, shelf, game)}</li>`)}</ul>
    </section>`;
}

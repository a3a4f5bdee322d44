import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { renderBoardPicture } from "../board-picture.js";
import { singleClick } from "../clicks.js";
import type { GameName } from "../games/registry.js";
import { icon } from "../icons.js";
import { formatLink } from "../links.js";
import { withdraw } from "../notices.js";
import { redraw } from "../redraw.js";
import type { SavedGames } from "../storage/saved-games.js";
import { describeGame, type StoredGame, toParams } from "../storage/stored-game.js";

/** The board as it was left. A save that cannot be replayed shows its first board, and opening it says why. */
function renderPicture(name: GameName, games: SavedGames, game: StoredGame): unknown {
  return guard([game], () => renderBoardPicture(name, games.positionOf(game)?.board ?? game.save.board));
}

function renderReturn(label: string, name: GameName, games: SavedGames, game: StoredGame): TemplateResult {
  const bringBack = (): void => {
    games.bringBack(game);
    location.hash = formatLink(name, "play", toParams(game));
  };
  return html`<button class="link" @click=${singleClick(bringBack)}>${label}</button>`;
}

/** The line above the board that offers a stored game back. */
export function renderOffer(
  name: GameName,
  games: SavedGames,
  game: StoredGame,
  decline: () => void,
): TemplateResult {
  return html`
    <div class="notice offer" role="status">
      ${renderPicture(name, games, game)}
      <p>Your other game is kept: ${describeGame(game)}. ${renderReturn("Bring it back", name, games, game)}</p>
      <button class="round" aria-label="Dismiss" title="It stays listed under Open" @click=${decline}>${icon("close")}</button>
    </div>`;
}

/** The list of unfinished games, on Open. */
export class SavedGameList {
  readonly #name: GameName;
  readonly #games: SavedGames;
  /** The game that was last deleted keeps its row, with a way back. */
  #deleted: { game: StoredGame; index: number } | undefined;

  constructor(name: GameName, games: SavedGames) {
    this.#name = name;
    this.#games = games;
  }

  render(): TemplateResult | typeof nothing {
    const games = [...this.#games.unfinished];
    if (this.#deleted) games.splice(this.#deleted.index, 0, this.#deleted.game);
    if (games.length === 0) return nothing;
    return html`
      <section class="card sheet" aria-labelledby="unfinished">
        <h2 id="unfinished">Your unfinished games</h2>
        <ul class="entries">${games.map((game) => this.#renderRow(game))}</ul>
      </section>`;
  }

  // One button deletes and restores, so that the focus stays on it.
  #renderRow(game: StoredGame): TemplateResult {
    const description = describeGame(game);
    const isDeleted = game === this.#deleted?.game;
    const label = isDeleted ? `Restore ${description}` : `Delete ${description}`;
    return html`
      <li class="saved">
        ${renderPicture(this.#name, this.#games, game)}
        ${isDeleted ? html`<span class="muted">Deleted.</span>` : renderReturn(`Go on with ${description}`, this.#name, this.#games, game)}
        <button class=${isDeleted ? "button" : "round"} aria-label=${label} title=${label} @click=${singleClick(() => this.#toggle(game))}>${isDeleted ? "Restore" : icon("delete")}</button>
      </li>`;
  }

  #toggle(game: StoredGame): void {
    if (game === this.#deleted?.game) {
      if (this.#games.restore(game, this.#deleted.index)) this.#deleted = undefined;
    } else {
      this.#deleted = { game, index: this.#games.unfinished.indexOf(game) };
      this.#games.delete(game);
      withdraw("storage");
    }
    redraw();
  }
}

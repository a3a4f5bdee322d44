import { html, nothing, svg, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { icon, singleClick } from "../controls.js";
import type { Game } from "../games/game.js";
import { colorOf } from "../games/registry.js";
import { formatLink } from "../links.js";
import { withdraw } from "../notices.js";
import { redraw } from "../redraw.js";
import { describeGame, type StoredGame, toParams } from "../storage/stored-game.js";

/** A picture has no pixels for more cells than this along a side, so a larger board is sampled. */
const MAX_CELLS: number = 48;

/** The board as it was left. A save that cannot be replayed shows its first board, and opening it says why. */
function renderPicture({ puzzle, savedGames }: Game, stored: StoredGame): TemplateResult {
  const { board } = savedGames.positionOf(stored) ?? stored.save;
  const [height, width] = [board.length, board[0]?.length ?? 0];
  const step = Math.ceil(Math.max(height, width) / MAX_CELLS);
  const paths = new Map<string, string>();
  for (let y = 0; y < height; y += step) {
    for (let x = 0; x < width; x += step) {
      const symbol = board[y]![x] ?? ".";
      if (symbol !== ".") paths.set(symbol, `${paths.get(symbol) ?? ""}M${x} ${y}h${step}v${step}H${x}z`);
    }
  }
  return html`
    <svg class="board-picture" viewBox="0 0 ${width} ${height}" shape-rendering="crispEdges" aria-hidden="true">
      ${[...paths].map(([symbol, path]) => svg`<path d=${path} fill=${colorOf(puzzle.name, symbol)}></path>`)}
    </svg>`;
}

function renderReturn(label: string, { puzzle, savedGames }: Game, stored: StoredGame): TemplateResult {
  const bringBack = (): void => {
    savedGames.bringBack(stored);
    location.hash = formatLink(puzzle.name, toParams(stored));
  };
  return html`<button class="link" @click=${singleClick(bringBack)}>${label}</button>`;
}

/** The line above the board that offers a stored game back. */
export function renderOffer(game: Game, stored: StoredGame, decline: () => void): TemplateResult {
  return html`
    <div class="card line notice offer" role="status">
      ${guard([stored], () => renderPicture(game, stored))}
      <p>Your other game is kept: ${describeGame(stored)}. ${renderReturn("Bring it back", game, stored)}</p>
      <button class="round" aria-label="Dismiss" title="It stays listed under Open" @click=${decline}>${icon("close")}</button>
    </div>`;
}

/** Gives the function that draws the list of unfinished games, on Open. */
export function createSavedList(game: Game): () => unknown {
  const { savedGames } = game;
  /** The game that was last deleted keeps its row, with a way back. */
  let deleted: { stored: StoredGame; index: number } | undefined;

  const toggle = (stored: StoredGame): void => {
    if (stored === deleted?.stored) {
      if (savedGames.restore(stored, deleted.index)) deleted = undefined;
    } else {
      deleted = { stored, index: savedGames.unfinished.indexOf(stored) };
      savedGames.delete(stored);
      withdraw("storage");
    }
    redraw();
  };
  // One button deletes and restores, so that the focus stays on it.
  const renderRow = (stored: StoredGame): TemplateResult => {
    const description = describeGame(stored);
    const isDeleted = stored === deleted?.stored;
    const label = isDeleted ? `Restore ${description}` : `Delete ${description}`;
    return html`
      <li class="line saved">
        ${guard([stored], () => renderPicture(game, stored))}
        ${isDeleted ? html`<span class="muted">Deleted.</span>` : renderReturn(`Go on with ${description}`, game, stored)}
        <button class=${isDeleted ? "button" : "round"} aria-label=${label} title=${label} @click=${singleClick(() => toggle(stored))}>${isDeleted ? "Restore" : icon("delete")}</button>
      </li>`;
  };
  return () => {
    const listed = [...savedGames.unfinished];
    if (deleted) listed.splice(deleted.index, 0, deleted.stored);
    if (listed.length === 0) return nothing;
    return html`
      <section class="card grid sheet" aria-labelledby="unfinished">
        <h2 id="unfinished">Your unfinished games</h2>
        <ul class="grid entries">${listed.map(renderRow)}</ul>
      </section>`;
  };
}

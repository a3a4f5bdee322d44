import { html } from "lit";
import { type AnyElement, type GameModule, openElement } from "../games/game.js";
import { formatLink, gameParams, type Link, showLink } from "../links.js";
import type { Params } from "../params.js";
import { redraw } from "../redraw.js";
import { gameSlot, type StoredGame } from "../storage/slots.js";
import type { Page } from "./page.js";

function toParams({ save, settings }: StoredGame): Params {
  return { ...settings, save: JSON.stringify(save) };
}

function withoutClock(save: string): string {
  return save.replace(/,"elapsedMs":[\d.]+/, "");
}

/** The game to show, and whether it is the player's own game in progress. */
function choose(
  game: GameModule,
  stored: StoredGame | undefined,
  params: Params,
): { params: Params; isOwn: boolean } {
  const own = stored && toParams(stored);
  if (Object.keys(params).length === 0) return { params: own ?? game.firstGame(), isOwn: true };
  // After a reload the address holds the same game as the storage, whose clock is more recent.
  const isSame = own && params.save && withoutClock(own.save!) === withoutClock(params.save);
  return isSame ? { params: own, isOwn: true } : { params, isOwn: !own };
}

export function openPlay(game: GameModule, link: Link, leaving: AbortSignal): Page {
  const slot = gameSlot(game.puzzle);
  let { params, isOwn } = choose(game, slot.read(), gameParams(link.params));
  const element: AnyElement = openElement(game, params);
  const current = (): StoredGame => ({ save: element.save!, settings: game.settingsOf(element) });
  const keep = (): void => {
    // A link that is only looked at does not replace the game in progress.
    if (isOwn) slot.write(current());
  };
  const changed = (): void => {
    showLink(formatLink(link.game, "play", toParams(current())));
    keep();
    redraw();
  };
  const on = (target: EventTarget, type: string, listener: () => void): void =>
    target.addEventListener(type, listener, { signal: leaving });

  game.restore(element);
  element.autofocus = true;
  for (const type of ["puzzle-move", "puzzle-start"]) on(element, type, () => (isOwn = true));
  on(element, "puzzle-change", () => {
    game.remember(element);
    changed();
  });
  on(window, "storage", () => game.restore(element));
  // Only a tab that was in view has a clock that moved, so one left in the background overwrites nothing.
  on(document, "visibilitychange", () => document.hidden && keep());
  leaving.addEventListener("abort", keep);
  changed();
  return { render: () => html`<div class="playfield">${element}</div>`, params: () => toParams(current()) };
}

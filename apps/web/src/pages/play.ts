import { html, nothing, type TemplateResult } from "lit";
import { cameByReload, isAddressKept, showLink } from "../address.js";
import { type GameModule, openElement } from "../games/game.js";
import { formatLink, gameParams, type Link } from "../links.js";
import { redraw } from "../redraw.js";
import { gameToResume } from "../storage/resume.js";
import { isSamePosition, type StoredGame, toParams } from "../storage/stored-game.js";
import { renderOffer } from "./earlier-games.js";
import type { Page } from "./page.js";

/** The game is the whole page, so it takes the keys whenever nothing else has the focus. */
function passKey(event: KeyboardEvent, element: HTMLElement): void {
  if (event.target !== document.body || event.key === "Tab") return;
  element.focus({ preventScroll: true });
  if (!element.dispatchEvent(new KeyboardEvent(event.type, event))) event.preventDefault();
}

export function openPlay(game: GameModule, link: Link, leaving: AbortSignal): Page {
  const { shelf } = game;
  const params = gameParams(link.params);
  /** The stored game that is on screen, as this tab last read or wrote it. A link that is only looked at has none. */
  let held = gameToResume(shelf, params, { isKept: isAddressKept(), isReload: cameByReload() });
  const element = openElement(
    game,
    held ? toParams(held) : Object.keys(params).length > 0 ? params : game.firstGame(),
  );
  let shown: StoredGame | undefined;
  let offer: StoredGame | undefined;
  /** Games that need no offer in this visit: the player declined them, or the element offers them itself. */
  const passed: StoredGame[] = [];

  const onScreen = (): StoredGame | undefined => {
    const { save } = element;
    return save && { save, settings: game.settingsOf(element) };
  };
  const holdsCurrent = (): boolean => {
    const { current } = shelf;
    return !current || (held !== undefined && isSamePosition(held.save, current.save));
  };
  const findOffer = (): void => {
    offer = shelf
      .unfinished(shown)
      .find(({ save, declined }) => !declined && !passed.some((each) => isSamePosition(each.save, save)));
    redraw();
  };
  const changed = (cause: string): void => {
    const isNew = cause === "new";
    if (isNew && shown) passed.push(shown);
    shown = onScreen();
    if (shown && (isNew || cause === "move" || holdsCurrent())) {
      shelf.keep(shown, isNew ? undefined : held);
      held = shown;
    }
    if (shown) showLink(formatLink(link.game, "play", toParams(shown)), held !== undefined && shelf.isSaved);
    findOffer();
  };
  const keepClock = (): void => {
    const { current } = shelf;
    const elapsedMs = element.save?.elapsedMs ?? 0;
    if (current && holdsCurrent() && elapsedMs > (current.save.elapsedMs ?? 0))
      shelf.keep({ ...current, save: { ...current.save, elapsedMs } });
  };
  const decline = (): void => {
    passed.push(...shelf.unfinished(shown));
    shelf.decline();
    findOffer();
  };
  const on = (target: EventTarget, type: string, listener: (event: Event) => void): void =>
    target.addEventListener(type, listener, { signal: leaving });

  game.restore(element);
  element.autofocus = true;
  on(element, "puzzle-change", (event) => {
    game.remember(element);
    changed((event as CustomEvent<{ cause: string }>).detail.cause);
  });
  // A page that comes back from the browser's cache has missed the other tabs' events.
  for (const type of ["storage", "pageshow"]) on(window, type, () => game.restore(element));
  on(window, "storage", findOffer);
  on(document, "keydown", (event) => passKey(event as KeyboardEvent, element));
  on(document, "visibilitychange", () => document.hidden && keepClock());
  leaving.addEventListener("abort", keepClock);
  changed("open");
  return {
    render: (): TemplateResult =>
      html`${offer ? renderOffer(link.game, shelf, offer, decline) : nothing}<div class="playfield">${element}</div>`,
    params() {
      const now = onScreen();
      return now ? toParams(now) : params;
    },
  };
}

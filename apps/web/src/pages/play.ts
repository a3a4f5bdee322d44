import { html, nothing, type TemplateResult } from "lit";
import { isOwnAddress, showLink } from "../address.js";
import {
  type Game,
  gameParams,
  openElement,
  rememberPlayer,
  restorePlayer,
  settingsOf,
} from "../games/game.js";
import { formatLink } from "../links.js";
import type { Page } from "../page.js";
import { isEmpty, type Params } from "../params.js";
import { redraw } from "../redraw.js";
import { fromParams, isSamePosition, lineOf, type StoredGame, toParams } from "../storage/stored-game.js";
import { renderOffer } from "./saved-games.js";

/** The game is the whole page, so it takes the keys whenever nothing else has the focus. */
function passKey(event: KeyboardEvent, element: HTMLElement): void {
  if (event.target !== document.body || event.key === "Tab") return;
  element.focus({ preventScroll: true });
  if (!element.dispatchEvent(new KeyboardEvent(event.type, event))) event.preventDefault();
}

function paramsToOpen({ savedGames, firstGame }: Game, params: Params): Params {
  const resumed = savedGames.toResume(params, isOwnAddress());
  if (resumed) return toParams(resumed);
  if (isEmpty(params)) return firstGame?.() ?? {};
  const linked = fromParams(params);
  if (isOwnAddress() || !linked || lineOf(linked).length === 0) return params;
  // The moves in a link that is not the player's own are someone else's, and so is a win that builds on them.
  return toParams({ ...linked, save: { ...linked.save, shared: true } });
}

export function openPlay(game: Game, given: Params, leaving: AbortSignal): Page {
  const { savedGames } = game;
  const params = gameParams(game, given);
  const element = openElement(game, paramsToOpen(game, params));
  /** None while the solver deals the first board. */
  let shown: StoredGame | undefined;
  let offer: StoredGame | undefined;
  /** Games that need no offer in this visit: the player declined them, or the element offers them itself. */
  const passed: StoredGame[] = [];

  const onScreen = (): StoredGame | undefined => {
    const { save } = element;
    return save && { save, settings: settingsOf(game, element) };
  };
  const findOffer = (): void => {
    offer = savedGames.toOffer(shown ? [shown, ...passed] : passed);
    redraw();
  };
  const follow = (store: "start" | "play" | "update"): void => {
    const now = onScreen();
    if (now) {
      if (shown) savedGames[store](now);
      else savedGames.open(now);
      shown = now;
      showLink(formatLink(game.puzzle.name, toParams(now)));
    }
    findOffer();
  };
  // Only the clock, since another tab may have changed the rest.
  const storeClock = (): void => {
    const stored = savedGames.all.find((each) => shown && isSamePosition(each, shown));
    const elapsedMs = element.save?.elapsedMs ?? 0;
    if (stored && elapsedMs > (stored.save.elapsedMs ?? 0))
      savedGames.update({ ...stored, save: { ...stored.save, elapsedMs } });
  };
  const leave = (): void => {
    storeClock();
    savedGames.withdraw();
  };
  const catchUp = (): void => {
    restorePlayer(game, element);
    savedGames.announce();
    findOffer();
  };
  const decline = (): void => {
    passed.push(...savedGames.unfinished);
    savedGames.decline();
    findOffer();
  };
  const on = (target: EventTarget, type: string, listener: (event: Event) => void): void =>
    target.addEventListener(type, listener, { signal: leaving });

  element.autofocus = true;
  on(element, "puzzle-start", () => {
    if (shown) passed.push(shown);
    follow("start");
  });
  on(element, "puzzle-change", (event) => {
    rememberPlayer(game, element);
    follow((event as CustomEvent<{ cause: string }>).detail.cause === "move" ? "play" : "update");
  });
  // A page that comes back from the browser's cache has missed the other tabs' events.
  for (const type of ["storage", "pageshow"]) on(window, type, catchUp);
  on(document, "keydown", (event) => passKey(event as KeyboardEvent, element));
  on(document, "visibilitychange", () => document.hidden && storeClock());
  on(window, "pagehide", leave);
  leaving.addEventListener("abort", leave);
  follow("start");
  return {
    render: (): TemplateResult =>
      html`${offer ? renderOffer(game, offer, decline) : nothing}<div class="playfield">${element}</div>`,
    params() {
      const now = onScreen();
      return now ? toParams(now) : params;
    },
  };
}

import * as v from "valibot";
import { type StoredGame, storedGame } from "./stored-game.js";

/**
 * Tells the tabs which stored game each of them is showing. Each has a key of its own, so that opening a tab
 * writes over nothing. Failures go unreported here, since storing the game itself reports them.
 */
export class OpenTabs {
  readonly #prefix: string;
  readonly #ownKey: string;

  constructor(puzzleName: string) {
    this.#prefix = `puzzles.${puzzleName}.tab.`;
    this.#ownKey = this.#prefix + Math.random().toString(36).slice(2);
  }

  announce(game: StoredGame | undefined): void {
    try {
      if (game) localStorage.setItem(this.#ownKey, JSON.stringify(game));
      else localStorage.removeItem(this.#ownKey);
    } catch {}
  }

  /**
   * What the other tabs are showing. A tab that the browser kills cannot withdraw its game, so those that
   * `isStale` picks are forgotten. A tab that is alive announces its game again.
   */
  others(isStale: (game: StoredGame) => boolean): StoredGame[] {
    const games: StoredGame[] = [];
    for (const key of this.#otherKeys()) {
      const game = read(key);
      if (game && !isStale(game)) games.push(game);
      else localStorage.removeItem(key);
    }
    return games;
  }

  #otherKeys(): string[] {
    try {
      return Object.keys(localStorage).filter((key) => key.startsWith(this.#prefix) && key !== this.#ownKey);
    } catch {
      return [];
    }
  }
}

function read(key: string): StoredGame | undefined {
  try {
    return v.parse(storedGame, JSON.parse(localStorage.getItem(key) ?? ""));
  } catch {
    return undefined;
  }
}

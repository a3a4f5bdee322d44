import type { Puzzle } from "@puzzles/kit/session";
import * as v from "valibot";
import { Slot } from "./slot.js";
import { parser } from "./slots.js";
import { countMoves, isSameBoard, isSamePosition, type StoredGame, storedGame } from "./stored-game.js";

const MAX_ASIDE: number = 20;

/** A puzzle's stored games, which all tabs share: the one last played, and the unfinished ones that it replaced. */
export class Shelf {
  readonly #puzzle: Puzzle;
  readonly #current: Slot<StoredGame>;
  readonly #aside: Slot<{ games: readonly StoredGame[] }>;

  constructor(puzzle: Puzzle) {
    const { name, title } = puzzle;
    this.#puzzle = puzzle;
    this.#current = new Slot(name, `${title} game`, (value) => {
      const game = parser(storedGame)(value);
      this.#isWon(game);
      return game;
    });
    this.#aside = new Slot(
      `${name}.aside`,
      `list of earlier ${title} games`,
      parser(v.object({ games: v.array(storedGame) })),
    );
  }

  get current(): StoredGame | undefined {
    return this.#current.read();
  }

  /** The latest first. */
  get aside(): readonly StoredGame[] {
    return this.#aside.read()?.games ?? [];
  }

  /** Whether storage took the last game that it was given. */
  get isSaved(): boolean {
    return this.#current.isSaved;
  }

  /** The games that a player may want back, the latest first, without the one that is `shown`. */
  unfinished(shown?: StoredGame): StoredGame[] {
    const { current } = this;
    const isOther = ({ save }: StoredGame): boolean => !shown || !isSamePosition(save, shown.save);
    const latest = current && isOther(current) && this.#isUnfinished(current) ? [current] : [];
    return [...latest, ...this.aside.filter(isOther)];
  }

  /**
   * Makes a game the current one. `from` is the stored game that its tab showed before. If it is on the same
   * board, the player went on from it; any other unfinished game is put aside.
   */
  keep(game: StoredGame, from?: StoredGame): void {
    const continued = from && isSameBoard(from.save, game.save) ? from : game;
    const games = this.unfinished(continued).filter(({ save }) => !isSamePosition(save, game.save));
    if (games.length > MAX_ASIDE) {
      const counts = games.map(({ save }) => countMoves(save));
      games.splice(counts.lastIndexOf(Math.min(...counts.slice(1))), 1);
    }
    const { aside } = this;
    const isChanged = games.length !== aside.length || games[0] !== aside[0];
    if (isChanged || !this.#aside.isSaved) this.#aside.write({ games });
    // A game that could not be put aside is not written over.
    if (this.#aside.isSaved) this.#current.write(game);
    else this.#current.hold(game);
  }

  /** The games that are aside stay there, but are not offered unasked. */
  decline(): void {
    const games = this.aside.map((game) => ({ ...game, declined: true }));
    if (games.length > 0) this.#aside.write({ games });
  }

  #isUnfinished(game: StoredGame): boolean {
    return countMoves(game.save) > 0 && !this.#isWon(game);
  }

  /** Throws for a save that cannot be opened. */
  #isWon({ save }: StoredGame): boolean {
    return this.#puzzle.createSession(JSON.stringify(save)).getSnapshot().game.status === "won";
  }
}

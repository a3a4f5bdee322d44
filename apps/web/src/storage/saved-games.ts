import type { PlayedGame, Puzzle } from "@puzzles/kit/session";
import * as v from "valibot";
import { isEmpty, type Params } from "../params.js";
import { OpenTabs } from "./open-tabs.js";
import {
  contains,
  fromParams,
  hasPlayed,
  isSameLine,
  isSamePosition,
  lineOf,
  type StoredGame,
  storedGame,
} from "./stored-game.js";
import { StoredValue } from "./stored-value.js";

/**
 * A puzzle's stored games, which all tabs share: the one last played, and the unfinished ones that are put aside.
 *
 * A move replaces only the stored game that its own tab went on from. So a line of moves is erased only by an
 * undo and another move, and even then it is put aside if another tab is showing it, or a restart left it.
 */
export class SavedGames {
  readonly #puzzle: Puzzle<PlayedGame>;
  readonly #latest: StoredValue<StoredGame>;
  readonly #aside: StoredValue<{ games: readonly StoredGame[] }>;
  readonly #tabs: OpenTabs;
  /** The game on this tab's screen. */
  #shown: StoredGame | undefined;
  /** The stored game that this tab's next move replaces. */
  #replaceable: StoredGame | undefined;

  constructor(puzzle: Puzzle<PlayedGame>) {
    const { name, title } = puzzle;
    this.#puzzle = puzzle;
    this.#tabs = new OpenTabs(name);
    // A save that cannot be replayed throws an error of its own, which names the cause.
    const replays = v.check((game: StoredGame) => Boolean(this.#replay(game)));
    const list = v.object({ games: v.array(storedGame) });
    this.#latest = new StoredValue(name, `${title} game`, v.pipe(storedGame, replays));
    this.#aside = new StoredValue(`${name}.aside`, `list of earlier ${title} games`, list);
  }

  /** The game that was last played, in any tab. */
  get latest(): StoredGame | undefined {
    return this.#latest.read();
  }

  /** Every game, the latest first. */
  get all(): readonly StoredGame[] {
    const { latest } = this;
    return latest ? [latest, ...this.#storedAside] : this.#storedAside;
  }

  /** The games that a player may want back, the latest first. */
  get unfinished(): readonly StoredGame[] {
    const { latest } = this;
    const aside = this.#storedAside;
    return latest ? this.#putAside(latest, aside) : aside;
  }

  /** The latest unfinished game that the player has not declined, and that none of the `known` games contains. */
  toOffer(known: readonly StoredGame[]): StoredGame | undefined {
    const isNew = (game: StoredGame): boolean =>
      !game.declined && !known.some((each) => contains(each, game));
    // Telling whether the latest is won takes a replay, which is too slow for every move on a large board.
    const { latest } = this;
    return (latest && isNew(latest) ? this.unfinished : this.#storedAside).find(isNew);
  }

  /** The stored game that an address stands for, if any. `isOwn` tells that this tab wrote the address itself. */
  toResume(params: Params, isOwn: boolean): StoredGame | undefined {
    if (isEmpty(params)) return this.latest;
    const linked = fromParams(params);
    if (!linked) return undefined;
    const same = this.all.find((game) => isSamePosition(game, linked));
    if (!isOwn) return same?.save.allowance === linked.save.allowance ? same : undefined;
    // The player has gone on with it since, in another tab or further on in this tab's history.
    return same ?? this.all.find((game) => hasPlayed(game, linked) && lineOf(linked).length > 0);
  }

  /** A save that cannot be opened has none. */
  positionOf(game: StoredGame): PlayedGame | undefined {
    try {
      return this.#replay(game);
    } catch {
      return undefined;
    }
  }

  /** Notes that this tab has opened a game, from storage or from a link. That stores only the very first. */
  open(game: StoredGame): void {
    if (!this.latest) this.#latest.write(game);
    this.#shown = game;
    // A game with every move undone may have been restarted.
    this.#replaceable = game.save.moves.length > 0 ? game : undefined;
    this.announce();
  }

  /** Tells the other tabs what this one is showing. */
  announce(): void {
    const shown = this.#shown;
    this.#tabs.announce(shown && this.all.some((game) => contains(game, shown)) ? shown : undefined);
  }

  /** Tells the other tabs that this one shows no game. */
  withdraw(): void {
    this.#tabs.announce(undefined);
  }

  /** Makes a stored game the latest. */
  bringBack({ save, settings }: StoredGame): void {
    this.#shown = undefined;
    if (this.positionOf({ save, settings })) this.start({ save, settings });
  }

  /** Stores a game that the player has dealt, reopened or restarted. */
  start(game: StoredGame): void {
    const before = this.#shown;
    const isRestart = before && game.save.moves.length === 0 && isSameLine(before, game);
    this.#replaceable = undefined;
    if (isRestart) {
      const save = { ...before.save, moves: lineOf(before), undone: undefined };
      this.#store(game, () => false, { ...before, save, restarted: true });
    } else this.#store(game, (other) => isSamePosition(other, game));
  }

  /** Stores a game after a move, an undo or a redo. */
  play(game: StoredGame): void {
    const replaceable = this.#replaceable;
    const isReplaced = (other: StoredGame): boolean =>
      other.restarted
        ? hasPlayed(game, other) && this.#isWon(game)
        : hasPlayed(game, other) || [game, replaceable].some((each) => each && isSamePosition(other, each));
    this.#store(game, isReplaced);
  }

  /** Stores what has changed without a move, such as the clock, but only if that position is stored already. */
  update(game: StoredGame): void {
    const renew = (old: StoredGame): StoredGame => (isSamePosition(old, game) ? { ...old, ...game } : old);
    const { latest } = this;
    if (latest && isSamePosition(latest, game)) {
      if (latest === this.#latest.stored) this.#latest.write(game);
      else this.#latest.hold(game);
    } else this.#writeAside(this.#storedAside.map(renew));
    this.#shown = game;
  }

  delete(game: StoredGame): void {
    this.#writeAside(this.#storedAside.filter((other) => !isSameLine(other, game)));
    const { latest } = this;
    if (latest && contains(game, latest) && lineOf(latest).length > 0) this.#latest.remove();
  }

  /** Puts a deleted game back at that place in the list, and tells whether storage took it. */
  restore(game: StoredGame, index: number): boolean {
    const aside = [...this.#storedAside];
    const listedAbove = this.unfinished.length - aside.length;
    aside.splice(Math.max(0, index - listedAbove), 0, game);
    return this.#writeAside(aside);
  }

  /** The games that are aside stay there, but are not offered unasked. */
  decline(): void {
    this.#writeAside(this.#storedAside.map((game) => ({ ...game, declined: true })));
  }

  get #storedAside(): readonly StoredGame[] {
    return this.#aside.stored?.games ?? [];
  }

  /** Makes a game the latest. Every stored game that it does not replace stays, or is put aside. */
  #store(game: StoredGame, isReplaced: (other: StoredGame) => boolean, restarted?: StoredGame): void {
    const latest = this.#latest.stored;
    const before = this.#storedAside;
    const isStored = (shown: StoredGame): boolean =>
      [latest, ...before].some((other) => other && contains(other, shown));
    const shownElsewhere = this.#tabs
      .others((shown) => !isStored(shown) || (hasPlayed(game, shown) && this.#isWon(game)))
      .filter((shown) => !contains(game, shown));

    let aside: readonly StoredGame[] = before.filter((other) => !isReplaced(other));
    const displaced = latest && !isReplaced(latest) ? latest : undefined;
    for (const other of [restarted, displaced, ...shownElsewhere]) {
      if (other) aside = this.#putAside(other, aside);
    }

    // Storage can fill up at any write, so a game leaves its old place only once it is in its new one.
    const added = aside.filter((other) => !before.includes(other));
    this.#latest.hold(game);
    if (this.#writeAside([...added, ...before]) && this.#latest.write(game)) {
      this.#writeAside(aside);
      this.#replaceable = game;
    }
    this.#shown = game;
    this.announce();
  }

  #putAside(game: StoredGame, aside: readonly StoredGame[]): readonly StoredGame[] {
    const isThere = aside.some((other) => contains(other, game) && (other.restarted || !game.restarted));
    if (isThere || lineOf(game).length === 0 || this.#isWon(game)) return aside;
    return [game, ...aside.filter((other) => !isSameLine(other, game))];
  }

  /** Tells whether storage holds those games. */
  #writeAside(games: readonly StoredGame[]): boolean {
    const old = this.#storedAside;
    const isSame = games.length === old.length && games.every((game, index) => game === old[index]);
    return isSame || this.#aside.write({ games });
  }

  #isWon(game: StoredGame): boolean {
    return this.positionOf(game)?.status === "won";
  }

  #replay({ save }: StoredGame): PlayedGame {
    return this.#puzzle.createSession(JSON.stringify(save)).getSnapshot().game;
  }
}

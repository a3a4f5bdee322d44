import type { Problem, Successor } from "@puzzles/search";
import type { Game } from "../../game.js";
import { type Grid, gridOf, rowsOf } from "../../grid.js";
import { formatMove, type Mode, type Move } from "../../move.js";
import { withoutAllowance } from "../model/follow.js";
import { Frontier } from "../model/frontier.js";

/** A position in one mode with no jokers. Only the flood changes there, so the board is drawn only if it is read. */
class Flooded implements Game {
  // On the instance and enumerable, so that a copy or the JSON of this game is a whole one.
  static readonly #board: PropertyDescriptor = {
    enumerable: true,
    get(this: Flooded): readonly string[] {
      this.#rows ??= this.#draw();
      return this.#rows;
    },
  };

  readonly setup: Game["setup"];
  declare readonly board: Game["board"];
  readonly jokers: Game["jokers"];
  readonly moveCount: number;
  readonly status: Game["status"];
  readonly #origin: Origin;
  readonly #flood: string;
  readonly #color: number;
  #rows: readonly string[] | undefined;

  constructor(origin: Origin, flood: string, color: number, moveCount: number, status: Game["status"]) {
    this.setup = origin.game.setup;
    Object.defineProperty(this, "board", Flooded.#board);
    this.jokers = origin.game.jokers;
    this.moveCount = moveCount;
    this.status = status;
    this.#origin = origin;
    this.#flood = flood;
    this.#color = color;
  }

  static of(game: Game, mode: Mode): Flooded {
    if (#origin in game && game.#origin.mode === mode) return game;
    const grid = gridOf(game);
    const flood = addPlaces("", new Frontier(grid, mode).flood);
    return new Flooded({ game, grid, mode }, flood, grid.colors[grid.start]!, game.moveCount, game.status);
  }

  static frontierOf(game: Game, mode: Mode): Frontier {
    if (!(#origin in game) || game.#origin.mode !== mode) return new Frontier(gridOf(game), mode);
    return new Frontier(game.#origin.grid, mode, placesOf(game.#flood));
  }

  /** Games with the same flood are alike, whatever its colour, until one is won. */
  key(): string {
    return this.status === "won" ? "" : this.#flood;
  }

  after(color: number, frontier: Frontier): Flooded {
    const flood = addPlaces(this.#flood, frontier.border(color));
    return new Flooded(
      this.#origin,
      flood,
      color,
      this.moveCount + 1,
      frontier.wins(color) ? "won" : "playing",
    );
  }

  #draw(): string[] {
    const { grid } = this.#origin;
    const colors = grid.colors.slice();
    for (const place of placesOf(this.#flood)) colors[place] = this.#color;
    return rowsOf({ ...grid, colors });
  }
}

/** A set of places is a string, with 16 to a character, so that it is its own key. */
function addPlaces(set: string, places: Iterable<number>): string {
  const words: number[] = [];
  for (let at = 0; at < set.length; at++) words.push(set.charCodeAt(at));
  for (const place of places) {
    while (words.length <= place >> 4) words.push(0);
    words[place >> 4]! |= 1 << (place & 15);
  }
  return String.fromCharCode(...words);
}

function placesOf(set: string): number[] {
  const places: number[] = [];
  for (let at = 0; at < set.length; at++) {
    for (let bits = set.charCodeAt(at); bits !== 0; bits &= bits - 1)
      places.push(16 * at + 31 - Math.clz32(bits & -bits));
  }
  return places;
}

/** What the positions of one search share. */
interface Origin {
  readonly game: Game;
  readonly grid: Grid;
  readonly mode: Mode;
}

/** A game's frontier in one mode. It is quickest for a state of {@link createFloodProblem}. */
export const frontierOf: (game: Game, mode: Mode) => Frontier = Flooded.frontierOf;

/**
 * The game in one mode with no jokers, whose stranded cells share a colour. Two kinds of move are left out, and a
 * shortest solution always remains. If a colour can leave the board, nothing else is tried, since it must be
 * played some time. A move that opens no new region can wait, until only the stranded cells' colour is left.
 */
export function createFloodProblem(game: Game, mode: Mode): Problem<Game, Move> {
  const moves = [...game.setup.colors].map((color: string): Move => formatMove({ color, mode }));
  const usefulColors = (frontier: Frontier): number[] => {
    const cleared = frontier.findClearable();
    if (cleared >= 0) return [cleared];
    const opening = [...moves.keys()].filter((color: number): boolean => frontier.opens(color));
    return opening.length > 0 ? opening : [frontier.outside().findIndex(Boolean)];
  };
  return {
    start: Flooded.of(withoutAllowance(game), mode),
    unitCost: true,
    isGoal: (state: Game): boolean => state.status === "won",
    key: (state: Game): string => Flooded.of(state, mode).key(),
    successors(state: Game): Successor<Game, Move>[] {
      if (state.status === "won") return [];
      const parent = Flooded.of(state, mode);
      const frontier = frontierOf(parent, mode);
      return usefulColors(frontier).map(
        (color: number): Successor<Game, Move> => ({
          move: moves[color]!,
          state: parent.after(color, frontier),
        }),
      );
    },
  };
}

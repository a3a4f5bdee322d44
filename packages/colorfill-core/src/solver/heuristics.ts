import { checkGame } from "@puzzles/kit/internal";
import type { DeclaredHeuristic } from "@puzzles/search";
import type { Game } from "../game.js";
import { gridOf } from "../grid.js";
import { ALL_MODES, eachMode, type Mode, type Modes } from "../move.js";
import type { Setup } from "../setup.js";
import type { Frontier } from "./model/frontier.js";
import { findReach, type Reach } from "./model/reach.js";
import { spread } from "./model/spread.js";
import { checkModes, type ModesOption } from "./modes.js";
import { frontierOf } from "./textbook/flood-problem.js";

/** The name of one of {@link heuristics}. */
export type HeuristicName = "none" | "colors-left" | "farthest-region" | "puchert" | "spread" | "cells-left";

/** An entry of {@link heuristics}. */
export interface NamedHeuristic {
  /** One sentence, in English. */
  readonly description: string;
  /** It never overestimates in these `modes`; with jokers left on the board, only if `withJokers`. */
  readonly admissible: { readonly modes: readonly Modes[]; readonly withJokers: boolean };
  /** The heuristic to go with `createProblem(game, options)`. It declares whether it is admissible there. */
  create(game: Game, options?: ModesOption): DeclaredHeuristic<Game>;
}

/** Makes the estimate of a game that is not won. */
type Estimator = (modes: Modes) => (game: Game) => number;

const ONE_MODE: readonly Modes[] = ["orthogonal", "knight"];

function cellsLeft(frontier: Frontier): number {
  return frontier.outside().reduce((sum: number, count: number): number => sum + count);
}

/** Without jokers a cell keeps its colour until the start has it too, so each of these must be played. */
function colorsLeft(frontier: Frontier): number {
  return frontier.outside().filter(Boolean).length;
}

function farthestRegion(frontier: Frontier): number {
  let moves = 0;
  for (; frontier.hasBorder; moves++) frontier.takeAll();
  return moves;
}

/**
 * Each colour's last move is counted among the colours left, so here a colour that can leave does so for free.
 * No other move takes more than a blind one, which takes the whole border. A blind move that opens nothing is
 * free too: all that it takes has the colour of the stranded cells, and goes with the last move of the game.
 */
function puchert(frontier: Frontier): number {
  let moves = colorsLeft(frontier);
  while (frontier.hasBorder) {
    const leaving = frontier.findClearable();
    if (leaving >= 0) {
      frontier.take(leaving);
    } else {
      frontier.takeAll();
      if (frontier.hasBorder) moves++;
    }
  }
  return moves;
}

/** The estimate may use its frontier up. */
function inBestMode(estimate: (frontier: Frontier) => number): Estimator {
  return (modes: Modes) =>
    (game: Game): number =>
      Math.min(...eachMode(modes).map((mode: Mode): number => estimate(frontierOf(game, mode))));
}

function spreadIn(modes: Modes): (game: Game) => number {
  // The states of a search share their setup, and so their reach.
  let known: { readonly setup: Setup; readonly reach: Reach } | undefined;
  return (game: Game): number => {
    const grid = gridOf(game);
    if (known?.setup !== game.setup) known = { setup: game.setup, reach: findReach(grid, modes) };
    return spread(grid, modes, known.reach);
  };
}

function named(
  estimator: Estimator,
  admissible: NamedHeuristic["admissible"],
  description: string,
): NamedHeuristic {
  const create = (game: Game, options: ModesOption = {}): DeclaredHeuristic<Game> => {
    checkGame(game, "colors");
    const modes = checkModes(game, options);
    const estimate = estimator(modes);
    return {
      estimate: (state: Game): number => (state.status === "won" ? 0 : estimate(state)),
      admissible: admissible.modes.includes(modes) && (admissible.withJokers || game.jokers.length === 0),
    };
  };
  return { description, admissible, create };
}

/** The heuristics that the textbook methods take by name. */
export const heuristics: Readonly<Record<HeuristicName, NamedHeuristic>> = {
  none: named(() => (): number => 0, { modes: ALL_MODES, withJokers: true }, "Always 0."),
  "colors-left": named(
    inBestMode(colorsLeft),
    { modes: ALL_MODES, withJokers: false },
    "The number of colours outside the flood.",
  ),
  "farthest-region": named(
    inBestMode(farthestRegion),
    { modes: ONE_MODE, withJokers: false },
    "The number of regions on the way from the flood to the farthest one.",
  ),
  puchert: named(
    inBestMode(puchert),
    { modes: ONE_MODE, withJokers: false },
    "The colours left, plus the moves needed to clear them if one move could play every colour.",
  ),
  spread: named(
    spreadIn,
    { modes: ALL_MODES, withJokers: true },
    "The soonest that floods and jokers could reach every cell, with a move left for each colour.",
  ),
  "cells-left": named(
    inBestMode(cellsLeft),
    { modes: [], withJokers: false },
    "The number of cells outside the flood.",
  ),
};

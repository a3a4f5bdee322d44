import { checkGame } from "@puzzles/kit/internal";
import type { DeclaredHeuristic } from "@puzzles/search";
import type { Game } from "../game.js";
import { gridOf } from "../grid.js";
import { ALL_MODES, eachMode, type Mode, type Modes } from "../move.js";
import type { Setup } from "../setup.js";
import { cellsLeft, colorsLeft, farthestRegion, puchert, type RegionEstimate } from "./estimates/regions.js";
import { spread } from "./estimates/spread.js";
import { findReach, type Reach } from "./model/reach.js";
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

function inBestMode(estimate: RegionEstimate): Estimator {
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

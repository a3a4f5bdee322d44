import type { DeclaredHeuristic } from "@puzzles/search";
import type { Game } from "../game.js";
import type { Mode } from "../move.js";
import { cellsLeft, colorsLeft, farthestRegion, puchert, type RegionEstimate } from "./estimates/regions.js";
import { spread } from "./estimates/spread.js";
import { gridOf } from "./model/grid.js";
import { regionsOf, startFlood } from "./model/regions.js";
import { ALL_MODES, checkModes, eachMode, type Modes, type ModesOption } from "./modes.js";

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

type Estimate = (game: Game, modes: Modes) => number;

const ONE_MODE: readonly Modes[] = ["orthogonal", "knight"];

/** The heuristics that need only the regions, and so also serve the faster problem on region bitsets. */
export const regionEstimates: Readonly<Partial<Record<HeuristicName, RegionEstimate>>> = {
  none: (): number => 0,
  "colors-left": colorsLeft,
  "farthest-region": farthestRegion,
  puchert,
  "cells-left": cellsLeft,
};

function inBestMode(estimate: RegionEstimate): Estimate {
  return (game: Game, modes: Modes): number => {
    const grid = gridOf(game);
    const estimates = eachMode(modes).map((mode: Mode): number => {
      const regions = regionsOf(grid, mode);
      return estimate(regions, startFlood(regions));
    });
    return Math.min(...estimates);
  };
}

function named(
  estimate: Estimate,
  admissible: NamedHeuristic["admissible"],
  description: string,
): NamedHeuristic {
  const create = (game: Game, options: ModesOption = {}): DeclaredHeuristic<Game> => {
    const modes = checkModes(options);
    return {
      estimate: (state: Game): number => (state.status === "won" ? 0 : estimate(state, modes)),
      admissible: admissible.modes.includes(modes) && (admissible.withJokers || game.jokers.length === 0),
    };
  };
  return { description, admissible, create };
}

/** The heuristics that the textbook methods take by name. */
export const heuristics: Readonly<Record<HeuristicName, NamedHeuristic>> = {
  none: named((): number => 0, { modes: ALL_MODES, withJokers: true }, "Always 0."),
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
    (game: Game, modes: Modes): number => spread(gridOf(game), modes),
    { modes: ALL_MODES, withJokers: true },
    "The soonest that floods and jokers could reach every cell, with a move left for each colour.",
  ),
  "cells-left": named(
    inBestMode(cellsLeft),
    { modes: [], withJokers: false },
    "The number of cells outside the flood.",
  ),
};

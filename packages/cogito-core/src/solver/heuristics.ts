import { checkGame } from "@puzzles/kit/internal";
import type { DeclaredHeuristic } from "@puzzles/search";
import type { Game } from "../game.js";
import { centerDistance, distanceSum, energyDistance, misplaced, ruleDistance } from "./estimates.js";
import type { State } from "./problem.js";

/** The name of one of {@link heuristics}. */
export type HeuristicName =
  "none" | "misplaced" | "distance-sum" | "center-distance" | "rule-distance" | "energy";

/** An entry of {@link heuristics}. */
export interface NamedHeuristic {
  /** One sentence, in English. */
  readonly description: string;
  /** Whether it never overestimates, under any rule and objective. */
  readonly admissible: boolean;
  /** The heuristic for a game's rule and objective, to go with `createProblem(game)`. */
  create(game: Game): DeclaredHeuristic<State>;
}

function named(
  admissible: boolean,
  estimator: (game: Game) => (state: State) => number,
  description: string,
): NamedHeuristic {
  const create = (game: Game): DeclaredHeuristic<State> => {
    checkGame(game, "goal");
    return { estimate: estimator(game), admissible };
  };
  return { description, admissible, create };
}

/** The heuristics that the textbook methods take by name. */
export const heuristics: Readonly<Record<HeuristicName, NamedHeuristic>> = {
  none: named(true, () => () => 0, "Always 0."),
  misplaced: named(true, misplaced, "The pieces out of place, over the most that one press moves."),
  "distance-sum": named(
    true,
    distanceSum,
    "The steps from each piece to its nearest place, over the most that one press makes.",
  ),
  "center-distance": named(
    true,
    centerDistance,
    "How far the pieces' steps from the centre differ from the objective's, over the most that one press makes.",
  ),
  "rule-distance": named(
    true,
    ruleDistance,
    "The presses that this rule needs to carry the pieces to their places; exact within two of the objective.",
  ),
  energy: named(
    false,
    energyDistance,
    "The energy distance between surplus and missing pieces, measured in this rule's presses.",
  ),
};

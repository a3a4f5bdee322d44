import type { Problem, Successor } from "@puzzles/search";
import { type Game, legalMoves, play } from "../game.js";
import type { Move } from "../move.js";
import { withoutAllowance } from "./model/follow.js";
import { checkModes, type ModesOption } from "./modes.js";

/** Color Fill as a search problem, from this position on. Its states are games without an allowance. */
export function createProblem(game: Game, options: ModesOption = {}): Problem<Game, Move> {
  const modes = checkModes(options);
  return {
    start: withoutAllowance(game),
    unitCost: true,
    isGoal: (state: Game): boolean => state.status === "won",
    key: (state: Game): string => [...state.board, ...state.jokers].join(" "),
    successors: (state: Game): Successor<Game, Move>[] =>
      legalMoves(state, modes === "both" ? undefined : modes).map(
        (move: Move): Successor<Game, Move> => ({ move, state: play(state, move) }),
      ),
  };
}

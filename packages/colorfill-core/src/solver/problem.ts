import { checkGame } from "@puzzles/kit/solving";
import type { Problem, Successor } from "@puzzles/search";
import type { Cell } from "../board.js";
import { type Game, legalMoves, play } from "../game.js";
import type { Modes, Move } from "../move.js";
import { withoutAllowance } from "./model/follow.js";
import { checkModes, type ModesOption } from "./modes.js";

/** Color Fill as a search problem, from this position on. Its states are games without an allowance. */
export function createProblem(game: Game, options: ModesOption = {}): Problem<Game, Move> {
  checkGame(game, "colors");
  const modes = checkModes(game, options);
  return {
    start: withoutAllowance(game),
    unitCost: true,
    isGoal: (state: Game): boolean => state.status === "won",
    key: ({ board, jokers }: Game): string =>
      board.join("") + jokers.map(([row, column]: Cell): string => String.fromCharCode(row, column)).join(""),
    successors: (state: Game): Successor<Game, Move>[] => [...eachSuccessor(state, modes)],
  };
}

export function* eachSuccessor(state: Game, modes: Modes): Generator<Successor<Game, Move>> {
  for (const move of legalMoves(state, modes === "both" ? undefined : modes))
    yield { move, state: play(state, move) };
}

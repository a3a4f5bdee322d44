import { checkGame } from "@puzzles/kit/internal";
import type { Problem, Successor } from "@puzzles/search";
import type { Game } from "../game.js";
import type { Move } from "../move.js";
import { sizeOf } from "../size.js";
import { type MoveSet, moveSetOf } from "./model/move-set.js";
import type { Permutation } from "./model/permutation.js";

/** A board as the textbook methods and their heuristics see it: its rows joined, one character for a cell. */
export type State = string;

export function moveSetFor({ setup }: Game): MoveSet {
  return moveSetOf(setup.rule, sizeOf(setup.goal));
}

/**
 * A game's position as a problem for `@puzzles/search`, searchable from both ends.
 * Of arrows that make the same move it offers the first, and none that changes nothing.
 * @throws PuzzleError for what is not a game.
 * @example
 * ```ts
 * import { createGame } from "@puzzles/cogito-core";
 * import { createProblem, heuristics } from "@puzzles/cogito-core/solver";
 * import { astar } from "@puzzles/search";
 *
 * const game = createGame({ rule: 1, board: ["CAB", "DEF"], goal: ["ABC", "DEF"] });
 * const result = astar(createProblem(game), { heuristic: heuristics["rule-distance"].create(game) });
 * if (result.status === "solved") console.log(result.moves.join(" "), result.state); // => L1 ABCDEF
 * ```
 */
export function createProblem(game: Game): Problem<State, Move> {
  checkGame(game, "goal");
  const { presses } = moveSetFor(game);
  const goal = game.setup.goal.join("");
  const forward = presses.map((press) => ({ move: press.arrow, permutation: press }));
  const backward = presses.map((press) => ({ move: press.arrow, permutation: press.backward }));
  const onward = new Map<Move | undefined, readonly Step[]>(
    presses.map(({ arrow, reversible, opposite }) => [
      arrow,
      forward.filter((_, next) => !reversible || next !== opposite),
    ]),
  );
  return {
    start: game.board.join(""),
    goals: [goal],
    unitCost: true,
    isGoal: (state) => state === goal,
    successors: (state, lastMove) => neighbors(state, onward.get(lastMove) ?? forward),
    predecessors: (state) => neighbors(state, backward),
  };
}

interface Step {
  readonly move: Move;
  readonly permutation: Permutation;
}

function neighbors(state: State, steps: readonly Step[]): Successor<State, Move>[] {
  const codes: number[] = [];
  for (let cell = 0; cell < state.length; cell++) codes.push(state.charCodeAt(cell));
  const found: Successor<State, Move>[] = [];
  for (const { move, permutation } of steps) {
    const { cells, sources } = permutation;
    let changed = false;
    for (let i = 0; i < cells.length; i++) {
      const code = state.charCodeAt(sources[i]!);
      changed ||= code !== codes[cells[i]!];
      codes[cells[i]!] = code;
    }
    if (!changed) continue;
    found.push({ move, state: String.fromCharCode(...codes) });
    for (let i = 0; i < cells.length; i++) codes[cells[i]!] = state.charCodeAt(cells[i]!);
  }
  return found;
}

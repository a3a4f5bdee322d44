import type { Game } from "../../game.js";
import { energyOf, kernelOf, UNIT } from "../beam/energy.js";
import { mechanismFor, type State } from "../problem.js";

/** The energy of one piece that is one press from its place. */
const ONE_PRESS: number = 4 * UNIT;

/** The score of the tuned solver's beam, as a heuristic. */
export function energyDistance(game: Game): (state: State) => number {
  const kernel = kernelOf(mechanismFor(game));
  const goal = Uint8Array.from(game.setup.goal.join(""), (piece) => piece.charCodeAt(0));
  const board = new Uint8Array(goal.length);
  return (state) => {
    for (let cell = 0; cell < goal.length; cell++) board[cell] = state.charCodeAt(cell);
    return Math.max(0, energyOf(kernel, board, goal)) / ONE_PRESS;
  };
}

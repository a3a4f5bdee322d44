import type { History, Options } from "@puzzles/kit/internal";
import type { Contract, Dealt } from "@puzzles/kit/session";
import { movesOf, shuffleAtOnce } from "./dealing.js";
import { firstGame, type Game, rules } from "./game.js";
import type { Move } from "./move.js";
import { resolveSettings } from "./resolve-settings.js";
import { solverSettings } from "./settings.js";

/** Cogito's whole contract with `kit`: its rules, its solver, and what a session's hints can build on. */
export const contract: Contract<Game> = {
  ...rules,
  title: "Cogito",
  solverSettings,
  loadSolver: () => import("./solver/index.js"),
  resolveSettings,
  deal,
  // Found by trying, since the opposite arrow does not undo a press under every rule.
  reverse: (after: Game, before: Game): Move | undefined =>
    rules
      .legalMoves(after)
      .find((arrow: Move) => rules.play(after, arrow).board.join() === before.board.join()),
};

/** A dealt game can always be won by taking back its shuffle, even where the solver finds nothing. */
function deal(options: Options): Dealt<Game> {
  if (options.board !== undefined) return { game: rules.start(options) };
  const shuffled = shuffleAtOnce(options);
  const findWin = async ({ game, moves }: History<Game>): Promise<Move[] | undefined> => {
    const { takeBack } = await import("./solver/take-back.js");
    return takeBack(game, movesOf(shuffled).concat(moves));
  };
  return { game: firstGame(shuffled.setup), findWin };
}

import type { Options } from "@puzzles/kit/internal";
import type { Contract, Dealt } from "@puzzles/kit/session";
import { classicAllowance } from "./dealing.js";
import { type Game, rules } from "./game.js";
import { canReusePlan, findHint } from "./hints.js";
import { loadSolver } from "./load-solver.js";
import { resolveSettings } from "./resolve-settings.js";
import { solverSettings } from "./settings.js";
import type { Setup } from "./setup.js";

/** Color Fill's whole contract with `kit`: its rules, its solver, and how a session limits moves and gives hints. */
export const contract: Contract<Game> = {
  ...rules,
  title: "Color Fill",
  solverSettings,
  loadSolver,
  resolveSettings,
  deal,
  // Left to itself, `deal` would take the toggle from a game that names no modes.
  dealOptionsOf: (setup: Setup): Setup => ({ allowedModes: "any", ...setup }),
  pendingOfOldSave: ({ board, colors, allowance }: Setup): Options | undefined =>
    allowance !== null && allowance === classicAllowance(board, colors) ? { allowance } : undefined,
  hint: findHint,
  canReusePlan,
};

/** A dealt board can always be won: the classic limit is raised to par, and any other board is `"normal"`. */
function deal(options: Options): Dealt<Game> {
  const game = rules.start(options);
  if (options.board !== undefined || options.allowance !== undefined) return { game };
  const { allowance } = game.setup;
  return { game, pending: allowance === null ? { difficulty: "normal" } : { allowance } };
}

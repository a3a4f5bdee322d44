import type { SessionHint, SessionSolver } from "@puzzles/kit/session";
import type { Game } from "./game.js";
import { type Modes, type Move, parseMove } from "./move.js";
import { parModes, playableModes } from "./setup.js";
import type { HintOptions } from "./solver/index.js";

/** A hint in the modes asked for. Where they cannot win, or the plan being followed leaves them, it uses both. */
export async function findHint(
  solver: SessionSolver<Game>,
  game: Game,
  options: HintOptions,
): Promise<SessionHint> {
  const modes = modesAsked(game, options);
  if (keepsTo(modes, options.plan ?? [])) {
    const hint = await solver.hint(game, options);
    // The move limit may rest on a par that took more work than a hint does.
    if (hint.winnable === "unknown" && game.moveCount === 0 && game.setup.par && !options.effort)
      return solver.hint(game, { ...options, effort: "thorough", plan: hint.plan });
    const canToggle = modes !== "both" && playableModes(game.setup) === "both";
    if (hint.move || game.status === "won" || !canToggle) return hint;
  }
  return { ...(await solver.hint(game, { ...options, modes: "both" })), fallback: true };
}

/** A plan in other modes is followed only if there was no way without them. */
export function canReusePlan(
  game: Game,
  options: HintOptions,
  rest: readonly Move[],
  earlier: SessionHint,
): boolean {
  return earlier.fallback || keepsTo(modesAsked(game, options), rest);
}

function modesAsked({ setup }: Game, { modes }: HintOptions): Modes {
  return modes ?? parModes(setup);
}

function keepsTo(modes: Modes, moves: readonly Move[]): boolean {
  return modes === "both" || moves.every((move: Move): boolean => parseMove(move).mode === modes);
}

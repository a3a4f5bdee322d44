import { checkChoice } from "@puzzles/kit/solving";
import type { Mode } from "../move.js";

/** The moves that a solver may use: those of one mode, or `"both"` to toggle before any move. */
export type Modes = Mode | "both";

/** Which moves to use. */
export interface ModesOption {
  /** Default: `"orthogonal"`. */
  readonly modes?: Modes | undefined;
}

export const ALL_MODES: readonly Modes[] = ["orthogonal", "knight", "both"];

export function checkModes({ modes }: ModesOption): Modes {
  return checkChoice("modes", modes ?? "orthogonal", ALL_MODES);
}

export function eachMode(modes: Modes): readonly Mode[] {
  return modes === "both" ? ["orthogonal", "knight"] : [modes];
}

/** The modes that these moves use. No moves at all count as side moves. */
export function modesOf(moves: readonly { readonly mode: Mode }[]): Modes {
  const first = moves[0]?.mode ?? "orthogonal";
  return moves.every(({ mode }): boolean => mode === first) ? first : "both";
}

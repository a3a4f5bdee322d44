import { checkChoice } from "@puzzles/kit/solving";
import { ALL_MODES, type Mode, type Modes } from "../move.js";

export { ALL_MODES, eachMode, type Modes } from "../move.js";

/** Which moves to use. */
export interface ModesOption {
  /** Default: `"orthogonal"`. */
  readonly modes?: Modes | undefined;
}

export function checkModes({ modes }: ModesOption): Modes {
  return checkChoice("modes", modes ?? "orthogonal", ALL_MODES);
}

/** The modes that these moves use. No moves at all count as side moves. */
export function modesOf(moves: readonly { readonly mode: Mode }[]): Modes {
  const first = moves[0]?.mode ?? "orthogonal";
  return moves.every(({ mode }): boolean => mode === first) ? first : "both";
}

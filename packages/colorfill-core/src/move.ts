import { PuzzleError, quote } from "@puzzles/kit";

/** How a flood spreads: to the four side neighbours, or by knight's leaps alone. */
export type Mode = "orthogonal" | "knight";

/** A colour, with `k:` before it in Knight Mode: `"G"` or `"k:G"`. Letter case never matters. */
export type Move = string;

/** A move, taken apart. */
export interface MoveParts {
  /** One capital letter or digit. */
  readonly color: string;
  readonly mode: Mode;
}

/** Takes a move apart. It checks the spelling only: `play` decides whether the move is legal. */
export function parseMove(move: Move): MoveParts {
  const match = typeof move === "string" ? /^(k:)?([a-z0-9])$/i.exec(move) : null;
  if (match) return { color: match[2]!.toUpperCase(), mode: match[1] ? "knight" : "orthogonal" };
  const shown = quote(move);
  const message = `${shown} is not a move: write a colour, such as G, or k:G for Knight Mode`;
  throw new PuzzleError("invalid-move", { move: shown }, message);
}

/** Writes a move as `play` takes it. */
export function formatMove({ color, mode }: MoveParts): Move {
  return (checkMode(mode) === "knight" ? "k:" : "") + color.toUpperCase();
}

export function checkMode(mode: Mode): Mode {
  if (mode === "orthogonal" || mode === "knight") return mode;
  const value = quote(mode);
  throw new PuzzleError("invalid-mode", { value }, `mode must be "orthogonal" or "knight", not ${value}`);
}

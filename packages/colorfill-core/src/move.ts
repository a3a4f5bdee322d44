import { PuzzleError, quote } from "@puzzles/kit/internal";
import { SYMBOLS } from "./palette.js";

/** How a flood spreads: to the four side neighbours, or by knight's leaps alone. */
export type Mode = "orthogonal" | "knight";

/** The moves of one mode, or `"both"` to toggle before any move. */
export type Modes = Mode | "both";

/** A colour, with `k:` before it in Knight Mode: `"G"` or `"k:G"`. Letter case never matters. */
export type Move = string;

/** A move, taken apart. */
export interface MoveParts {
  /** One character, in capitals. */
  readonly color: string;
  readonly mode: Mode;
}

export const ALL_MODES: readonly Modes[] = ["orthogonal", "knight", "both"];

const MOVE: RegExp = /* @__PURE__ */ new RegExp(`^(k:)?([${SYMBOLS}])$`, "i");

/** Takes a move apart. It checks the spelling only: `play` decides whether the move is legal. */
export function parseMove(move: Move): MoveParts {
  const match = typeof move === "string" ? MOVE.exec(move) : null;
  if (match) return { color: match[2]!.toUpperCase(), mode: match[1] ? "knight" : "orthogonal" };
  throw notAMove(move, "write a colour, such as G, or k:G for Knight Mode");
}

/** Writes a move as `play` takes it. */
export function formatMove(parts: MoveParts): Move {
  if (typeof parts?.color !== "string") throw notAMove(parts, "give its color and its mode");
  const { color, mode } = parts;
  return (checkMode(mode) === "knight" ? "k:" : "") + color.toUpperCase();
}

function notAMove(value: unknown, advice: string): PuzzleError {
  const move = quote(value);
  return new PuzzleError("invalid-move", { move }, `${move} is not a move: ${advice}`);
}

export function checkMode(mode: Mode): Mode {
  if (mode === "orthogonal" || mode === "knight") return mode;
  const value = quote(mode);
  throw new PuzzleError("invalid-mode", { value }, `mode must be "orthogonal" or "knight", not ${value}`);
}

export function eachMode(modes: Modes): readonly Mode[] {
  return modes === "both" ? ["orthogonal", "knight"] : [modes];
}

/** The moves of these modes, as a message names them. */
export function nameOfModes(modes: Modes): string {
  return { orthogonal: "side moves", knight: "knight moves", both: "side and knight moves" }[modes];
}

import { PuzzleError } from "@puzzles/kit/internal";

// biome-ignore format: both games', Color Fill's, Cogito's
const CONTROLS = [
  "undo", "redo", "hint", "restart", "new-game", "reopen", "help",
  "knight", "settings",
  "rule", "levels", "sound",
] as const;

/** Something that the player can do besides moving. It is named as the part of its button is. */
export type Control = (typeof CONTROLS)[number];

/** The names in a `controls` attribute or property. Without one, there is every control. */
export function readControls(controls: string | readonly string[] | null | undefined): readonly string[] {
  if (controls == null) return CONTROLS;
  return `${controls}`.split(/[\s,]+/).filter((name) => name && name !== "none");
}

export function findUnknownControl(names: readonly string[]): PuzzleError | undefined {
  const value = names.find((name) => !CONTROLS.includes(name as Control));
  if (value === undefined) return undefined;
  const message = `controls must be "none" or some of ${CONTROLS.join(", ")}, not "${value}"`;
  return new PuzzleError("invalid-controls", { value }, message);
}

import type { PuzzleSolver } from "@puzzles/kit/session";
import type { Choice } from "../fields.js";
import type { Params } from "../params.js";

/** Which solver to run. An empty or missing name means its default. */
export interface Recipe {
  method: string;
  heuristic?: string;
  effort?: string;
  modes?: string;
}

/** One game's solver, and the boards to try it on. */
export interface Workshop extends Pick<PuzzleSolver, "methods" | "heuristics"> {
  efforts: readonly string[];
  /** Empty for a game without modes. */
  modes: readonly Choice[];
  /** For dealing a board: a link parameter, its label, its default, and its choices or its highest number. */
  dealing: readonly (readonly [
    name: string,
    label: string,
    initial: string,
    choices: readonly Choice[] | number,
  ])[];
  /** The element's settings for those choices. */
  settingsFor(choices: Params): Params;
  /** Laid over a save to let a solution of any length be played. */
  unlimited: object;
  /** A board as text. */
  example: string;
  /** The rules that a board read from text may be played under. Empty for a game with one. */
  rules: readonly string[];
}

import type { PlayedGame, PuzzleSolver } from "@puzzles/kit/session";
import type { ChoiceField, Field } from "../fields.js";
import type { Params } from "../params.js";

/** Which solver to run. An empty or missing name means its default. */
export interface Recipe {
  method: string;
  heuristic?: string;
  effort?: string;
  modes?: string;
}

/** The values of a form's fields, by name. */
export type Choices = Record<string, string>;

/** One game's solver, and the forms that make boards to try it on. */
export interface Workshop<Setup = PlayedGame["setup"]> extends Pick<PuzzleSolver, "methods" | "heuristics"> {
  efforts: readonly string[];
  /** The modes that a solver may use, each with its label, the default first. Empty for a game without modes. */
  modesOf(setup: Setup): readonly (readonly [string, string])[];
  /** The choices that deal a board for a first visit. */
  initial: Readonly<Choices>;
  /** The fields that deal a board. They have a `size` only where the other choices leave it open. */
  dealingFields(choices: Choices): readonly Field[];
  /** The choices that describe a board, which was opened with those settings. */
  choicesOf(setup: Setup, settings: Params): Choices;
  /** The link parameters that deal a board from those choices. */
  settingsFor(choices: Choices): Params;
  /** Laid over a save to let a solution of any length be played. */
  unlimited: object;
  /** A board as text. */
  example: string;
  /** What such a text may leave unsaid. */
  readingFields: readonly ChoiceField[];
  /** Those fields' choices as settings: of the board's `setup`, and of the `link` that plays it. */
  readingSettings(choices: Choices): { setup: Params; link: Params };
}

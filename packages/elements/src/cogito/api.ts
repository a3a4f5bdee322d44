import type { Game, Rule, Save, Size } from "@puzzles/cogito-core";
import type { PersonalBests } from "@puzzles/cogito-core/session";
import type { Solver } from "@puzzles/cogito-core/worker";
import type { PuzzleElement, PuzzleEventMap, PuzzleProperties } from "../shared/api.js";
import type { CogitoMessages } from "./messages.js";

/** The settings of a deal. Each is also an attribute, and changing one starts a new game. */
export interface CogitoSettings {
  /** It follows the player from level to level. Default: `1`, unless a `rule`, `size`, `goal` or `shuffles` is set. */
  level?: number | string;
  /** From 1 to 12, or as a property a table of your own. Default: the level's, or `1`. */
  rule?: Rule | string;
  /** Height and width, each from 2 to 16, as `[4, 6]` or `"4x6"`. Default: the `goal`'s, 5×5 for Loopover, or 9×9. */
  size?: Size | string;
  /** The objective, written like `board`, or `"loopover"` for pieces that all differ. Default: the level's, or the centre block. */
  goal?: string | readonly string[];
  /** How many presses shuffle a game that is not a level, or `"full"`. Default: `30`, but `"full"` for a Loopover with no `seed`. */
  shuffles?: number | string;
  /** The proved par that a dealt board must have. The board comes when the solver has found one. Attribute: `target-par`. Default: any. */
  targetPar?: number | string;
}

/** All that can be set on `<cogito-game>`. */
export interface CogitoProperties extends CogitoSettings, PuzzleProperties<Save, CogitoMessages, Solver> {
  /** Silences the sounds. Default: `false`. */
  muted: boolean;
  /** Replaced at each new record. The element stores nothing, so keep it and set it again. Default: `{}`. */
  bests: PersonalBests;
}

/** The events of `<cogito-game>`. */
export type CogitoEventMap = PuzzleEventMap<Game, Save>;

/** A whole game of Cogito: `<cogito-game>`. */
export interface CogitoGame extends PuzzleElement<Game, Save>, CogitoProperties {
  get save(): Save | undefined;
  set save(save: Save | string | undefined);
  /** The settings that `newGame()` will deal with. */
  readonly settings: CogitoSettings;
}

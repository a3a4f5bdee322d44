import type { Game, Rule, Save } from "@puzzles/cogito-core";
import type { PersonalBests } from "@puzzles/cogito-core/session";
import type { Solver } from "@puzzles/cogito-core/worker";
import type { PuzzleElement, PuzzleEventMap, PuzzleProperties } from "../shared/api.js";
import type { CogitoMessages } from "./messages.js";

/** The settings of a deal. Each is also an attribute, and changing one starts a new game. */
export interface CogitoSettings {
  /** It follows the player from level to level. Default: `1`, unless a `rule`, `goal` or `shuffles` is set. */
  level?: number | string;
  /** From 1 to 12, or as a property a table of your own. Default: the level's, or `1`. */
  rule?: Rule | string;
  /** The objective, written like `board`. Default: the level's, or the centre block. */
  goal?: string | readonly string[];
  /** How many presses shuffle a game that is not a level. Default: `30`. */
  shuffles?: number | string;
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
}

import type { AllowedModes, Cell, Game, Save, ShapeName, Size } from "@puzzles/colorfill-core";
import type { Solver } from "@puzzles/colorfill-core/worker";
import type { PuzzleElement, PuzzleEventMap, PuzzleProperties } from "../shared/api.js";
import type { ColorFillMessages } from "./messages.js";

/** The settings of a deal. Each is also an attribute, and changing one starts a new game. */
export interface ColorFillSettings {
  /** Height and width, as `[12, 10]` or `"12x10"`. Default: `"20x10"`. */
  size?: Size | string;
  /** The name of one of the core's `shapes`, or rows in which `.` is a hole. It wins over `size`. Default: no holes. */
  shape?: ShapeName | (string & {}) | readonly string[];
  /**
   * The moves that may be played. Attribute: `allowed-modes`. Default: `"any"`, but `"orthogonal"` where a difficulty, a
   * win rate or a target par is set and `knight` is not.
   */
  allowedModes?: AllowedModes;
  /** A count, or the letters. Default: `"YBGR"`, or the colours on your `board`. */
  colors?: number | string;
  /** Row and column from 0, as `[0, 0]` or `"0,0"`. Default: the top left corner, or a named shape's own. */
  start?: Cell | string;
  /** A count, or their cells: `[[1, 2], [3, 4]]` or `"1,2;3,4"`. Default: `0`. */
  jokers?: number | string | readonly Cell[];
  /**
   * The moves allowed, or `"none"`. Set only one of this, `difficulty` and `winRate`. With none, a default board allows 21,
   * any other dealt board is `"normal"`, and your own `board` has no limit.
   */
  allowance?: number | string;
  /** Has the solver fit the allowance to the board. Default: none. */
  difficulty?: "easy" | "normal" | "perfect";
  /** Has it fit the allowance to this share of a simulated player's wins, from 0 to 1. Attribute: `win-rate`. Default: none. */
  winRate?: number | string;
  /** The proved par that a dealt board must have. The board comes when the solver has found one. Attribute: `target-par`. Default: any. */
  targetPar?: number | string;
}

/** All that can be set on `<color-fill-game>`. */
export interface ColorFillProperties
  extends ColorFillSettings,
    PuzzleProperties<Save, ColorFillMessages, Solver> {
  /** Whether Knight Mode is on, where `allowedModes` leaves the choice. Default: `false`. */
  knight: boolean;
  /** Leaves the symbols off the board. Attribute: `hide-symbols`. Default: `false`. */
  hideSymbols: boolean;
  /** Lets hints switch Knight Mode, instead of keeping to the player's. Attribute: `toggling-hints`. Default: `false`. */
  togglingHints: boolean;
}

/** The events of `<color-fill-game>`. */
export type ColorFillEventMap = PuzzleEventMap<Game, Save>;

/** A whole game of Color Fill: `<color-fill-game>`. */
export interface ColorFillGame extends PuzzleElement<Game, Save>, ColorFillProperties {
  get save(): Save | undefined;
  set save(save: Save | string | undefined);
  /** The settings that `newGame()` will deal with. */
  readonly settings: ColorFillSettings;
}

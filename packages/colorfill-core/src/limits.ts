import { MAX_MOVES, MAX_RECORD_BYTES } from "@puzzles/kit/internal";
import { settings } from "./settings.js";

/** The largest input that is accepted. */
export const limits: {
  /** Cells along either side of a board: 256. */
  readonly side: number;
  /** Colours on a dealt board: 36. */
  readonly colors: number;
  /** Colours on a board of your own: 64. */
  readonly boardColors: number;
  /** Moves in a record, a history or a save: 100,000. */
  readonly moves: number;
  /** The length of a record or a save: 1 MB. */
  readonly recordBytes: number;
} = /* @__PURE__ */ Object.freeze({
  side: settings.size.max,
  colors: settings.colors.max,
  boardColors: 64,
  moves: MAX_MOVES,
  recordBytes: MAX_RECORD_BYTES,
});

import { MAX_MOVES, MAX_RECORD_BYTES } from "@puzzles/kit/internal";
import { settings } from "./settings.js";

/** The largest input that is accepted. */
export const limits: {
  /** The last level: 1,000,000. Dealing takes time in proportion to the level. */
  readonly level: number;
  /** The most rows, and the most columns: 16. */
  readonly side: number;
  /** Shifts that one arrow of a custom rule can make: 18. */
  readonly shifts: number;
  /** Moves in a record, a history or a save: 100,000. */
  readonly moves: number;
  /** The length of a record or a save: 1 MB. */
  readonly recordBytes: number;
} = /* @__PURE__ */ Object.freeze({
  level: settings.level.max,
  side: settings.size.max,
  shifts: 18,
  moves: MAX_MOVES,
  recordBytes: MAX_RECORD_BYTES,
});

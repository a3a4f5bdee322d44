import { MAX_MOVES, MAX_RECORD_BYTES } from "@puzzles/kit";

/** The largest input that is accepted. */
export const limits: {
  /** Cells along either side of a board: 256. */
  readonly side: number;
  /** Colours in a palette: 36. */
  readonly colors: number;
  /** Moves in a record, a history or a save: 100,000. */
  readonly moves: number;
  /** The length of a record or a save: 1 MB. */
  readonly recordBytes: number;
} = /* @__PURE__ */ Object.freeze({ side: 256, colors: 36, moves: MAX_MOVES, recordBytes: MAX_RECORD_BYTES });

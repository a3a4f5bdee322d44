// What the kernel and its host agree on. Both import this file, so it must be AssemblyScript too, which is
// why its constants have no type annotations.

/** The most places in a grid: 256 by 256 cells, and their frame. */
export const MAX_PLACES = 260 * 258 + 2;
export const MAX_COLORS = 64;

// The host writes two bytes for each place of its grid: the colour, and these marks.
export const HAS_JOKER = 1;
/** No flood can ever hold this cell. */
export const IS_STRANDED = 2;

// Modes are bits, so that a search may have both.
export const ORTHOGONAL = 1;
export const KNIGHT = 2;
export const BOTH = 3;

/** A move is a byte: its colour, plus this in Knight Mode. */
export const KNIGHT_MOVE = 64;

/** Where the search stands: the indexes of the 64-bit floats that `report` writes. */
export enum Report {
  Expanded,
  Generated,
  Stored,
  PeakStored,
  LowerBound,
  /** The length of the best solution, or -1 without one. */
  MoveCount,
  Work,
  /** The dives that have ended. */
  Dives,
  /** 1 if a trap was the memory limit, and not a fault. */
  IsFull,
  Length,
}

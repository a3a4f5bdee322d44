// What the kernel and its host agree on. Both import this file, so it must be AssemblyScript too, which is
// why its constants have no type annotations.

// The host writes two bytes for each place of its grid: the colour, and these marks.
export const HAS_JOKER = 1;
export const IS_BESIDE_JOKER = 2;
/** No flood can ever hold this cell. */
export const IS_STRANDED = 4;

// Modes are bits, so that a search may have both.
export const ORTHOGONAL = 1;
export const KNIGHT = 2;
export const BOTH = 3;

/** A move is a byte: its colour, plus this in Knight Mode. */
export const KNIGHT_MOVE = 64;

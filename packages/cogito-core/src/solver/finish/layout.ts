// The build writes the constants of a file with no imports into the loops that use them,
// which saves a tenth of the time.

/** An arc is one piece's journey: the cell that it leaves `<< ARC_SHIFT`, plus the cell where it arrives. */
export const ARC_SHIFT: number = 8;
export const ARC_CELL: number = (1 << ARC_SHIFT) - 1;

/** Only this many of a word's last positions are followed, and tried. */
export const MAX_POSITIONS: number = 128;
/** The positions that one `PositionWindow` holds: one for each bit of an integer. */
export const WINDOW_SIZE: number = 32;
/** In a window, a cell's masks start at `cell << MASKS_SHIFT`. Six bits number all 37 kinds. */
export const MASKS_SHIFT: number = 4;
export const NEEDS: number = 6;
export const WRONG: number = 12;

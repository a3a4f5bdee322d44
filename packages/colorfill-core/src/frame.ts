// How a board lies in an array. The solver's kernel imports this too, so it must stay valid AssemblyScript.

/** What a grid holds at a hole, and beyond the board's edge. */
export const NO_CELL = 255;

/** The holes around a board. They are as wide as a leap, so that no step needs a test for the edge. */
export const FRAME = 2;

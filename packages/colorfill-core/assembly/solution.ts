/** In one mode each move takes a cell or spends a joker. With both, no solution is longer than the host's own. */
const MAX_MOVES: i32 = 3 * 256 * 256;

/** The best solution so far, a byte a move. */
export const MOVES: usize = memory.data(MAX_MOVES, 16);

/** -1 until there is a solution. */
export let moveCount: i32 = -1;

export function forgetSolution(): void {
  moveCount = -1;
}

export function beginSolution(): void {
  moveCount = 0;
}

export function addMove(move: u32): void {
  assert(moveCount >= 0 && moveCount < MAX_MOVES);
  store<u8>(MOVES + moveCount++, move);
}

/** The best solution so far, a byte a move. Each move takes a cell or spends a joker, which bounds its size. */
export const MOVES: usize = memory.data(2 * 256 * 256 + 16, 16);

/** -1 until there is a solution. */
export let moveCount: i32 = -1;

export function forgetSolution(): void {
  moveCount = -1;
}

export function beginSolution(): void {
  moveCount = 0;
}

export function addMove(move: u32): void {
  store<u8>(MOVES + moveCount++, move);
}

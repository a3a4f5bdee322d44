import {
  type Cell,
  describeMove,
  flood,
  formatMove,
  type Game,
  legalMoves,
  type Mode,
} from "@puzzles/colorfill-core";

/** The cells beyond the flood that a colour would join to it, or have a joker paint. None if it is no move. */
export function cellsTaken(game: Game, color: string, mode: Mode): Cell[] | undefined {
  const move = formatMove({ color, mode });
  if (!legalMoves(game, mode).includes(move)) return undefined;
  const { game: after, changes } = describeMove(game, move);
  const width = game.board[0]!.length;
  const seen = new Uint8Array(game.board.length * width);
  const isNew = ([row, column]: Cell): boolean => seen[row * width + column]!++ === 0;
  flood(game, mode).forEach(isNew);
  return [...flood(after, mode), ...changes.map(({ cell }) => cell)].filter(isNew);
}

/** How much of the board the flood holds. It reads 100 only for a win, which in Knight Mode may leave cells out of reach. */
export function percentFilled({ board, status }: Game, floodSize: number): number {
  return status === "won" ? 100 : Math.floor((100 * floodSize) / board.join("").replaceAll(".", "").length);
}

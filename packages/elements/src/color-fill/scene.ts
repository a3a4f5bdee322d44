import {
  type Cell,
  describeMove,
  flood,
  formatMove,
  type Game,
  legalMoves,
  type Mode,
} from "@puzzles/colorfill-core";

/** All that the board shows, but for a move in flight. */
export interface Scene {
  game: Game;
  mode: Mode;
  flood: readonly Cell[];
  symbols: boolean;
  /** The cells that a colour would take. */
  preview: readonly Cell[] | undefined;
  /** Whether the rest of the board steps back for a preview. */
  dim: boolean;
}

/** The cells beyond the flood that a colour would join to it, or have a joker paint. None if it is no move. */
export function cellsTaken(game: Game, color: string, mode: Mode): Cell[] | undefined {
  const move = formatMove({ color, mode });
  if (!legalMoves(game, mode).includes(move)) return undefined;
  const { gained, changes } = describeMove(game, move);
  const listed = new Set([...flood(game, mode), ...gained.map(({ cell }) => cell)].map(String));
  return [...gained, ...changes.filter(({ cell }) => !listed.has(`${cell}`))].map(({ cell }) => cell);
}

/** How much of the board the flood holds. It reads 100 only for a win, which in Knight Mode may leave cells out of reach. */
export function percentFilled({ board, status }: Game, floodSize: number): number {
  return status === "won" ? 100 : Math.floor((100 * floodSize) / board.join("").replaceAll(".", "").length);
}

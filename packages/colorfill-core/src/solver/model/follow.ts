import { indexOf } from "../../board.js";
import { type Game, play } from "../../game.js";
import { formatMove, type Mode, type Move, type MoveParts, parseMove } from "../../move.js";
import { modesOf } from "../modes.js";
import { gridOf } from "./grid.js";
import { GrowingFlood } from "./growing-flood.js";

/** The same position with no limit on its moves, so that a lost game goes on. */
export function withoutAllowance(game: Game): Game {
  if (game.setup.allowance === null) return game;
  const status = game.status === "lost" ? "playing" : game.status;
  return { ...game, setup: { ...game.setup, allowance: null }, status };
}

/** Plays on without the allowance, and stops at a win or before a move that is not legal. */
export function follow(game: Game, moves: readonly Move[]): Game {
  const parts = moves.map(parseMove);
  const modes = modesOf(parts);
  let current = withoutAllowance(game);
  if (modes !== "both") return followInOneMode(current, parts, modes);
  for (const move of parts) {
    const [row, column] = current.setup.start;
    const isLegal = current.setup.colors.includes(move.color) && current.board[row]![column] !== move.color;
    if (current.status === "won" || !isLegal) break;
    current = play(current, formatMove(move));
  }
  return current;
}

function followInOneMode(game: Game, moves: readonly MoveParts[], mode: Mode): Game {
  const grid = gridOf(game);
  const flood = new GrowingFlood(grid, mode);
  let { moveCount } = game;
  for (const move of moves) {
    const color = grid.palette.indexOf(move.color);
    if (flood.isWon || color < 0 || color === flood.color) break;
    flood.play(color);
    moveCount++;
  }
  const jokers = game.jokers.filter((cell): boolean => flood.jokers.has(indexOf(cell, grid.width)));
  return {
    setup: game.setup,
    board: flood.board(),
    jokers,
    moveCount,
    status: flood.isWon ? "won" : "playing",
  };
}

/** The game after moves that are known to win. Without jokers it follows from the last move alone. */
export function afterWin(game: Game, moves: readonly Move[]): Game {
  if (game.jokers.length > 0 || moves.length === 0) return follow(game, moves);
  const row = parseMove(moves.at(-1)!).color.repeat(game.board[0]!.length);
  const { setup } = withoutAllowance(game);
  const board = game.board.map((): string => row);
  return { setup, board, jokers: [], moveCount: game.moveCount + moves.length, status: "won" };
}

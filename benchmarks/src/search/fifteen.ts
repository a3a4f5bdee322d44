import { readFileSync } from "node:fs";
import type { DeclaredHeuristic, InPlaceProblem } from "@puzzles/search";
import type { Space } from "./contestants.js";

/** A fifteen puzzle. Its goal has tile n on cell n, and 0 is the blank. */
export interface Instance {
  id: number;
  tiles: number[];
  shortest: number;
}

/** Reads lines of a number, 16 tiles and the shortest length. */
export function readInstances(file: string): Instance[] {
  const lines = readFileSync(file, "utf8").trim().split("\n");
  return lines.map((line, index) => {
    const [id, ...tiles] = line.trim().split(/\s+/).map(Number);
    const shortest = tiles.pop();
    if (tiles.length !== 16 || !CELLS.every((tile) => tiles.includes(tile)) || !shortest) {
      throw new Error(`${file}, line ${index + 1}: expected a number, the tiles 0 to 15 and a length.`);
    }
    return { id: id!, tiles, shortest };
  });
}

export const CELLS: readonly number[] = Array.from({ length: 16 }, (_, cell) => cell);

/** At `16 * tile + cell`, how far that cell is from the tile's home. */
export const DISTANCES: Uint8Array = Uint8Array.from({ length: 256 }, (_, index) =>
  index < 16 ? 0 : distance(index >> 4, index & 15),
);

/** The cells beside each cell, in Korf's order: up, left, right, down. */
export const NEIGHBOURS: readonly number[][] = CELLS.map((cell) =>
  CELLS.filter((other) => distance(cell, other) === 1),
);

function distance(a: number, b: number): number {
  return Math.abs((a >> 2) - (b >> 2)) + Math.abs((a & 3) - (b & 3));
}

/** The puzzle on strings of 16 characters, since the other libraries compare states by identity. */
export function stringSpace(tiles: readonly number[]): Space<string> {
  const codes = [...CELLS];
  return {
    start: String.fromCharCode(...tiles),
    goal: String.fromCharCode(...CELLS),
    cost: () => 1,
    neighbours(board) {
      const blank = board.indexOf("\0");
      for (let cell = 0; cell < 16; cell++) codes[cell] = board.charCodeAt(cell);
      return NEIGHBOURS[blank]!.map((cell) => {
        codes[blank] = codes[cell]!;
        codes[cell] = 0;
        const next = String.fromCharCode(...codes);
        codes[cell] = codes[blank]!;
        return next;
      });
    },
    estimate(board) {
      let sum = 0;
      for (let cell = 0; cell < 16; cell++) sum += DISTANCES[16 * board.charCodeAt(cell) + cell]!;
      return sum;
    },
  };
}

/** A board that keeps its Manhattan distance up to date. */
export interface Board {
  tiles: number[];
  blank: number;
  manhattan: number;
}

/** At `9 * blank + lastMove + 4`, the moves that do not take back the last. A move is the blank's change of cell. */
const MOVES: readonly number[][] = CELLS.flatMap((blank) =>
  Array.from({ length: 9 }, (_, last) =>
    NEIGHBOURS[blank]!.map((cell) => cell - blank).filter((move) => move !== 4 - last),
  ),
);

export function boardOf(tiles: readonly number[]): Board {
  const manhattan = tiles.reduce((sum, tile, cell) => sum + DISTANCES[16 * tile + cell]!, 0);
  return { tiles: [...tiles], blank: tiles.indexOf(0), manhattan };
}

export function slide(board: Board, move: number): void {
  const { tiles, blank } = board;
  const from = blank + move;
  const tile = tiles[from]!;
  tiles[blank] = tile;
  tiles[from] = 0;
  board.blank = from;
  board.manhattan += DISTANCES[16 * tile + blank]! - DISTANCES[16 * tile + from]!;
}

export function inPlacePuzzle(tiles: readonly number[]): InPlaceProblem<Board, number> {
  return {
    start: boardOf(tiles),
    unitCost: true,
    isGoal: (board) => board.manhattan === 0,
    clone: (board) => boardOf(board.tiles),
    moves: (board, last = 0) => MOVES[9 * board.blank + last + 4]!,
    apply: slide,
    undo: (board, move) => slide(board, -move),
  };
}

export const manhattan: DeclaredHeuristic<Board> = { estimate: (board) => board.manhattan, admissible: true };

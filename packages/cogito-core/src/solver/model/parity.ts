import { facing, type MoveSet, UNREACHABLE, type Word } from "./move-set.js";
import { type Cells, isEven, MOST_CELLS, permuted } from "./permutation.js";
import type { Task } from "./task.js";

/** More regions than this are left to chance, as their mixtures of parities are too many to try. */
const MOST_REGIONS: number = 8;

/** Cells that trade pieces only among themselves. */
export type Region = readonly number[];

/** What a cell holds: a piece, or a pair of them. */
export type LabelOf = (board: Cells, cell: number) => number;

export const pieceAt: LabelOf = (board, cell) => board[cell]!;

/** The pieces on a cell and on the one that faces it, whichever way round they lie. */
export const pairAt: LabelOf = (board, cell) => {
  const [own, other] = [board[cell]!, board[facing(cell, board.length)]!];
  return Math.min(own, other) * MOST_CELLS + Math.max(own, other);
};

/** A rule's regions. In those `ofPairs`, the first of two facing cells stands for both. */
export function regionsOf({ identity, distances, cellCount }: MoveSet, ofPairs: boolean): Region[] {
  const cells = [...identity].filter((cell) => !ofPairs || cell < facing(cell, cellCount));
  const reaches = (from: number, to: number): boolean =>
    distances[from * cellCount + to] !== UNREACHABLE ||
    (ofPairs && distances[from * cellCount + facing(to, cellCount)] !== UNREACHABLE);
  return cells
    .filter((cell) => cells.find((to) => reaches(cell, to)) === cell)
    .map((cell) => cells.filter((to) => reaches(cell, to)));
}

/**
 * Where a region's labels all differ, only one permutation puts them right, and it is even or odd. Elsewhere two
 * like labels hide an odd one. Gives a function with a bit for each region of the first sort, set if it is odd.
 * Presses add up by exclusive or.
 */
function paritiesOf(goal: Cells, regions: readonly Region[], labelOf: LabelOf): (board: Cells) => bigint {
  const distinct = regions
    .map((cells) => ({ cells, needs: cells.map((cell) => labelOf(goal, cell)) }))
    .filter(({ needs }) => needs.length > 1 && new Set(needs).size === needs.length);
  return (board) =>
    distinct.reduceRight((bits, { cells, needs }) => {
      const homes = cells.map((cell) => Math.max(0, needs.indexOf(labelOf(board, cell))));
      return 2n * bits + (isEven(homes) ? 0n : 1n);
    }, 0n);
}

/** Whether no sum of the presses' parities is that of the start. */
export function hasWrongParity(task: Task, regions: readonly Region[], labelOf: LabelOf): boolean {
  const parities = paritiesOf(task.goal, regions, labelOf);
  // Gaussian elimination: each sum in the basis clears its own highest bit.
  const basis: bigint[] = [];
  const rest = (bits: bigint): bigint =>
    basis.reduce((left, sum) => left ^ ((left ^ sum) < left ? sum : 0n), bits);
  for (const press of task.moveSet.presses) basis.push(rest(parities(permuted(task.goal, press))));
  return rest(parities(task.start)) !== 0n;
}

/**
 * Cycles of three are even permutations, so presses must make every region even first. Gives a function that finds
 * the fewest such presses for a board, or nothing if there are none. Under a paired rule the pieces are the pairs.
 */
export function parityFixer({ moveSet, goal }: Task): (board: Cells) => Word | undefined {
  const { paired, presses } = moveSet;
  const parities = paritiesOf(goal, regionsOf(moveSet, paired), paired ? pairAt : pieceAt);
  const oddRegions = (board: Cells): number => Number(BigInt.asUintN(MOST_REGIONS, parities(board)));
  const flips = presses.map((press) => oddRegions(permuted(goal, press)));
  const fixes = new Map<number, Word>([[0, []]]);
  for (const [odd, word] of fixes) {
    for (const [press, flip] of flips.entries())
      if (!fixes.has(odd ^ flip)) fixes.set(odd ^ flip, [...word, press]);
  }
  return (board) => fixes.get(oddRegions(board));
}

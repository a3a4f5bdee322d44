import { facing, UNREACHABLE, type Word } from "../model/move-set.js";
import { type Cells, isEven, MOST_CELLS } from "../model/permutation.js";
import type { Task } from "../model/task.js";
import { afterWord } from "../model/words.js";

/** More regions than this are left to chance, as their mixtures of parities are too many to try. */
const MOST_REGIONS: number = 8;

/**
 * Cycles of three are even permutations. In a region of cells that trade pieces, two like pieces hide an odd one,
 * but where all differ, presses must make it even. Gives a function that finds the fewest such presses for a board,
 * or nothing if there are none. Under a paired rule the pieces are the pairs.
 */
export function parityFixer({ moveSet, goal }: Task): (board: Cells) => Word | undefined {
  const { cellCount, distances, paired, identity, presses } = moveSet;
  const units = [...identity].filter((cell) => !paired || cell < facing(cell, cellCount));
  const labelsOf = (board: Cells, region: readonly number[]): number[] =>
    region.map((cell) => {
      const [own, other] = [board[cell]!, board[paired ? facing(cell, cellCount) : cell]!];
      return Math.min(own, other) * MOST_CELLS + Math.max(own, other);
    });
  const reaches = (from: number, to: number): boolean =>
    distances[from * cellCount + to] !== UNREACHABLE ||
    (paired && distances[from * cellCount + facing(to, cellCount)] !== UNREACHABLE);
  const regions = units
    .filter((cell) => units.find((to) => reaches(cell, to)) === cell)
    .map((cell) => units.filter((to) => reaches(cell, to)))
    .filter((region) => region.length > 1 && new Set(labelsOf(goal, region)).size === region.length)
    .slice(0, MOST_REGIONS);
  if (regions.length === 0) return () => [];
  const oddRegions = (board: Cells): number =>
    regions.reduce((odd, region, index) => {
      const needs = labelsOf(goal, region);
      return (
        odd | (+!isEven(labelsOf(board, region).map((label) => Math.max(0, needs.indexOf(label)))) << index)
      );
    }, 0);
  const flips = presses.map((_, press) => oddRegions(afterWord(moveSet, goal, [press])));
  const fixs = new Map<number, Word>([[0, []]]);
  for (const [odd, word] of fixs) {
    for (const [press, flip] of flips.entries())
      if (!fixs.has(odd ^ flip)) fixs.set(odd ^ flip, [...word, press]);
  }
  return (board) => fixs.get(oddRegions(board));
}

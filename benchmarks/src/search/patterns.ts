import { type Abstraction, type DeclaredHeuristic, maxOf, patternDatabase, sumOf } from "@puzzles/search";
import { type Board, CELLS, NEIGHBOURS } from "./fifteen.js";

const PATTERNS: readonly number[][] = [
  [1, 2, 3, 6, 7],
  [4, 5, 8, 9, 12],
  [10, 11, 13, 14, 15],
];

/** Each cell's image in the main diagonal, which maps the goal to itself once the tiles are renamed alike. */
const MIRROR: readonly number[] = CELLS.map((cell) => 4 * (cell & 3) + (cell >> 2));

/** An abstract state packs the cells of the blank and of the pattern's tiles, four bits each, the blank's lowest. */
function abstraction(pattern: readonly number[]): Abstraction<readonly number[], number> {
  function project(cellOfTile: readonly number[]): number {
    let packed = 0;
    for (const tile of pattern) packed = (packed | cellOfTile[tile]!) << 4;
    return packed | cellOfTile[0]!;
  }
  return {
    pattern,
    project,
    size: 16 ** (pattern.length + 1),
    goals: [project(CELLS)],
    predecessors(packed) {
      const blank = packed & 15;
      return NEIGHBOURS[blank]!.map((cell) => {
        const change = blank ^ cell;
        for (let shift = 4 * pattern.length; shift > 0; shift -= 4) {
          if (((packed >> shift) & 15) === cell)
            return { state: packed ^ change ^ (change << shift), cost: 1 };
        }
        return { state: packed ^ change, cost: 0 };
      });
    },
  };
}

/** The sum of three disjoint databases of five tiles, for the board or for its mirror image, whichever is greater. */
export function buildPatternHeuristic(): DeclaredHeuristic<Board> {
  const sum = sumOf(...PATTERNS.map((pattern) => patternDatabase(abstraction(pattern))));
  const cellOfTile = [...CELLS];
  const through = (image: readonly number[]): DeclaredHeuristic<Board> => ({
    admissible: sum.admissible,
    estimate({ tiles }) {
      for (let cell = 0; cell < 16; cell++) cellOfTile[image[tiles[cell]!]!] = image[cell]!;
      return sum.estimate(cellOfTile);
    },
  });
  return maxOf(through(CELLS), through(MIRROR));
}

import type { Reason } from "@puzzles/search";
import { facing, type MoveSet, perMoveSet, UNREACHABLE } from "../model/move-set.js";
import { type Cells, isEven, MOST_CELLS } from "../model/permutation.js";
import type { Task } from "../model/task.js";

/** The sets of cells that trade pieces only among themselves. */
const regionsOf: (moveSet: MoveSet) => readonly Cells[] = perMoveSet(({ identity, distances, cellCount }) =>
  [...identity]
    .map((cell) => identity.filter((to) => distances[cell * cellCount + to] !== UNREACHABLE))
    .filter((region, cell) => region[0] === cell),
);

/**
 * Proves a task impossible by something that no press changes, or finds nothing. Under the twelve rules, other
 * obstacles are known only on boards with a side of 2, and under rule 7 at 3×3.
 */
export function findObstacle(task: Task): Reason | undefined {
  return findTrapped(task) ?? (task.moveSet.paired ? findBadPairs(task) : undefined) ?? findBadParity(task);
}

/** A piece never leaves its region. */
function findTrapped({ moveSet, start, goal }: Task): Reason | undefined {
  const contents = (board: Cells, region: Cells): string =>
    region
      .map((cell) => board[cell]!)
      .sort()
      .join();
  const wrong = regionsOf(moveSet).filter((region) => contents(start, region) !== contents(goal, region));
  const fixed = wrong.find((region) => region.length === 1);
  if (fixed) {
    const fault = "never moves under this rule, and differs from the objective";
    return reasonAt(moveSet, "fixed-cell", fixed[0]!, fault);
  }
  if (wrong.length === 0) return undefined;
  const cell = Math.min(...wrong.map((region) => region.find((cell) => start[cell] !== goal[cell])!));
  const fault =
    "trades pieces only with certain cells under this rule, and they do not hold what the objective needs";
  return reasonAt(moveSet, "closed-region", cell, fault);
}

/**
 * Where a region's pieces all differ, only one permutation puts them right, and it is even or odd. With a bit for
 * each such region, set if it is odd, presses add up by exclusive or. So the bits needed must be a sum of theirs.
 */
function findBadParity({ moveSet, start, goal }: Task): Reason | undefined {
  const regions = regionsOf(moveSet).filter(
    (region) => region.length > 1 && new Set(region.map((cell) => goal[cell]!)).size === region.length,
  );
  const oddRegions = (from: Cells, to: Cells): bigint =>
    regions.reduce((bits, region) => {
      const homes = region.map((cell) => to[cell]!);
      return 2n * bits + (isEven(region.map((cell) => homes.indexOf(from[cell]!))) ? 0n : 1n);
    }, 0n);
  // Gaussian elimination: each sum in the basis clears its own highest bit.
  const basis: bigint[] = [];
  const rest = (bits: bigint): bigint =>
    basis.reduce((left, sum) => left ^ ((left ^ sum) < left ? sum : 0n), bits);
  for (const { image } of moveSet.presses) basis.push(rest(oddRegions(image, moveSet.identity)));
  if (rest(oddRegions(start, goal)) === 0n) return undefined;
  const message =
    "The pieces need an odd number of swaps where this rule makes only even numbers, and no two are alike to hide it.";
  return { code: "wrong-parity", params: {}, message };
}

function findBadPairs({ moveSet, start, goal }: Task): Reason | undefined {
  const twin = (cell: number): number => facing(cell, moveSet.cellCount);
  // One cell from each pair of facing cells.
  const firsts = [...moveSet.identity].filter((cell) => cell < twin(cell));
  const pairsOf = (board: Cells): number[] =>
    firsts.map(
      (cell) =>
        Math.min(board[cell]!, board[twin(cell)]!) * MOST_CELLS + Math.max(board[cell]!, board[twin(cell)]!),
    );
  const has = pairsOf(start);
  const needs = pairsOf(goal);
  const count = (pairs: number[], pair: number): number => pairs.filter((other) => other === pair).length;
  const surplus = has.findIndex((pair) => count(has, pair) > count(needs, pair));
  if (surplus >= 0) {
    const fault =
      "stays paired with the cell opposite through the centre, and the objective has fewer such pairs";
    return reasonAt(moveSet, "pairs-differ", surplus, fault);
  }
  // Turning one pair round is an odd permutation of the cells, which even presses cannot make.
  // A pair of like pieces would hide it.
  const turned = (board: Cells): number => firsts.filter((cell) => board[cell]! > board[twin(cell)]!).length;
  if (
    moveSet.presses.every(({ image }) => isEven(image)) &&
    firsts.every((cell) => start[cell] !== start[twin(cell)]) &&
    (turned(start) + turned(goal)) % 2 === 1
  ) {
    const message =
      "This rule turns pairs of opposite cells round two at a time, but an odd number of them would have to turn.";
    return { code: "pair-turned", params: {}, message };
  }
  // Likewise a swap of two pairs, which two like pairs would hide.
  const pressesAreEven = moveSet.presses.every(({ image }) =>
    isEven(firsts.map((cell) => Math.min(image[cell]!, twin(image[cell]!)))),
  );
  if (pressesAreEven && new Set(has).size === has.length && !isEven(has.map((pair) => needs.indexOf(pair)))) {
    const message =
      "All the pairs of opposite cells differ, and they need an odd number of swaps, which this rule cannot make.";
    return { code: "pairs-swapped", params: {}, message };
  }
  return undefined;
}

function reasonAt({ width }: MoveSet, code: string, cell: number, fault: string): Reason {
  const params = { row: Math.floor(cell / width), column: cell % width };
  return {
    code,
    params,
    message: `The cell in row ${params.row + 1}, column ${params.column + 1} ${fault}.`,
  };
}

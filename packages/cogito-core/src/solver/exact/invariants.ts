import type { Reason } from "@puzzles/search";
import { facing, type MoveSet } from "../model/move-set.js";
import { hasWrongParity, pairAt, pieceAt, type Region, regionsOf } from "../model/parity.js";
import { type Cells, isEven } from "../model/permutation.js";
import type { Task } from "../model/task.js";

/**
 * Proves a task impossible by something that no press changes, or finds nothing. Under the twelve rules, other
 * obstacles are known only on boards with a side of 2, and under rule 7 at 3×3.
 */
export function findObstacle(task: Task): Reason | undefined {
  const regions = regionsOf(task.moveSet, false);
  const obstacle = findTrapped(task, regions) ?? (task.moveSet.paired ? findBadPairs(task) : undefined);
  if (obstacle || !hasWrongParity(task, regions, pieceAt)) return obstacle;
  const message =
    "The pieces need an odd number of swaps where this rule makes only even numbers, and no two are alike to hide it.";
  return { code: "wrong-parity", params: {}, message };
}

/** A piece never leaves its region. */
function findTrapped({ moveSet, start, goal }: Task, regions: readonly Region[]): Reason | undefined {
  const contents = (board: Cells, region: Region): string =>
    region
      .map((cell) => board[cell]!)
      .sort()
      .join();
  const wrong = regions.filter((region) => contents(start, region) !== contents(goal, region));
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

function findBadPairs(task: Task): Reason | undefined {
  const { moveSet, start, goal } = task;
  const twin = (cell: number): number => facing(cell, moveSet.cellCount);
  // One cell from each pair of facing cells.
  const firsts = [...moveSet.identity].filter((cell) => cell < twin(cell));
  const has = firsts.map((cell) => pairAt(start, cell));
  const needs = firsts.map((cell) => pairAt(goal, cell));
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
  if (hasWrongParity(task, [firsts], pairAt)) {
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

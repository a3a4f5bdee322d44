import type { Reason } from "@puzzles/search";
import { SIDE } from "../../board.js";
import { facing, UNREACHABLE } from "../model/mechanism.js";
import { CELLS, type Cells, IDENTITY, isEven } from "../model/permutation.js";
import type { Task } from "../model/task.js";

/** The cells before the centre, one from each pair of facing cells. */
const PAIRS: readonly number[] = [...IDENTITY].filter((cell) => cell < facing(cell));

/**
 * Proves a task impossible by something that no press changes, or finds nothing. Under the twelve rules there is
 * no other obstacle: every press is an even permutation, but two like pieces can always trade places unseen.
 */
export function findObstacle(task: Task): Reason | undefined {
  return findTrapped(task) ?? (task.mechanism.paired ? findBadPairs(task) : undefined);
}

/** A piece never leaves the cells that presses can carry it to. */
function findTrapped({ mechanism, start, goal }: Task): Reason | undefined {
  const regions = [...IDENTITY]
    .filter((cell) => start[cell] !== goal[cell])
    .map((cell) => ({
      cell,
      region: IDENTITY.filter((to) => mechanism.distances[cell * CELLS + to] !== UNREACHABLE),
    }));
  const fixed = regions.find(({ region }) => region.length === 1);
  if (fixed)
    return reasonAt("fixed-cell", fixed.cell, "never moves under this rule, and differs from the objective");
  const contents = (board: Cells, region: Cells): string =>
    region
      .map((cell) => board[cell]!)
      .sort()
      .join();
  const closed = regions.find(({ region }) => contents(start, region) !== contents(goal, region));
  const fault =
    "trades pieces only with certain cells under this rule, and they do not hold what the objective needs";
  return closed && reasonAt("closed-region", closed.cell, fault);
}

function findBadPairs({ mechanism, start, goal }: Task): Reason | undefined {
  const pairsOf = (board: Cells): number[] =>
    PAIRS.map(
      (cell) =>
        Math.min(board[cell]!, board[facing(cell)]!) * CELLS + Math.max(board[cell]!, board[facing(cell)]!),
    );
  const has = pairsOf(start);
  const needs = pairsOf(goal);
  const count = (pairs: number[], pair: number): number => pairs.filter((other) => other === pair).length;
  const surplus = has.findIndex((pair) => count(has, pair) > count(needs, pair));
  if (surplus >= 0) {
    const fault =
      "stays paired with the cell opposite through the centre, and the objective has fewer such pairs";
    return reasonAt("pairs-differ", surplus, fault);
  }
  // Turning one pair round is an odd permutation of the cells, and shifts are even. A pair of twins would hide it.
  const turned = (board: Cells): number => PAIRS.filter((cell) => board[cell]! > board[facing(cell)]!).length;
  if (
    PAIRS.every((cell) => start[cell] !== start[facing(cell)]) &&
    (turned(start) + turned(goal)) % 2 === 1
  ) {
    const message =
      "This rule turns pairs of opposite cells round two at a time, but an odd number of them would have to turn.";
    return { code: "pair-turned", params: {}, message };
  }
  // Likewise a swap of two pairs, which two like pairs would hide.
  const pressesAreEven = mechanism.presses.every(({ image }) =>
    isEven(PAIRS.map((cell) => Math.min(image[cell]!, facing(image[cell]!)))),
  );
  if (pressesAreEven && new Set(has).size === has.length && !isEven(has.map((pair) => needs.indexOf(pair)))) {
    const message =
      "All the pairs of opposite cells differ, and they need an odd number of swaps, which this rule cannot make.";
    return { code: "pairs-swapped", params: {}, message };
  }
  return undefined;
}

function reasonAt(code: string, cell: number, fault: string): Reason {
  const params = { row: Math.floor(cell / SIDE), column: cell % SIDE };
  return {
    code,
    params,
    message: `The cell in row ${params.row + 1}, column ${params.column + 1} ${fault}.`,
  };
}

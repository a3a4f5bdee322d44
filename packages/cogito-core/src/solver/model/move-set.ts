import type { Move } from "../../move.js";
import { type Rule, tableOf } from "../../rule-table.js";
import { applyShifts } from "../../shift.js";
import type { Size } from "../../size.js";
import {
  type Cells,
  countDifferences,
  identityOf,
  invert,
  type Permutation,
  periodOf,
  permutationOf,
  permuted,
} from "./permutation.js";

/** One distinct move of a rule. */
export interface Press extends Permutation {
  /** The first arrow that makes this move. */
  readonly arrow: Move;
  /** For each cell, the cell that its piece comes from. */
  readonly image: Cells;
  /** For each cell, the cell that its piece goes to. */
  readonly target: Cells;
  readonly backward: Permutation;
  /** How many times in a row it brings every piece back. */
  readonly order: number;
  /** The press that comes nearest to undoing this one. */
  readonly opposite: number;
  /** Whether `opposite` undoes it exactly. */
  readonly reversible: boolean;
  /** The opposite if that is exact, or else this press again until the board comes round, if it soon does. */
  readonly undo: Word | undefined;
  /** The opposite also where it leaves a few cells moved, since it is so much shorter. */
  readonly roughUndo: Word;
}

/** Presses in order, by their index in `MoveSet.presses`. */
export type Word = readonly number[];

/** All that the solver knows of a rule. It is derived from the permutations, so any rule will do. */
export interface MoveSet {
  readonly height: number;
  readonly width: number;
  readonly cellCount: number;
  /** The board on which every piece is named after its cell. */
  readonly identity: Cells;
  readonly presses: readonly Press[];
  /** The press that each arrow makes. An arrow that does nothing has none. */
  readonly pressOf: ReadonlyMap<Move, number>;
  /** `commutes[a][b]`: whether the order of the two presses makes no difference. */
  readonly commutes: readonly (readonly boolean[])[];
  /** At `from * cellCount + to`, the fewest presses that carry one piece there (254 for more), or `UNREACHABLE`. */
  readonly distances: Uint8Array;
  /** Whether pieces that face each other through the centre always stay so. */
  readonly paired: boolean;
}

export const UNREACHABLE: number = 255;

/** The cell opposite through the centre. */
export function facing(cell: number, cellCount: number): number {
  return cellCount - 1 - cell;
}

const MAX_REPEATS: number = 100;
/** A move set's tables take some megabytes up to 9×9, and more on more cells. There is room for sixteen of 9×9. */
const LEAST_CELLS_COUNTED: number = 81;
const MOST_CELLS_REMEMBERED: number = 16 * LEAST_CELLS_COUNTED;

/** By the rule's JSON, as a cloned game holds a new copy of its table. The last used comes last. */
const remembered: Map<string, MoveSet> = new Map();

export function moveSetOf(rule: Rule, size: Size): MoveSet {
  const key = JSON.stringify([rule, size]);
  const moveSet = remembered.get(key) ?? createMoveSet(rule, size);
  remembered.delete(key);
  remembered.set(key, moveSet);
  let cells = 0;
  for (const [other, { cellCount }] of [...remembered].reverse()) {
    cells += Math.max(cellCount, LEAST_CELLS_COUNTED);
    if (cells > MOST_CELLS_REMEMBERED) remembered.delete(other);
  }
  return moveSet;
}

/** Arrows that do nothing, or the same as an earlier one, are left out. */
function createMoveSet(rule: Rule, size: Size): MoveSet {
  const [height, width] = size;
  const cellCount = height * width;
  const identity = identityOf(cellCount);
  const moves: (Permutation & { arrow: Move; image: Cells })[] = [];
  const pressOf = new Map<Move, number>();
  for (const [arrow, shifts] of Object.entries(tableOf(rule, size))) {
    const image = Uint8Array.from(applyShifts([...identity], shifts, size));
    if (countDifferences(image, identity) === 0) continue;
    const same = moves.findIndex((move) => countDifferences(move.image, image) === 0);
    pressOf.set(arrow, same < 0 ? moves.length : same);
    if (same < 0) moves.push({ arrow, image, ...permutationOf(image) });
  }
  const products = moves.map((first) => moves.map((second) => permuted(first.image, second)));
  const presses = moves.map(({ arrow, image, cells, sources }, index): Press => {
    const leftOver = products[index]!.map((product) => countDifferences(product, identity));
    const least = Math.min(...leftOver);
    const opposite = leftOver.indexOf(least);
    const reversible = least === 0;
    const backward = invert({ cells, sources });
    const order = periodOf(image, identity);
    const repeats = order - 1 <= MAX_REPEATS ? Array<number>(order - 1).fill(index) : undefined;
    const undo = reversible ? [opposite] : repeats;
    const roughUndo = (2 * least > cells.length && undo) || [opposite];
    return {
      cells,
      sources,
      arrow,
      image,
      target: permuted(identity, backward),
      backward,
      order,
      opposite,
      reversible,
      undo,
      roughUndo,
    };
  });
  return {
    height,
    width,
    cellCount,
    identity,
    presses,
    pressOf,
    commutes: products.map((row, a) => row.map((ab, b) => countDifferences(ab, products[b]![a]!) === 0)),
    distances: pieceDistances(presses, cellCount),
    paired: presses.every(({ image }) =>
      image.every((from, cell) => image[facing(cell, cellCount)] === facing(from, cellCount)),
    ),
  };
}

function pieceDistances(presses: readonly Press[], cellCount: number): Uint8Array {
  const steps = Array.from({ length: cellCount }, (): number[] => []);
  for (const { cells, sources } of presses) {
    for (let i = 0; i < cells.length; i++) steps[sources[i]!]!.push(cells[i]!);
  }
  const distances = new Uint8Array(cellCount * cellCount).fill(UNREACHABLE);
  for (let from = 0; from < cellCount; from++) {
    const row = distances.subarray(from * cellCount);
    row[from] = 0;
    const queue = [from];
    for (const cell of queue) {
      for (const next of steps[cell]!) {
        if (row[next] !== UNREACHABLE) continue;
        row[next] = Math.min(row[cell]! + 1, UNREACHABLE - 1);
        queue.push(next);
      }
    }
  }
  return distances;
}

/** Keeps what `derive` makes of a move set for as long as the move set lives. */
export function perMoveSet<T>(derive: (moveSet: MoveSet) => T): (moveSet: MoveSet) => T {
  const derived = new WeakMap<MoveSet, T>();
  return (moveSet) => {
    if (!derived.has(moveSet)) derived.set(moveSet, derive(moveSet));
    return derived.get(moveSet)!;
  };
}

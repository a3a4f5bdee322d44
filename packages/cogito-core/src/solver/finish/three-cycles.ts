import { type MoveSet, perMoveSet, UNREACHABLE, type Word } from "../model/move-set.js";
import { MOST_CELLS } from "../model/permutation.js";
import type { Work } from "../model/task.js";
import { joinWords } from "../model/words.js";
import { ARC_CELL, ARC_SHIFT } from "./layout.js";
import { MacroList } from "./macros.js";

/** At these prices for a moved cell, the list of macros starts with those that move the fewest, however long. */
const STEEP_PRICES: readonly number[] = [8, 64];
const MACROS_SEARCHED: number = 600;
const PAIRS_PER_SLICE: number = 2000;
const EXPANSIONS_PER_SLICE: number = 200;
/** A search usually ends within some dozens. It is cut off here only under a rule that may have no set-up. */
const MOST_EXPANSIONS: number = 20_000;
/** A set-up press often brings two of a cycle's three pairs nearer at once. */
const PAIRS_PER_PRESS: number = 2;
/** How much more the estimate counts than the presses so far. */
const WEIGHT: number = 4;

/** The cycle that carries the piece on `a` to `b`, that on `b` to `c`, and that on `c` to `a`. */
export type Cycle = readonly [a: number, b: number, c: number];

/** Three cells after some set-up presses, which take `cost` presses with their undoing. */
interface Node {
  readonly cycle: Cycle;
  readonly setUp: Word;
  readonly cost: number;
}

/**
 * Finds words that cycle three cells while the rest stay put; under a paired rule, the three that face them cycle
 * too. A few such cycles are macros. For any other, set-up presses carry its pieces to the cells of one of those,
 * and are undone after it.
 */
export class ThreeCycles {
  /** The cycles that are macros, by their keys, in each of their three spellings. */
  private readonly macros = new Map<number, Word>();
  /** At `a * cellCount + b`, the length of the shortest cycle that carries `a` to `b`, or 0 if there is none. */
  private readonly pairLengths: Uint16Array;
  private readonly building: Work<void> = this.build();

  constructor(private readonly moveSet: MoveSet) {
    this.pairLengths = new Uint16Array(moveSet.cellCount ** 2);
  }

  /** Builds what the other methods need. */
  *prepare(): Work<void> {
    while (!this.building.next().done) yield;
  }

  /** About the length of a cycle's word, or 0 if there is surely none. */
  estimate(a: number, b: number, c: number): number {
    const { pairLengths } = this;
    const { cellCount } = this.moveSet;
    const ab = pairLengths[a * cellCount + b]!;
    const bc = pairLengths[b * cellCount + c]!;
    const ca = pairLengths[c * cellCount + a]!;
    return ab && bc && ca && (ab + bc + ca) / PAIRS_PER_PRESS;
  }

  /** A weighted A* search for the set-up, so the word is found soon and may not be the shortest. */
  *word(cycle: Cycle): Work<Word | undefined> {
    const { moveSet } = this;
    const { presses } = moveSet;
    const seen = new Set<number>();
    const open: Node[][] = [[{ cycle, setUp: [], cost: 0 }]];
    // Where any press can be undone, cells that share cycles pair by pair have a set-up, unless they are very few.
    const most = presses.every(({ undo }) => undo) ? Infinity : MOST_EXPANSIONS;
    for (let count = 1; count <= most; count++) {
      const node = open.find((nodes) => nodes?.length)?.pop();
      if (!node) break;
      const macro = this.macros.get(keyOf(...node.cycle));
      if (macro) {
        const undo = node.setUp.map((press) => presses[press]!.undo!).reverse();
        return joinWords(moveSet, node.setUp, macro, ...undo);
      }
      for (const [press, { target, undo }] of presses.entries()) {
        const [a, b, c] = [target[node.cycle[0]]!, target[node.cycle[1]]!, target[node.cycle[2]]!];
        if (!undo || seen.has(keyOf(a, b, c))) continue;
        seen.add(keyOf(a, b, c));
        const cost = node.cost + 1 + undo.length;
        const rank = Math.round(cost + WEIGHT * this.estimate(a, b, c));
        open[rank] ??= [];
        open[rank].push({ cycle: [a, b, c], setUp: [...node.setUp, press], cost });
      }
      if (count % EXPANSIONS_PER_SLICE === 0) yield;
    }
    return undefined;
  }

  /** Dijkstra's algorithm over pairs of cells, from those of the macros. */
  private *build(): Work<void> {
    const { moveSet, pairLengths, macros } = this;
    const { presses, cellCount } = moveSet;
    const byLength: number[][] = [];
    const reach = (pair: number, length: number): void => {
      if (pairLengths[pair] !== 0 && pairLengths[pair]! <= length) return;
      pairLengths[pair] = length;
      byLength[length] ??= [];
      byLength[length].push(pair);
    };
    for (const [[a, b, c], word] of yield* findMacroCycles(moveSet)) {
      if (!macros.has(keyOf(a, b, c))) macros.set(keyOf(a, b, c), word);
      reach(a * cellCount + b, word.length);
    }
    for (let length = 0, done = 0; length < byLength.length; length++) {
      for (const pair of byLength[length] ?? []) {
        const a = Math.floor(pair / cellCount);
        const b = pair % cellCount;
        for (let press = 0; press < presses.length; press++) {
          const { image, undo } = presses[press]!;
          if (undo) reach(image[a]! * cellCount + image[b]!, length + 1 + undo.length);
        }
        if (++done % PAIRS_PER_SLICE === 0) yield;
      }
    }
  }
}

function keyOf(a: number, b: number, c: number): number {
  return (a * MOST_CELLS + b) * MOST_CELLS + c;
}

export const threeCyclesOf: (moveSet: MoveSet) => ThreeCycles = perMoveSet((of) => new ThreeCycles(of));

/** The cycles that are among the macros. One in each region of cells that trade pieces is enough. */
function* findMacroCycles(moveSet: MoveSet): Work<[Cycle, Word][]> {
  const { identity, distances, cellCount, presses } = moveSet;
  const found: [Cycle, Word][] = [];
  const isServed = (cell: number): boolean =>
    presses.every(({ image }) => image[cell] === cell) ||
    found.some(([[first]]) => distances[cell * cellCount + first] !== UNREACHABLE);
  for (const price of STEEP_PRICES) {
    const macros = new MacroList(moveSet, price);
    const count = yield* macros.reach(MACROS_SEARCHED);
    for (let macro = 0; macro < count; macro++)
      for (const cycle of cyclesOf(macros.arcs.at(macro), moveSet))
        found.push([cycle, macros.words.at(macro)]);
    if (identity.every(isServed)) break;
  }
  return found;
}

/** Each spelling of a macro that is a cycle of three cells, or of three pairs. */
function cyclesOf(arcs: readonly number[], { paired }: MoveSet): Cycle[] {
  if (arcs.length !== (paired ? 6 : 3)) return [];
  const next = new Map(arcs.map((arc) => [arc >> ARC_SHIFT, arc & ARC_CELL]));
  return [...next].map(([a, b]): Cycle => [a, b, next.get(b)!]).filter(([a, , c]) => next.get(c) === a);
}

import { facing, type MoveSet, perMoveSet, UNREACHABLE, type Word } from "../model/move-set.js";
import type { Work } from "../model/task.js";
import { joinWords } from "../model/words.js";
import { ARC_CELL, ARC_SHIFT } from "./layout.js";
import { MacroList } from "./macros.js";

/** At these prices for a moved cell, the list of macros starts with those that move the fewest, however long. */
const STEEP_PRICES: readonly number[] = [8, 64];
const MACROS_SEARCHED: number = 600;
const CYCLES_PER_SLICE: number = 1000;
const SEED: number = 255;

/** The cycle that carries the piece on `a` to `b`, that on `b` to `c`, and that on `c` to `a`. */
export type Cycle = readonly [a: number, b: number, c: number];

/** A cycle that is among the macros. */
type Seed = readonly [Cycle, Word];

/**
 * A word for every three cells that the rule can cycle while the rest stay put; under a paired rule, the
 * three that face them cycle too. A few come from the macros. The others are those, conjugated by set-up presses.
 */
export class ThreeCycles {
  /** The cycles that come from the macros, once the building has begun. */
  seeds: readonly Seed[] = [];
  /** The length of each cycle's word, or 0 if there is none. */
  private readonly lengths: Uint16Array;
  /** The outermost set-up press of each cycle's word. */
  private readonly setUps: Uint8Array;
  private readonly seedWords = new Map<number, Word>();
  /** For each length that is done, how many cycles are at most so long. */
  private readonly counts: number[] = [];
  private readonly building: Work<void> = this.build();

  constructor(private readonly moveSet: MoveSet) {
    this.lengths = new Uint16Array(moveSet.cellCount ** 3);
    this.setUps = new Uint8Array(moveSet.cellCount ** 3);
  }

  /**
   * Builds the table until it has `count` cycles, or all. Gives the length up to which it then has every one,
   * which does not depend on how much of it was built before.
   */
  *horizon(count: number): Work<number> {
    while ((this.counts.at(-1) ?? 0) < count && !this.building.next().done) yield;
    const length = this.counts.findIndex((known) => known >= count);
    return length < 0 ? Infinity : length;
  }

  /** The length of the cycle's word, or 0 if there is none so far. */
  length(a: number, b: number, c: number): number {
    return this.lengths[this.keyOf(a, b, c)]!;
  }

  word([a, b, c]: Cycle): Word {
    const key = this.keyOf(a, b, c);
    const press = this.setUps[key]!;
    if (press === SEED) return this.seedWords.get(key)!;
    const { target, undo } = this.moveSet.presses[press]!;
    const inner = this.word([target[a]!, target[b]!, target[c]!]);
    return joinWords(this.moveSet, [press], inner, undo!);
  }

  /** Dijkstra's algorithm, with a list of cycles for each length. */
  private *build(): Work<void> {
    const { moveSet, lengths, setUps } = this;
    const { cellCount } = moveSet;
    const byLength: number[][] = [];
    // For each length, how many on its list have since been reached by a shorter word.
    const bettered: number[] = [];
    const reach = (key: number, length: number, setUp: number): boolean => {
      const known = lengths[key]!;
      if (known !== 0 && known <= length) return false;
      if (known !== 0) bettered[known] = (bettered[known] ?? 0) + 1;
      lengths[key] = length;
      setUps[key] = setUp;
      byLength[length] ??= [];
      byLength[length].push(key);
      return true;
    };
    this.seeds = yield* findSeeds(moveSet);
    for (const [cycle, word] of this.seeds) {
      if (reach(this.keyOf(...cycle), word.length, SEED)) this.seedWords.set(this.keyOf(...cycle), word);
    }
    for (let length = 0, done = 0; length < byLength.length; length++) {
      const keys = byLength[length] ?? [];
      byLength[length] = [];
      this.counts.push(done + keys.length - (bettered[length] ?? 0));
      yield;
      for (const key of keys) {
        if (lengths[key] !== length) continue;
        const a = Math.floor(key / cellCount ** 2);
        const b = Math.floor(key / cellCount) % cellCount;
        const c = key % cellCount;
        for (let press = 0; press < moveSet.presses.length; press++) {
          const { image, undo } = moveSet.presses[press]!;
          const isMoved = image[a] !== a || image[b] !== b || image[c] !== c;
          if (undo && isMoved)
            reach(this.keyOf(image[a]!, image[b]!, image[c]!), length + 1 + undo.length, press);
        }
        if (++done % CYCLES_PER_SLICE === 0) yield;
      }
    }
  }

  /** One number for the three ways to write a cycle. */
  private keyOf(a: number, b: number, c: number): number {
    const { cellCount } = this.moveSet;
    if (a < b && a < c) return (a * cellCount + b) * cellCount + c;
    return b < c ? (b * cellCount + c) * cellCount + a : (c * cellCount + a) * cellCount + b;
  }
}

export const threeCyclesOf: (moveSet: MoveSet) => ThreeCycles = perMoveSet((of) => new ThreeCycles(of));

/** The cycles that are among the macros. One in each region of cells that trade pieces is enough. */
function* findSeeds(moveSet: MoveSet): Work<Seed[]> {
  const { identity, distances, cellCount, presses } = moveSet;
  const seeds: Seed[] = [];
  const isServed = (cell: number): boolean =>
    presses.every(({ image }) => image[cell] === cell) ||
    seeds.some(([[first]]) => distances[cell * cellCount + first] !== UNREACHABLE);
  for (const price of STEEP_PRICES) {
    const macros = new MacroList(moveSet, price);
    const count = yield* macros.reach(MACROS_SEARCHED);
    for (let macro = 0; macro < count; macro++)
      for (const cycle of cyclesOf(macros.arcs.at(macro), moveSet))
        seeds.push([cycle, macros.words.at(macro)]);
    if (identity.every(isServed)) break;
  }
  return seeds;
}

/** The macro as a cycle of three cells, or of three pairs in its two spellings; else nothing. */
function cyclesOf(arcs: readonly number[], { paired, cellCount }: MoveSet): Cycle[] {
  if (arcs.length !== (paired ? 6 : 3)) return [];
  const next = new Map(arcs.map((arc) => [arc >> ARC_SHIFT, arc & ARC_CELL]));
  const a = arcs[0]! & ARC_CELL;
  const b = next.get(a)!;
  const c = next.get(b)!;
  if (next.get(c) !== a) return [];
  const cycle: Cycle = [a, b, c];
  return paired ? [cycle, [facing(a, cellCount), facing(b, cellCount), facing(c, cellCount)]] : [cycle];
}

import { type MoveSet, perMoveSet, type Word } from "../model/move-set.js";
import type { Work } from "../model/task.js";
import { joinWords } from "../model/words.js";
import { type Cycle, type ThreeCycles, threeCyclesOf } from "./three-cycles.js";

/** The cycles that are taken from the table. */
const SHORT_CYCLES: number = 3000;
const PAIRS_PER_SLICE: number = 2000;
/** A search usually ends within some dozens. */
const MOST_EXPANSIONS: number = 20_000;
const EXPANSIONS_PER_SLICE: number = 200;
/** A set-up press often brings two of a cycle's three pairs nearer at once. */
const PAIRS_PER_PRESS: number = 2;

/** Three cells after some set-up presses, which take `cost` presses with their undoing. */
interface Node {
  readonly cycle: Cycle;
  readonly setUp: Word;
  readonly cost: number;
}

/**
 * Finds a word for a three-cycle when it is needed, since a table of them all takes seconds on a large board. Set-up
 * presses carry the three pieces to the cells of a short cycle, and are undone after it.
 */
export class SetUpSearch {
  private readonly table: ThreeCycles;
  /** The length of the longest short cycle. */
  private horizon = 0;
  /** At `a * cellCount + b`, the length of the shortest cycle that carries `a` to `b`, or 0 if there is none. */
  private readonly pairLengths: Uint16Array;
  private readonly building: Work<void>;

  constructor(private readonly moveSet: MoveSet) {
    this.table = threeCyclesOf(moveSet);
    this.pairLengths = new Uint16Array(moveSet.cellCount ** 2);
    this.building = this.build();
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

  /** A best-first search that leans on the estimate, so the word is found soon and may not be the shortest. */
  *word(cycle: Cycle): Work<Word | undefined> {
    const { moveSet, table } = this;
    const { presses, cellCount } = moveSet;
    const seen = new Set<number>();
    const open: Node[][] = [[{ cycle, setUp: [], cost: 0 }]];
    for (let count = 1; count <= MOST_EXPANSIONS; count++) {
      const node = open.find((nodes) => nodes?.length)?.pop();
      if (!node) break;
      const length = table.length(...node.cycle);
      if (length > 0 && length <= this.horizon) {
        const undo = node.setUp.map((press) => presses[press]!.undo!).reverse();
        return joinWords(moveSet, node.setUp, table.word(node.cycle), ...undo);
      }
      for (const [press, { target, undo }] of presses.entries()) {
        const [a, b, c] = [target[node.cycle[0]]!, target[node.cycle[1]]!, target[node.cycle[2]]!];
        const key = (a * cellCount + b) * cellCount + c;
        if (!undo || seen.has(key)) continue;
        seen.add(key);
        const cost = node.cost + 1 + undo.length;
        const rank = Math.round(cost + 4 * this.estimate(a, b, c));
        open[rank] ??= [];
        open[rank].push({ cycle: [a, b, c], setUp: [...node.setUp, press], cost });
      }
      if (count % EXPANSIONS_PER_SLICE === 0) yield;
    }
    return undefined;
  }

  /** Dijkstra's algorithm over pairs of cells, from those of the table's seeds. */
  private *build(): Work<void> {
    const { moveSet, pairLengths, table } = this;
    const { presses, cellCount } = moveSet;
    this.horizon = yield* table.horizon(SHORT_CYCLES);
    const byLength: number[][] = [];
    const reach = (pair: number, length: number): void => {
      if (pairLengths[pair] !== 0 && pairLengths[pair]! <= length) return;
      pairLengths[pair] = length;
      byLength[length] ??= [];
      byLength[length].push(pair);
    };
    for (const [cycle, { length }] of table.seeds)
      for (const [i, cell] of cycle.entries()) reach(cell * cellCount + cycle[(i + 1) % 3]!, length);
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

export const setUpSearchOf: (moveSet: MoveSet) => SetUpSearch = perMoveSet((of) => new SetUpSearch(of));
